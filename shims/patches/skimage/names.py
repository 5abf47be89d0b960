from shims.tables import Module, Name, Unsupported, table

# The old name, the new one, and the release that removed it.
NAMES = """
    color:grey2rgb                       .old.colour:gray2rgb_keeping_colour           0.19
    color:rgb2grey                       .old.colour:rgb2grey                          0.19
    color.colorconv:grey2rgb             .old.colour:gray2rgb_keeping_colour           0.19
    color.colorconv:rgb2grey             .old.colour:rgb2grey                          0.19
    data:imread                          skimage.io:imread                             0.16
    data:load                            .old.removed:load_sample                      0.18
    draw:circle                          .old.removed:circle                           0.19
    draw.draw:circle                     .old.removed:circle                           0.19
    feature:greycomatrix                 skimage.feature:graycomatrix                  0.20
    feature:greycoprops                  skimage.feature:graycoprops                   0.20
    feature.texture:greycomatrix         skimage.feature:graycomatrix                  0.19
    feature.texture:greycoprops          skimage.feature:graycoprops                   0.19
    feature:masked_register_translation  .old.removed:masked_register_translation      0.19
    feature:plot_matches                 .old.removed:plot_matches                     0.25
    feature:register_translation         .old.removed:register_translation             0.19
    feature:structure_tensor_eigvals     .old.removed:structure_tensor_eigvals         0.20
    filters:inverse                      skimage.filters:filter_inverse                0.22
    filters:threshold_adaptive           .old.removed:threshold_adaptive               0.15
    measure:compare_mse                  .old.metrics:compare_mse                      0.18
    measure:compare_nrmse                .old.metrics:compare_nrmse                    0.18
    measure:compare_psnr                 .old.metrics:compare_psnr                     0.18
    measure:compare_ssim                 .old.metrics:compare_ssim                     0.18
    measure:marching_cubes_lewiner       .old.removed:marching_cubes_lewiner           0.19
    morphology:skeletonize_3d            .old.removed:skeletonize_3d                   0.25
    morphology:watershed                 skimage.segmentation:watershed                0.19
    segmentation:circle_level_set        .old.removed:circle_level_set                 0.19
    transform:match_histograms           skimage.exposure:match_histograms             0.18
    util:pad                             numpy:pad                                     0.19
    _shared.utils:assert_nD              skimage._shared.utils:check_nD                0.16
    _shared.utils:check_random_state     scipy._lib._util:check_random_state           0.19
"""

table(
    "skimage-names",
    "skimage",
    [
        *(
            Name("skimage." + old, new, removed)
            for old, new, removed in map(str.split, NAMES.strip().split("\n"))
        ),
        Module("skimage.external", "", "0.17"),
        Module("skimage.external.tifffile", "tifffile", "0.17"),
        Name("skimage.external.tifffile:imsave", "tifffile:imwrite", "0.17"),
        Module("skimage.future.graph", "skimage.graph", "0.20"),
        Module("skimage.measure._structural_similarity", ".old.metrics", "0.18"),
        Module("skimage.measure.simple_metrics", ".old.metrics", "0.18"),
        Module("skimage.morphology.grey", "skimage.morphology.gray", "0.20"),
        Module("skimage.morphology.greyreconstruct", "skimage.morphology.grayreconstruct", "0.20"),
        Module("skimage.morphology.selem", "skimage.morphology.footprints", "0.20"),
        Unsupported(
            "skimage.measure:marching_cubes_classic",
            "marching_cubes(method='lorensen') gives the same surface, but orders its vertices differently",
            "0.19",
        ),
        Unsupported("skimage.transform:seam_carve", "it was withdrawn over a patent", "0.16"),
    ],
    summary="What scikit-image removed, such as `compare_ssim`, `draw.circle` and `rgb2grey`",
    change="`compare_ssim` takes the range of a float image to be 2, as it did, and computes in double precision.",
)
