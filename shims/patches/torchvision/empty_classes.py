"""A class folder that holds no image."""

from contextlib import suppress
from typing import Any

from shims.tables import DECLINED, Call, Retry, table


def _class_by_class(call: Call, directory: Any, class_to_idx: Any = None, *args: Any, **kwargs: Any) -> Any:
    from torchvision.datasets import folder

    classes = class_to_idx or folder.find_classes(directory)[1]
    samples = []
    for name in sorted(classes):
        with suppress(FileNotFoundError):
            samples += call(directory, {name: classes[name]}, *args, **kwargs)
    if not samples:
        return DECLINED
    call.tell(f"{str(call.error).split('. Supported')[0].rstrip('. ')}; each still counts as a class")
    return samples


table(
    "torchvision-empty-classes",
    "torchvision",
    [
        Retry(
            "torchvision.datasets.folder:make_dataset",
            FileNotFoundError,
            "Found no valid file for the classes",
            _class_by_class,
            removed="0.10",
            through="torchvision",
            in_place=True,
        )
    ],
    changed="0.10",
    summary="`ImageFolder` takes a class folder with no image.",
    cause="A folder with no image, such as `.ipynb_checkpoints`, counted as a class. It is now an error.",
    change="For old code it counts as a class again, and shims names it, since it shifts the labels after it.",
    limits="An `is_valid_file` is asked about each file twice.",
)
