"""Changes inside scikit-image's algorithms, which no patch can undo."""

from typing import Any, Callable, Dict

from shims.tables import Notice, caveat

# The release, what changed, and the functions.
CHANGES = [
    ("0.16", "`denoise_bilateral` gives other values", "restoration.denoise_bilateral"),
    ("0.16", "`iradon` builds its filter differently", "transform.iradon"),
    ("0.16", "`rotate(resize=True)` rounds the size of its result, and not up", "transform.rotate"),
    ("0.17", "`equalize_adapthist` gives slightly other values", "exposure.equalize_adapthist"),
    ("0.17", "`corner_peaks` lists the strongest corner first", "feature.corner_peaks"),
    ("0.18", "A region's convex hull may cover more pixels", "measure.regionprops"),
    (
        "0.19",
        "`blob_dog` scales its response differently, so a threshold means more blobs",
        "feature.blob_dog",
    ),
    ("0.19", "`denoise_nl_means` gives other values", "restoration.denoise_nl_means"),
    (
        "0.19",
        "A seed draws other shapes and line segments",
        "draw.random_shapes transform.probabilistic_hough_line",
    ),
    ("0.19", "`hough_line` has one more row of distances", "transform.hough_line"),
    ("0.20", "`frangi` has another default `gamma`, and other values", "filters.frangi"),
    (
        "0.20",
        "`hessian_matrix` returns its elements in the opposite order to 0.16-0.19",
        "feature.hessian_matrix",
    ),
    (
        "0.23",
        "`opening` and `closing` differ for a footprint of even size",
        "morphology.opening morphology.closing",
    ),
]


def has_an_even_footprint(args: Any, kwargs: Any) -> bool:
    footprint = args[1] if len(args) > 1 else kwargs.get("selem", kwargs.get("footprint"))
    return any(side % 2 == 0 for side in footprint.shape)


# Where only some calls differ.
ONLY_WHEN: Dict[str, Callable[[Any, Any], object]] = {
    "transform.rotate": lambda args, kwargs: args[2] if len(args) > 2 else kwargs.get("resize"),
    "morphology.opening": has_an_even_footprint,
    "morphology.closing": has_an_even_footprint,
}
# The call does not show whether a region's hull will be used.
UNWATCHED = "measure.regionprops"

for changed, summary, functions in CHANGES:
    names = functions.split()
    advice = f"For the old numbers, install scikit-image<{changed}."
    caveat(
        "skimage",
        changed,
        summary=summary,
        advice=advice,
        apis=["skimage." + name for name in names],
        name="skimage-caveat-" + names[0].partition(".")[2],
        rows=[
            Notice("skimage." + name.replace(".", ":"), ONLY_WHEN.get(name))
            for name in names
            if name != UNWATCHED
        ],
    )
