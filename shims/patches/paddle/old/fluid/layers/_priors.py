"""The boxes that a detector starts from."""

from typing import Any, List, Optional, Sequence, Tuple

from .. import layers
from .._operators import Slots, Tensor, as_list, op_outputs, reshaped, stopped
from .tensor import concat

_VARIANCE = (0.1, 0.1, 0.2, 0.2)


def _floats(values: Any) -> List[float]:
    return [float(value) for value in as_list(values)]


def _boxes(
    kind: str, inputs: Slots, attrs: Slots, name: Optional[str], slot: str = "Boxes"
) -> Tuple[Tensor, ...]:
    return tuple(map(stopped, op_outputs(kind, inputs, attrs, {slot: None, "Variances": None}, name)))


def _grid(variance: Sequence[float], clip: bool, steps: Sequence[float], offset: float) -> Slots:
    width, height = _floats(steps)
    return {"variances": _floats(variance), "clip": clip, "step_w": width, "step_h": height, "offset": offset}


def prior_box(
    input: Tensor,
    image: Tensor,
    min_sizes: Any,
    max_sizes: Any = None,
    aspect_ratios: Any = (1.0,),
    variance: Sequence[float] = _VARIANCE,
    flip: bool = False,
    clip: bool = False,
    steps: Sequence[float] = (0.0, 0.0),
    offset: float = 0.5,
    name: Optional[str] = None,
    min_max_aspect_ratios_order: bool = False,
) -> Tuple[Tensor, ...]:
    attrs = _grid(variance, clip, steps, offset)
    attrs.update(min_sizes=_floats(min_sizes), aspect_ratios=_floats(aspect_ratios), flip=flip)
    attrs["max_sizes"] = _floats(max_sizes) if max_sizes and max_sizes[0] > 0 else None
    attrs["min_max_aspect_ratios_order"] = min_max_aspect_ratios_order
    return _boxes("prior_box", {"Input": input, "Image": image}, attrs, name)


def density_prior_box(
    input: Tensor,
    image: Tensor,
    densities: Any = None,
    fixed_sizes: Any = None,
    fixed_ratios: Any = None,
    variance: Sequence[float] = _VARIANCE,
    clip: bool = False,
    steps: Sequence[float] = (0.0, 0.0),
    offset: float = 0.5,
    flatten_to_2d: bool = False,
    name: Optional[str] = None,
) -> Tuple[Tensor, ...]:
    attrs = _grid(variance, clip, steps, offset)
    attrs.update(densities=[int(one) for one in densities], flatten_to_2d=flatten_to_2d)
    attrs.update(fixed_sizes=_floats(fixed_sizes), fixed_ratios=_floats(fixed_ratios))
    return _boxes("density_prior_box", {"Input": input, "Image": image}, attrs, name)


def anchor_generator(
    input: Tensor,
    anchor_sizes: Any = None,
    aspect_ratios: Any = None,
    variance: Sequence[float] = _VARIANCE,
    stride: Any = None,
    offset: float = 0.5,
    name: Optional[str] = None,
) -> Tuple[Tensor, ...]:
    lists = {
        "anchor_sizes": anchor_sizes,
        "aspect_ratios": aspect_ratios,
        "variances": variance,
        "stride": stride,
    }
    attrs: Slots = {key: _floats(value) for key, value in lists.items()}
    return _boxes("anchor_generator", {"Input": input}, {**attrs, "offset": offset}, name, "Anchors")


def _sizes_by_ratio(base_size: float, low: int, high: int, count: int) -> Tuple[List[float], List[float]]:
    """The ratios are percentages. The first map takes 10 to 20, and the others share the range."""
    step = (high - low) // (count - 2)
    spans = [(10, 20), *((start, start + step) for start in range(low, high + 1, step))]
    return [base_size * start / 100 for start, _ in spans], [base_size * end / 100 for _, end in spans]


def multi_box_head(
    inputs: Sequence[Tensor],
    image: Tensor,
    base_size: int,
    num_classes: int,
    aspect_ratios: Any,
    min_ratio: Any = None,
    max_ratio: Any = None,
    min_sizes: Any = None,
    max_sizes: Any = None,
    steps: Any = None,
    step_w: Any = None,
    step_h: Any = None,
    offset: float = 0.5,
    variance: Sequence[float] = _VARIANCE,
    flip: bool = True,
    clip: bool = False,
    kernel_size: int = 1,
    pad: int = 0,
    stride: int = 1,
    name: Optional[str] = None,
    min_max_aspect_ratios_order: bool = False,
) -> Tuple[Tensor, ...]:
    if min_sizes is None and max_sizes is None:
        min_sizes, max_sizes = _sizes_by_ratio(base_size, min_ratio, max_ratio, len(inputs))
    widths, heights = (step_w, step_h) if steps is None else (steps, steps)
    rows = []
    for index, features in enumerate(inputs):
        sizes = min_sizes[index], as_list(max_sizes[index]), aspect_ratios[index] if aspect_ratios else []
        spacing = (widths[index], heights[index]) if widths else (0.0, 0.0)
        priors = prior_box(
            features, image, *sizes, variance, flip, clip, spacing, offset, None, min_max_aspect_ratios_order
        )
        heads = [
            layers.conv2d(features, priors[0].shape[2] * each, kernel_size, stride, pad)
            for each in (4, num_classes)
        ]
        rows.append((*(layers.flatten(layers.transpose(head, [0, 2, 3, 1])) for head in heads), *priors))
    if len(rows) == 1:
        return rows[0]
    places, scores, *priors_by_map = zip(*rows)
    return (
        reshaped(concat(list(places), 1), [0, -1, 4]),
        reshaped(concat(list(scores), 1), [0, -1, num_classes]),
        *(stopped(concat([layers.flatten(one, 3) for one in maps])) for maps in priors_by_map),
    )
