"""The coordinates in which images were shifted, sheared and rotated."""

from typing import Any

from shims.patches.keras import source
from shims.tables import Default, Edits, called_by_old_code, table


def _move_images_as_before(keras: Any, edits: Edits) -> None:
    def centre(original: Any, matrix: Any, x: int, y: int) -> Any:
        edits.fired("an image's transform, in its old coordinates")
        matrix = original(matrix, x + 2, y + 2)  # the centre lay one pixel further on
        # `apply_affine_transform` is about to exchange the axes, which it did not do.
        return matrix if called_by_old_code() else matrix[[1, 0, 2]][:, [1, 0, 2]]

    edits.on_import(
        f"{source.package()}.src.preprocessing.image",
        lambda image, edits: edits.wrap(image, "transform_matrix_offset_center", centre),
    )


table(
    "keras-affine-transform",
    "keras",
    [
        Default(
            f"{home}.preprocessing.image:apply_affine_transform",
            keyword,
            axis,
            public="keras.preprocessing.image.apply_affine_transform",
            versions=versions,
        )
        for home, versions in source.HOMES.items()
        for axis, keyword in enumerate(("row_axis", "col_axis", "channel_axis"))
    ],
    versions=">=2.13",
    changed="2.9",
    implied_by={"tensorflow": "2.9"},
    function=_move_images_as_before,
    summary="`ImageDataGenerator` shifts, shears and rotates as it did",
    cause="Keras 2.9 exchanged x and y in `apply_affine_transform`, moved its centre by a pixel, and took the "
    "channels to be first.",
    change="x is the row again, the centre is the old one, and the channels are last.",
    limits="Needs the patch keras-2.",
)
