"""Calls that worked in scikit-image 0.15 and crash today. They need no period."""

import numpy as np
from scipy import ndimage
from skimage import (
    color,
    data,
    draw,
    feature,
    filters,
    io,
    measure,
    morphology,
    restoration,
    segmentation,
    transform,
    util,
)

GRAY = ndimage.gaussian_filter(np.random.RandomState(0).rand(24, 28), 1.2)
GRAY = (GRAY - GRAY.min()) / np.ptp(GRAY)
COLOUR = np.dstack([GRAY, GRAY[::-1], GRAY[:, ::-1]])
BYTES, MASK = (GRAY * 255).astype(np.uint8), GRAY > 0.55
CROSS = morphology.disk(1)


def _typed(array):
    return str(array.dtype), array


def grey():
    return (
        color.rgb2grey(COLOUR),
        color.rgb2grey(GRAY),
        color.grey2rgb(GRAY),
        color.grey2rgb(COLOUR),
        color.gray2rgb(BYTES, alpha=True),
    )


def circles():
    return draw.circle(5, 6, 3.5, (8, 8)), segmentation.circle_level_set((9, 9), (4, 4), 3)


def cooccurrence():
    return feature.greycoprops(feature.greycomatrix(BYTES // 32, [1], [0], 8), "energy")


def registration():
    moved = ndimage.shift(GRAY, (2.3, -1), mode="wrap", order=1)
    return feature.register_translation(GRAY, moved, 10)[:2], feature.masked_register_translation(
        GRAY, moved, GRAY > 0.2
    )


def tensor_eigenvalues():
    return feature.structure_tensor_eigvals(GRAY, GRAY / 3, GRAY**2)


def matches_are_drawn():
    from matplotlib.figure import Figure

    axes, points = Figure().add_subplot(111), np.array([[1, 2], [5, 7]])
    feature.plot_matches(axes, GRAY, GRAY, points, points, np.array([[0, 1]]), matches_color="r")
    return [line.get_xydata() for line in axes.lines]


def errors_between_images():
    return (
        measure.compare_mse(BYTES, BYTES // 2),
        measure.compare_nrmse(GRAY, GRAY**2, "min-max"),
        measure.compare_psnr(GRAY.astype("f"), GRAY**2),
    )


def ssim_takes_floats_to_range_over_two():
    return (
        measure.compare_ssim(GRAY, GRAY**2),
        measure.compare_ssim(BYTES, BYTES // 2, gaussian_weights=True),
        measure.compare_ssim(COLOUR, COLOUR**2, multichannel=True, data_range=1, full=True),
    )


def marching_cubes():
    return measure.marching_cubes_lewiner(COLOUR[:6, :6], 0.5, (1, 2, 1))[:2]


def skeleton_in_three_dimensions():
    return _typed(morphology.skeletonize_3d(np.dstack([MASK] * 3)))


def moved_functions():
    return (
        morphology.watershed(-GRAY, ndimage.label(GRAY > 0.8)[0]),
        util.pad(CROSS, 1, "edge"),
        transform.match_histograms(GRAY, GRAY**2),
    )


def shipped_sample():
    return data.load("chessboard_GRAY.png")[::40, ::40]


def moved_modules():
    from skimage.future.graph import rag_mean_color
    from skimage.measure._structural_similarity import compare_ssim
    from skimage.measure.simple_metrics import compare_psnr
    from skimage.morphology.selem import disk

    return (
        len(rag_mean_color(COLOUR, BYTES // 64).edges),
        compare_ssim(GRAY, GRAY**2),
        compare_psnr(GRAY, GRAY**2),
        disk(1),
    )


def tifffile():
    from skimage.external import tifffile

    tifffile.imsave("image.tif", BYTES)
    return tifffile.imread("image.tif")


def multichannel():
    return (
        [filters.gaussian(COLOUR, 2, multichannel=flag) for flag in (True, False)],
        transform.rescale(COLOUR, 2, multichannel=True),
        restoration.denoise_tv_chambolle(COLOUR, n_iter_max=3, multichannel=True),
        util.montage([COLOUR] * 2, multichannel=True),
    )


def image_read_as_grey():
    io.imsave("colour.png", (COLOUR * 255).astype(np.uint8))
    return io.imread("colour.png", as_grey=True)


def gaussian_by_position():
    return filters.gaussian(COLOUR, 2, None, "reflect", 0, True)


def hog():
    return feature.hog(COLOUR, cells_per_block=(2, 2), multichannel=True), feature.hog(
        GRAY, cells_per_block=(2, 2), visualise=True, multichannel=False
    )


def selem():
    return (
        morphology.dilation(BYTES, selem=CROSS),
        morphology.binary_opening(MASK, selem=CROSS),
        filters.rank.entropy(BYTES, selem=CROSS),
        morphology.rectangle(width=2, height=3),
    )


def iterations():
    return (
        morphology.thin(MASK.copy(), max_iter=1),  # 0.23 and 0.24 thin in place
        restoration.richardson_lucy(GRAY, CROSS / 5, iterations=2),
        segmentation.morphological_chan_vese(GRAY, iterations=2),
    )


def in_place():
    mask = MASK.copy()
    return (
        morphology.remove_small_objects(mask, 9.5, in_place=True) is mask,
        mask,
        morphology.remove_small_holes(MASK, min_size=9.5),
    )


def neighbors():
    return [measure.label(GRAY > 0.6, neighbors=count) for count in (4, 8)], measure.label(input=MASK)


def peaks_as_a_mask():
    return feature.peak_local_max(GRAY, 2, indices=False)


def regions_in_xy():
    return [
        (
            region.orientation,
            region.moments_central,
            region.moments_hu,
            region.inertia_tensor,
            region.centroid,
            region["area"] + 0.0,
        )
        for region in measure.regionprops(measure.label(MASK), coordinates="xy")
    ]


def transforms_by_position():
    return (
        transform.AffineTransform(None, (1, 2), 0.2).params,
        transform.SimilarityTransform(None, 2, 0.2, (1, 2)).params,
        transform.EuclideanTransform(None, 0.2).params,
    )
