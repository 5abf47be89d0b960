from typing import Any, Dict, Tuple

from shims.patches.skimage import old_keywords
from shims.tables import DECLINED, Argument, Call, Retry, table

RANK_FILTERS = """
    autolevel enhance_contrast entropy equalize geometric_mean gradient majority maximum mean median minimum
    modal noise_filter otsu pop subtract_mean sum threshold windowed_histogram
"""
RANK_PERCENTILES = """
    autolevel_percentile enhance_contrast_percentile gradient_percentile mean_percentile percentile
    pop_percentile subtract_mean_percentile sum_percentile threshold_percentile
"""

# The old keyword, the release that removed it, and its new name or the function that adapts the call.
# Subpackages load lazily, so each function is given with the module that defines it.
KEYWORDS: Dict[Tuple[str, str, Any], Dict[str, str]] = {
    ("multichannel", "0.20", old_keywords.multichannel): {
        "_shared.filters": "gaussian",
        "draw._random_shapes": "random_shapes",
        "exposure.histogram_matching": "match_histograms",
        "feature._basic_features": "multiscale_basic_features",
        "feature._hog": "hog",
        "filters._gaussian": "difference_of_gaussians",
        "filters._unsharp_mask": "unsharp_mask",
        "metrics._structural_similarity": "structural_similarity",
        "restoration._cycle_spin": "cycle_spin",
        "restoration._denoise": """
            denoise_bilateral denoise_tv_bregman denoise_tv_chambolle denoise_wavelet estimate_sigma
        """,
        "restoration.inpaint": "inpaint_biharmonic",
        "restoration.non_local_means": "denoise_nl_means",
        "segmentation._felzenszwalb": "felzenszwalb",
        "segmentation.random_walker_segmentation": "random_walker",
        "transform._warps": "rescale warp_polar",
        "transform.pyramids": "pyramid_expand pyramid_gaussian pyramid_laplacian pyramid_reduce",
        "util._montage": "montage",
        "util.apply_parallel": "apply_parallel",
    },
    ("multichannel", "0.20", old_keywords.multichannel_unless_flat): {
        "segmentation.slic_superpixels": "slic"
    },
    ("selem", "0.20", "footprint"): {
        "filters._median": "median",
        "filters.rank._percentile": RANK_PERCENTILES,
        "filters.rank.bilateral": "mean_bilateral pop_bilateral sum_bilateral",
        "filters.rank.generic": RANK_FILTERS,
        "morphology._flood_fill": "flood flood_fill",
        "morphology.binary": "binary_closing binary_dilation binary_erosion binary_opening",
        "morphology.extrema": "h_maxima h_minima local_maxima local_minima",
        "morphology.gray": "black_tophat closing dilation erosion opening white_tophat",
        "morphology.grayreconstruct": "reconstruction",
    },
    ("max_iter", "0.20", "max_num_iter"): {
        "filters.thresholding": "threshold_minimum",
        "morphology._skeletonize": "thin",
        "restoration._denoise": "denoise_tv_bregman",
        "segmentation._chan_vese": "chan_vese",
        "segmentation.slic_superpixels": "slic",
    },
    ("iterations", "0.20", "num_iter"): {
        "restoration.deconvolution": "richardson_lucy",
        "segmentation.morphsnakes": "morphological_chan_vese morphological_geodesic_active_contour",
    },
    ("in_place", "0.20", old_keywords.in_place): {
        "morphology.misc": "remove_small_holes remove_small_objects",
        "segmentation._clear_border": "clear_border",
    },
    ("neighbors", "0.18", old_keywords.neighbors): {
        "measure._label": "label",
        "morphology.convex_hull": "convex_hull_object",
    },
    ("seed", "0.23", "rng"): {
        "restoration.unwrap": "unwrap_phase",
    },
    ("alpha", "0.19", old_keywords.with_alpha): {"color.colorconv": "gray2rgb"},
    ("array", "0.20", "image"): {"measure._find_contours": "find_contours"},
    ("as_grey", "0.16", "as_gray"): {"io._io": "imread"},
    ("bc", "0.18", "boundary_condition"): {"segmentation.active_contour_model": "active_contour"},
    ("coordinates", "0.20", old_keywords.snake_coordinates): {
        "segmentation.active_contour_model": "active_contour"
    },
    ("coordinates", "0.20", old_keywords.region_coordinates): {"measure._regionprops": "regionprops"},
    ("filter", "0.19", "filter_name"): {"transform.radon_transform": "iradon"},
    ("height", "0.20", "ncols"): {"morphology.footprints": "rectangle"},
    ("indices", "0.20", old_keywords.indices): {"feature.peak": "peak_local_max"},
    ("inplace", "0.19", "in_place"): {"morphology._flood_fill": "flood_fill"},
    ("input", "0.20", "label_image"): {"measure._label": "label"},
    ("mask", "0.17", old_keywords.masked_median): {"filters._median": "median"},
    ("max_iterations", "0.20", "max_num_iter"): {"segmentation.active_contour_model": "active_contour"},
    ("min_size", "0.16", "area_threshold"): {"morphology.misc": "remove_small_holes"},
    ("n_iter_max", "0.20", "max_num_iter"): {"restoration._denoise": "denoise_tv_chambolle"},
    ("neighbourhood", "0.20", "neighborhood"): {"measure._regionprops_utils": "perimeter"},
    ("output", "0.25", "out"): {"_shared.filters": "gaussian"},
    ("return_error", "0.23", old_keywords.return_error): {
        "registration._phase_cross_correlation": "phase_cross_correlation"
    },
    ("visualise", "0.16", "visualize"): {"feature._hog": "hog"},
    ("width", "0.20", "nrows"): {"morphology.footprints": "rectangle"},
}


def public_name(module: str, function: str) -> str:
    package = "filters" if module == "_shared.filters" else module.rpartition(".")[0]
    return f"skimage.{package}.{function}"


def regions_in_xy(call: Call, *args: Any, **kwargs: Any) -> Any:
    """Until 0.20 the keyword is there, and only takes 'rc'."""
    if kwargs.get("coordinates") != "xy":
        return DECLINED
    call.fired("skimage.measure.regionprops(coordinates='xy')")
    return old_keywords.region_coordinates(call, *args, **kwargs)


table(
    "skimage-keywords",
    "skimage",
    [
        *[
            Argument(
                f"skimage.{module}:{function}",
                keyword,
                removed,
                renamed=successor if isinstance(successor, str) else "",
                adapt=None if isinstance(successor, str) else successor,
                public=public_name(module, function),
            )
            for (keyword, removed, successor), places in KEYWORDS.items()
            for module, functions in places.items()
            for function in functions.split()
        ],
        Retry(
            "skimage.measure._regionprops:regionprops",
            ValueError,
            "argument to skimage.measure.regionprops are no longer supported",
            regions_in_xy,
            "0.16",
            versions="<0.20",
        ),
    ],
    summary="Keywords that scikit-image removed, such as `multichannel=`, `selem=` and `indices=`",
)
