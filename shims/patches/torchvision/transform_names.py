"""Removed names and arguments of `torchvision.transforms` and `torchvision.utils`."""

from shims.tables import Argument, Module, Name, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_PACKAGE = "torchvision.transforms"
_CLASSES = "torchvision.transforms.transforms"
_FUNCTIONS = "torchvision.transforms.functional"
_GRID_OPTIONS = ("nrow", "padding", "normalize", "range", "scale_each", "pad_value", "format")


def _grid_options_by_position(torchvision: "Any", edits: "Edits") -> None:
    def save_image(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if len(args) < 3 or not hasattr(args[2], "__index__"):  # today that place is the format's
            return stock(*args, **kwargs)
        edits.fired("save_image with nrow by position", "0.9")
        return stock(*args[:2], **dict(zip(_GRID_OPTIONS, args[2:])), **kwargs)

    if edits.release >= (0, 9):
        edits.wrap(torchvision.utils, "save_image", save_image, in_place=True)


table(
    "torchvision-transform-names",
    "torchvision",
    [
        Module(
            f"{_PACKAGE}.functional_tensor", f"._tensor_images {_PACKAGE}._functional_tensor", removed="0.17"
        ),
        Module(f"{_PACKAGE}.functional_pil", f"{_PACKAGE}._functional_pil", removed="0.17"),
        *(
            Name(f"{_FUNCTIONS}{kind}:_{name}", f"{_FUNCTIONS}:{name}", removed="0.11")
            for kind in ("", "_pil", "_tensor")
            for name in ("get_image_size", "get_image_num_channels")
        ),
        *(
            Name(f"{_PACKAGE}.functional_tensor:{name}", f"{_FUNCTIONS}:{name}", removed="0.12")
            for name in ("center_crop", "five_crop", "ten_crop")
        ),
        Name(f"{_PACKAGE}:Scale", f"{_CLASSES}:Resize", removed="0.12"),
        Name(f"{_CLASSES}:Scale", f"{_CLASSES}:Resize", removed="0.12"),
        Name(f"{_PACKAGE}:RandomSizedCrop", f"{_CLASSES}:RandomResizedCrop", removed="0.12"),
        Name(f"{_CLASSES}:RandomSizedCrop", f"{_CLASSES}:RandomResizedCrop", removed="0.12"),
        Name(f"{_CLASSES}:_pil_interpolation_to_str", "._transforms:interpolation_names", removed="0.9"),
        Name(f"{_FUNCTIONS}:scale", f"{_FUNCTIONS}:resize", removed="0.12"),
        Name(f"{_FUNCTIONS}:_is_tensor_image", "._transforms:is_tensor_image", removed="0.6"),
        Name(f"{_FUNCTIONS}:PILLOW_VERSION", "PIL:__version__", removed="0.8"),
        Argument(
            f"{_FUNCTIONS}:rotate", "resample", removed="0.14", adapt="._transforms:resample", in_place=True
        ),
        Argument(
            f"{_FUNCTIONS}:affine", "resample", removed="0.14", adapt="._transforms:resample", in_place=True
        ),
        Argument(f"{_FUNCTIONS}:affine", "fillcolor", removed="0.14", renamed="fill", in_place=True),
        Argument(
            f"{_PACKAGE}:RandomRotation.__init__", "resample", removed="0.14", adapt="._transforms:resample"
        ),
        Argument(
            f"{_PACKAGE}:RandomAffine.__init__", "resample", removed="0.14", adapt="._transforms:resample"
        ),
        Argument(f"{_PACKAGE}:RandomAffine.__init__", "fillcolor", removed="0.14", renamed="fill"),
        Name(f"{_PACKAGE}:RandomRotation.resample", "._transforms:filter_number", removed="0.14"),
        Name(f"{_PACKAGE}:RandomAffine.resample", "._transforms:filter_number", removed="0.14"),
        Name(f"{_PACKAGE}:RandomAffine.fillcolor", "._transforms:fill_color", removed="0.14"),
        Argument(
            "torchvision.utils:make_grid", "range", removed="0.14", renamed="value_range", in_place=True
        ),
        Argument("torchvision.utils:save_image", "filename", removed="0.5", renamed="fp", in_place=True),
    ],
    function=_grid_options_by_position,
    symptoms=["save_image() takes from 2 to 3 positional arguments"],
    summary="`functional_tensor`, `transforms.Scale`, `resample=`, `fillcolor=`, `make_grid(range=)` and more",
    cause="They were renamed or made private.",
    change="Each leads to its successor. `functional_tensor.resize` does not antialias, as then.",
)
