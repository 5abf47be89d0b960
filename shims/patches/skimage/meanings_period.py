"""scikit-image's period patches. Their code is loaded only when one applies and its module is imported."""

from shims.support.releases import changed_in
from shims.tables import Default, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


def period(name: str, changed: str, summary: str, wraps: "dict[str, str]", **details: "Any") -> None:
    """`wraps` maps "module:function function" to its wrapper, "file.function", which gets `edits` first."""

    def apply(skimage: "Any", edits: "Edits") -> None:
        for place, wrapper in wraps.items():
            module, functions = place.split(":")
            edits.on_import("skimage." + module, _installer(functions.split(), *wrapper.split(".")))

    packages = [
        (place.replace("_shared.", "").split(".")[0].split(":")[0], place.split(":")[1]) for place in wraps
    ]
    details.setdefault(
        "apis", [f"skimage.{package}.{f}" for package, names in packages for f in names.split()]
    )
    details.update(changed_in("skimage", changed), summary=summary)
    table(name, "skimage", details.pop("rows", []), function=apply, **details)


def _installer(functions: "list[str]", file: str, wrapper: str) -> "Any":
    def install(module: "Any", edits: "Edits") -> None:
        from functools import partial

        code = getattr(__import__(file, globals(), level=1), wrapper)
        for function in functions:
            cls, _, name = function.rpartition(".")
            edits.wrap(getattr(module, cls) if cls else module, name, partial(code, edits))

    return install


def _whole_areas(module: "Any", edits: "Edits") -> None:
    from shims.patches.skimage._regions import count_areas

    count_areas(module.RegionProperties, edits)


def default(module: str, function: str, keyword: str, value: object) -> Default:
    return Default(
        f"skimage.{module}:{function}", keyword, value, public=f"skimage.{module.split('.')[0]}.{function}"
    )


period(
    "skimage-small-objects",
    "0.26",
    "`remove_small_objects` and `remove_small_holes` keep those of exactly the given size",
    {"morphology.misc:remove_small_holes remove_small_objects": "_meanings.keep_exact_size"},
)
period(
    "skimage-gaussian-colour",
    "0.22",
    "`filters.gaussian` takes a last axis of length 3 for colour, and does not blur across it",
    {"_shared.filters:gaussian": "_meanings.gaussian"},
    versions=">=0.20",  # where the sixth argument stopped being `multichannel`
)
period(
    "skimage-affine-shear",
    "0.21",
    "The `shear` of an `AffineTransform` turns the y axis, and does not stretch it",
    {"transform._geometric:AffineTransform.__init__": "_warps.shear"},
    apis=["skimage.transform.AffineTransform(shear=)"],
    limits="The attribute `scale` of a sheared transform keeps today's meaning.",
)
period(
    "skimage-gamma-bytes",
    "0.20",
    "`adjust_gamma` truncates bytes, and does not round them",
    {"exposure.exposure:adjust_gamma": "_meanings.adjust_gamma"},
)
period(
    "skimage-structure-tensor-order",
    "0.20",
    "`structure_tensor` returns Axx, Axy, Ayy",
    {},
    rows=[default("feature.corner", "structure_tensor", "order", "xy")],
)
table(
    "skimage-region-areas",
    "skimage",
    [],
    function=lambda skimage, edits: edits.on_import("skimage.measure._regionprops", _whole_areas),
    **changed_in("skimage", "0.20"),
    summary="A region's areas are integers",
    apis=["skimage.measure.regionprops"],
)
period(
    "skimage-warps",
    "0.19",
    "`resize`, `rescale`, `rotate` and `warp` return floats for any `order`, and smooth and clip as they did",
    {"transform._warps:resize": "_warps.resize", "transform._warps:warp": "_warps.warp"},
    limits="With `order=0`, a sample exactly between two pixels went to either, by rounding error. It may differ.",
    apis=["skimage.transform." + name for name in ("rescale", "resize", "rotate", "warp")],
)
period(
    "skimage-gray2rgb",
    "0.19",
    "`gray2rgb` lets a colour image through",
    {"color.colorconv:gray2rgb": "_meanings.gray2rgb"},
)
period(
    "skimage-global-noise",
    "0.19",
    "`random_noise` draws from NumPy's global generator, so `np.random.seed` fixes it",
    {"util.noise:random_noise": "_noise.random_noise"},
)
period(
    "skimage-slic-range",
    "0.19",
    "`slic` does not stretch the image over 0 to 1",
    {"segmentation.slic_superpixels:slic": "_meanings.slic"},
    limits="With a `mask`, the segments may start from other seeds than they did.",
)
period(
    "skimage-0-19-defaults",
    "0.19",
    "Labels of `slic` start at 0, `label2rgb` colours label 0, and other defaults from before 0.19",
    {"segmentation.slic_superpixels:slic": "_meanings.slic_from_zero"},
    apis=["skimage.segmentation.slic(!start_label)"],
    rows=[
        default("color.colorlabel", "label2rgb", "bg_label", -1),
        default("measure.profile", "profile_line", "mode", "constant"),
        default("registration._phase_cross_correlation", "phase_cross_correlation", "normalization", None),
    ],
    limits="`profile_line` now fades to zero over one pixel outside the image, where it dropped at once.",
)
period(
    "skimage-peak-plateaus",
    "0.18",
    "`peak_local_max` returns every pixel of a flat peak, and before 0.17 lists peaks from last to first",
    {"feature.peak:peak_local_max": "_peaks.peak_local_max"},
    versions=">=0.17",
)
period(
    "skimage-polygon-edges",
    "0.18",
    "`draw.polygon` leaves out the pixels on its lower and right edges",
    {"draw.draw:polygon": "_meanings.polygon"},
)
period(
    "skimage-stains",
    "0.18",
    "`rgb2hed`, `hed2rgb` and the other stain conversions use the old formula",
    {"color.colorconv:combine_stains separate_stains": "_meanings.stains"},
    apis=["skimage.color." + name for name in ("combine_stains", "hed2rgb", "rgb2hed", "separate_stains")],
)
period(
    "skimage-label-neighbors",
    "0.18",
    "The second argument of `label` is the number of neighbours, not the background",
    {"measure._label:label": "_meanings.label"},
)
period(
    "skimage-0-18-defaults",
    "0.18",
    "`active_contour` works in x and y, and `corner_peaks` and `radon` have their defaults from before 0.18",
    {"segmentation.active_contour_model:active_contour": "_meanings.active_contour"},
    rows=[
        default("feature.corner", "corner_peaks", "threshold_rel", 0.1),
        default("transform.radon_transform", "radon", "preserve_range", True),
    ],
)
period(
    "skimage-edge-borders",
    "0.17",
    "Edge filters such as `sobel` are zero on the border",
    {
        "filters.edges:laplace prewitt prewitt_h prewitt_v roberts roberts_neg_diag roberts_pos_diag scharr "
        "scharr_h scharr_v sobel sobel_h sobel_v": "_meanings.zero_border"
    },
)
period(
    "skimage-rescale-intensity-type",
    "0.17",
    "`rescale_intensity` returns the type that it was given",
    {"exposure.exposure:rescale_intensity": "_meanings.rescale_intensity"},
)
period(
    "skimage-colour-by-default",
    "0.16",
    "`rescale` and the pyramids take the last of three axes for colour",
    {
        "transform._warps:rescale": "_meanings.third_axis_is_colour",
        "transform.pyramids:pyramid_expand pyramid_gaussian pyramid_laplacian pyramid_reduce": (
            "_meanings.third_axis_is_colour"
        ),
    },
)
period(
    "skimage-region-xy",
    "0.16",
    "`regionprops` measures `orientation` and moments in x and y",
    {"measure._regionprops:regionprops": "_meanings.regionprops"},
)
period(
    "skimage-rank-median",
    "0.16",
    "`filters.median` is the rank filter, which works on bytes and ignores what lies outside the image",
    {},
    rows=[default("filters._median", "median", "behavior", "rank")],
)
period(
    "skimage-0-15-defaults",
    "0.15",
    "`resize` and `rescale` pad with zeros and do not smooth, and other defaults from before 0.15",
    {},
    rows=[
        *(default("transform._warps", name, "mode", "constant") for name in ("rescale", "resize", "swirl")),
        *(default("transform._warps", name, "anti_aliasing", False) for name in ("rescale", "resize")),
        *(default("transform.radon_transform", name, "circle", False) for name in ("iradon", "radon")),
        default("feature._hog", "hog", "block_norm", "L1"),
    ],
)
