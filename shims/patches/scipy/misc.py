from shims.tables import Module, Name, Unsupported, table

IMAGES = "bytescale fromimage imfilter imread imresize imrotate imsave imshow toimage"
SPECIAL = "comb factorial factorial2 factorialk logsumexp"
SAMPLES = "ascent electrocardiogram face"
DOCCER = "docformat extend_notes_in_docstring filldoc inherit_docstring_from unindent_dict unindent_string"

table(
    "scipy-misc",
    "scipy",
    [
        Name("scipy:misc", "scipy.misc", "1.15"),
        *(Name("scipy.misc:" + name, ".old.images:" + name, "1.3") for name in IMAGES.split()),
        *(Name("scipy.misc:" + name, "scipy.special:" + name, "1.3") for name in SPECIAL.split()),
        *(Name("scipy.misc.doccer:" + name, "scipy._lib.doccer:" + name, "1.15") for name in DOCCER.split()),
        *(
            Unsupported(
                "scipy.misc:" + name,
                f"SciPy no longer ships the data; scipy.datasets.{name} downloads it",
                "1.15",
            )
            for name in SAMPLES.split()
        ),
        Name("scipy.misc:pade", "scipy.interpolate:pade", "1.3"),
        Name("scipy.misc:derivative", ".old.derivatives:derivative", "1.15"),
        Name("scipy.misc:central_diff_weights", ".old.derivatives:central_diff_weights", "1.15"),
        Module("scipy.misc.pilutil", ".old.images", "1.3"),
        Name("scipy.ndimage:imread", ".old.images:ndimage_imread", "1.3"),
    ],
    summary="`scipy.misc`: `imread`, `imresize`, `imsave`, `logsumexp`, `derivative` and the rest",
    cause="SciPy 1.3 removed the image functions, and 1.15 emptied the module.",
    change="The image functions stretch an array that is not uint8 over 0 to 255, as they always did.",
    limits="The image functions need Pillow.",
)
