"""How transforms resize and crop."""

import copy
from typing import Any

from shims.patches.torchvision.images import CLASSES, FUNCTIONS, PIPELINE, image_size
from shims.support.torch_compilers import guard
from shims.tables import Argument, Call, Edits, Meaning, table, written_before

# Where `antialias` stands among the positional arguments.
_ANTIALIAS = {"Resize": 4, "RandomResizedCrop": 5, "resize": 4, "resized_crop": 7}


def _without_antialias(call: Call, *args: Any, **kwargs: Any) -> Any:
    if len(args) <= _ANTIALIAS[call.owner.__name__ if call.name == "__init__" else call.name]:
        kwargs.setdefault("antialias", None)  # False would warn for a PIL image
    return call(*args, **kwargs)


def _is_left_open(args: Any, kwargs: Any) -> bool:
    return kwargs.get("antialias", True) is None


def _noting_a_shrunk_tensor(call: Call, image: Any, *args: Any, **kwargs: Any) -> Any:
    """Antialiasing changes nothing else."""
    resized = call(image, *args, **kwargs)
    shrinks = any(new < old for new, old in zip(image_size(resized), image_size(image)))
    if shrinks and kwargs.get("interpolation") != "nearest":
        call.fired("a tensor is resized without antialiasing")
    return resized


table(
    "torchvision-antialias",
    "torchvision",
    [
        Meaning(CLASSES + ":{Resize,RandomResizedCrop}.__init__", _without_antialias),
        Meaning(FUNCTIONS + ":{resize,resized_crop}", _without_antialias, in_place=True),
        Meaning(
            f"{CLASSES}._functional_tensor:resize",
            _noting_a_shrunk_tensor,
            PIPELINE,
            _is_left_open,
            in_place=True,
        ),
    ],
    changed="0.17",
    function=guard,
    scan_rows=False,
    summary="`Resize` does not antialias tensors.",
    cause="A tensor was resized without antialiasing until torchvision 0.17.",
    change="Old code that does not pass `antialias` gets none for tensors. PIL images are as before.",
    apis=[
        f"{CLASSES}.Resize(!antialias)",
        f"{CLASSES}.RandomResizedCrop(!antialias)",
        f"{FUNCTIONS}.resize(!antialias)",
        f"{FUNCTIONS}.resized_crop(!antialias)",
    ],
)


def _is_of_that_release(args: Any, kwargs: Any) -> bool:
    return not written_before("torchvision", "0.8")


def _rounding_up(call: Call, img: Any, output_size: Any) -> Any:
    from torchvision.transforms import functional

    sides = list(output_size) if hasattr(output_size, "__len__") else [int(output_size)]
    height, width = sides * 2 if len(sides) == 1 else sides
    full_width, full_height = image_size(img)
    margins = full_height - height, full_width - width
    corner = [int((margin + 1) / 2) for margin in margins]
    if corner == [round(margin / 2) for margin in margins]:
        return call(img, output_size)
    call.fired("center_crop rounds up")
    return functional.crop(img, *corner, height, width)


table(
    "torchvision-center-crop",
    "torchvision",
    [Meaning(f"{FUNCTIONS}:center_crop", _rounding_up, PIPELINE, _is_of_that_release, in_place=True)],
    changed="0.9",
    function=guard,
    summary="`CenterCrop` rounds as torchvision 0.8 did, for code of that release.",
    cause="torchvision 0.8 alone rounded an odd margin up. The others round it to the even number.",
    change="For code of that release the crop moves by that one pixel. Other periods are left alone.",
    apis=[f"{CLASSES}.CenterCrop", f"{FUNCTIONS}.center_crop"],
)


def _past_the_edges(call: Call, img: Any, output_size: Any) -> Any:
    sides = list(output_size) if hasattr(output_size, "__len__") else [int(output_size)]
    if len(sides) > 2 or not hasattr(img, "crop"):
        return call(img, output_size)
    height, width = sides * 2 if len(sides) == 1 else sides
    margins = img.width - width, img.height - height
    if all(margin >= 0 or round(margin / 2) == -(-margin // 2) for margin in margins):
        return call(img, output_size)
    call.fired("center_crop places a small image as it did")
    left, top = (round(margin / 2) for margin in margins)
    return img.crop((left, top, left + width, top + height))


table(
    "torchvision-small-center-crop",
    "torchvision",
    [Meaning(f"{FUNCTIONS}:center_crop", _past_the_edges, PIPELINE, in_place=True)],
    ">=0.9",
    changed="0.8",
    scan_rows=False,
    summary="`CenterCrop` places an image that is too small where it did.",
    cause="An odd margin was rounded to the even number. torchvision 0.9 began to pad, with less on the first side.",
    change="For old code a PIL image moves by that one pixel.",
)

table(
    "torchvision-crop-keywords",
    "torchvision",
    [
        Argument(FUNCTIONS + ":{crop,resized_crop}", old, "0.5", renamed=new, in_place=True)
        for old, new in {"i": "top", "j": "left", "h": "height", "w": "width"}.items()
    ],
    changed="0.5",
    summary="`crop` and `resized_crop` take `i`, `j`, `h` and `w`",
    change="This waits for a period, since every crop of a training run passes here.",
)


def _with_pillows_number(call: Call, transform: Any, *args: Any, **kwargs: Any) -> None:
    from torchvision.transforms import functional

    call(transform, *args, **kwargs)
    if type(transform) is not call.owner:
        call.fired(f"{type(transform).__name__}.interpolation is a number")
        mode = transform.interpolation
        transform.interpolation = functional.pil_modes_mapping.get(mode, mode)


def _describe_numbers(torchvision: Any, edits: Edits) -> None:
    transforms = torchvision.transforms

    def describe(original: Any, transform: Any) -> Any:
        if isinstance(transform.interpolation, int):
            transform = copy.copy(transform)
            transform.interpolation = transforms.functional._interpolation_modes_from_int(
                transform.interpolation
            )
        return original(transform)

    for cls in (transforms.Resize, transforms.RandomResizedCrop):
        edits.wrap(cls, "__repr__", describe)


table(
    "torchvision-filter-numbers",
    "torchvision",
    [Meaning(CLASSES + ":{Resize,RandomResizedCrop}.__init__", _with_pillows_number)],
    changed="0.9",
    function=_describe_numbers,
    scan_rows=False,
    summary="In a subclass of `Resize`, `self.interpolation` is a filter of Pillow.",
    symptoms=["Unknown resampling filter (InterpolationMode."],
    cause="The attribute was Pillow's number for the filter, and subclasses hand it to `Image.resize`. "
    "Since torchvision 0.9 it is an `InterpolationMode`.",
    change="In old code's subclasses of `Resize` and `RandomResizedCrop` it is the number.",
    limits="The classes themselves keep the enum, which TorchScript needs.",
)
