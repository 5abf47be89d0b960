"""Changes inside scikit-image's algorithms, which no patch can undo."""

from shims.tables import caveat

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

for changed, summary, functions in CHANGES:
    advice = f"For the old numbers, install scikit-image<{changed}."
    caveat(
        "skimage",
        changed,
        summary=summary,
        advice=advice,
        apis=["skimage." + name for name in functions.split()],
    )
