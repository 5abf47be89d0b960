"""`peak_local_max` before 0.18: every pixel that equals the maximum of its window is a peak."""

from typing import Any, Dict

import numpy as np
from scipy import ndimage

from shims.tables import written_before

DEFAULTS: Dict[str, Any] = {
    "image": None,
    "min_distance": 1,
    "threshold_abs": None,
    "threshold_rel": None,
    "exclude_border": True,
    "indices": True,
    "num_peaks": np.inf,
    "footprint": None,
    "labels": None,
    "num_peaks_per_label": np.inf,
}


def peak_local_max(given: Dict[str, Any]) -> Any:
    search = _Search({**DEFAULTS, **given})
    peaks = search.peaks()
    return peaks if search.options["indices"] else _as_mask(peaks, search.image.shape)


def _as_mask(peaks: Any, shape: Any) -> Any:
    mask = np.zeros(shape, bool)
    mask[tuple(peaks.T)] = True
    return mask


class _Search:
    def __init__(self, options: Dict[str, Any]) -> None:
        self.options, self.image = options, np.asarray(options["image"])
        self.before_0_16, self.before_0_17 = (
            written_before("skimage", release) for release in ("0.16", "0.17")
        )
        self.inner = self._inner()

    def peaks(self) -> Any:
        image, labels, limit = self.image, self.options["labels"], self.options["num_peaks"]
        if labels is None:
            return self._strongest(image, self._maxima(image) & self.inner, limit)
        labels, found = np.asarray(labels).astype(int), np.zeros(image.shape, bool)
        for label, box in enumerate(ndimage.find_objects(labels), 1):
            if box is not None:
                box = ... if self.before_0_16 else box
                part = image[box] * (labels[box] == label)
                peaks = self._strongest(
                    part, self._maxima(part) & self.inner[box], self.options["num_peaks_per_label"]
                )
                found[box] |= _as_mask(peaks, part.shape)
        return self._strongest(
            image, found, limit if self.options["indices"] or not self.before_0_17 else np.inf
        )

    def _maxima(self, part: Any) -> Any:
        whole, options = part if self.before_0_16 else self.image, self.options
        if whole.min() == whole.max():
            return np.zeros(part.shape, bool)
        floor = whole.min() if options["threshold_abs"] is None else options["threshold_abs"]
        if options["threshold_rel"] is not None:
            floor = max(floor, options["threshold_rel"] * part.max())
        size = int(2 * options["min_distance"] + 1) if options["footprint"] is None else None
        return (part == ndimage.maximum_filter(part, size, options["footprint"], mode="constant")) & (
            part > floor
        )

    def _inner(self) -> Any:
        """Before 0.17 a footprint set the width of the border, and an odd one made the far side wider."""
        width, footprint = self.options["exclude_border"], self.options["footprint"]
        width = self.options["min_distance"] * width if isinstance(width, bool) else width
        spans = 2 * np.broadcast_to(width, self.image.ndim).astype(int)
        if footprint is not None and spans.any() and self.before_0_17:
            spans = np.shape(footprint)
        inner = np.zeros(self.image.shape, bool)
        inner[tuple(slice(span // 2, -span // 2 or None) for span in spans)] = True
        return inner

    def _strongest(self, image: Any, mask: Any, limit: float) -> Any:
        peaks, heights = np.argwhere(mask), image[mask]
        count = int(min(limit, len(peaks)))
        # `longdouble` is sorted without vector instructions, so equal peaks keep their old order.
        if not self.before_0_17:
            return peaks[(-heights).astype(np.longdouble).argsort()][:count]
        if count < len(peaks):
            peaks = peaks[heights.astype(np.longdouble).argsort()][-count:]
        return peaks[::-1]
