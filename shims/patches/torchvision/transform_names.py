"""Removed names and arguments of `torchvision.transforms` and `torchvision.utils`."""

from typing import Any

from shims.tables import DECLINED, Argument, Call, Module, Name, Retry, table

_PACKAGE = "torchvision.transforms"
_CLASSES = "torchvision.transforms.transforms"
_FUNCTIONS = "torchvision.transforms.functional"
_GRID_OPTIONS = ("nrow", "padding", "normalize", "range", "scale_each", "pad_value", "format")


def _with_named_options(call: Call, *args: Any, **kwargs: Any) -> Any:
    if len(args) < 3 or not hasattr(args[2], "__index__"):  # today that place is the format's
        return DECLINED
    call.fired("save_image with nrow by position")
    return call.again(*args[:2], **dict(zip(_GRID_OPTIONS, args[2:])), **kwargs)


table(
    "torchvision-transform-names",
    "torchvision",
    [
        Module(
            f"{_PACKAGE}.functional_tensor",
            f".old.tensor_images {_PACKAGE}._functional_tensor",
            removed="0.17",
        ),
        Module(f"{_PACKAGE}.functional_pil", f"{_PACKAGE}._functional_pil", removed="0.17"),
        *(
            Name(f"{_FUNCTIONS}{kind}:_{name}", f"{_FUNCTIONS}:{name}", removed="0.11")
            for kind in ("", "_pil", "_tensor")
            for name in ("get_image_size", "get_image_num_channels")
        ),
        *(
            Name(
                f"{_PACKAGE}.functional_tensor:{name}",
                f"{_FUNCTIONS}:{name}",
                removed="0.12",
                versions="<0.17",
            )
            for name in ("center_crop", "five_crop", "ten_crop")
        ),
        Name(f"{_PACKAGE}:Scale", f"{_CLASSES}:Resize", removed="0.12"),
        Name(f"{_CLASSES}:Scale", f"{_CLASSES}:Resize", removed="0.12"),
        Name(f"{_PACKAGE}:RandomSizedCrop", f"{_CLASSES}:RandomResizedCrop", removed="0.12"),
        Name(f"{_CLASSES}:RandomSizedCrop", f"{_CLASSES}:RandomResizedCrop", removed="0.12"),
        Name(f"{_CLASSES}:_pil_interpolation_to_str", ".old.transforms:interpolation_names", removed="0.9"),
        Name(f"{_FUNCTIONS}:scale", f"{_FUNCTIONS}:resize", removed="0.12"),
        Name(f"{_FUNCTIONS}:_is_tensor_image", ".old.transforms:is_tensor_image", removed="0.6"),
        Name(f"{_FUNCTIONS}:PILLOW_VERSION", "PIL:__version__", removed="0.8"),
        Argument(
            f"{_FUNCTIONS}:rotate",
            "resample",
            removed="0.14",
            adapt=".old.transforms:resample",
            in_place=True,
        ),
        Argument(
            f"{_FUNCTIONS}:affine",
            "resample",
            removed="0.14",
            adapt=".old.transforms:resample",
            in_place=True,
        ),
        Argument(f"{_FUNCTIONS}:affine", "fillcolor", removed="0.14", renamed="fill", in_place=True),
        Argument(
            f"{_PACKAGE}:RandomRotation.__init__",
            "resample",
            removed="0.14",
            adapt=".old.transforms:resample",
        ),
        Argument(
            f"{_PACKAGE}:RandomAffine.__init__", "resample", removed="0.14", adapt=".old.transforms:resample"
        ),
        Argument(f"{_PACKAGE}:RandomAffine.__init__", "fillcolor", removed="0.14", renamed="fill"),
        Name(f"{_PACKAGE}:RandomRotation.resample", ".old.transforms:filter_number", removed="0.14"),
        Name(f"{_PACKAGE}:RandomAffine.resample", ".old.transforms:filter_number", removed="0.14"),
        Name(f"{_PACKAGE}:RandomAffine.fillcolor", ".old.transforms:fill_color", removed="0.14"),
        Argument(
            "torchvision.utils:make_grid", "range", removed="0.14", renamed="value_range", in_place=True
        ),
        Argument("torchvision.utils:save_image", "filename", removed="0.5", renamed="fp", in_place=True),
        Retry("torchvision.utils:save_image", (TypeError, AttributeError), "", _with_named_options, "0.9"),
    ],
    symptoms=["save_image() takes from 2 to 3 positional arguments"],
    summary="`functional_tensor`, `transforms.Scale`, `resample=`, `fillcolor=`, `make_grid(range=)` and more",
    cause="They were renamed or made private.",
    change="Each leads to its successor. `functional_tensor.resize` does not antialias, as then.",
)
