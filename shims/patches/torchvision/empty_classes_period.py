"""A class folder that holds no image."""

from contextlib import suppress

from shims.core.callers import called_by_old_code
from shims.support.torch_periods import argument, period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torchvision-empty-classes",
    "0.10",
    silent=False,
    symptoms=["Found no valid file for the classes"],
    cause="A folder with no image, such as `.ipynb_checkpoints`, counted as a class. It is now an error.",
    change="For old code it counts as a class again, and shims names it, since it shifts the labels after it.",
)
def empty_classes(torchvision: "Any", edits: "Edits") -> None:
    """`ImageFolder` takes a class folder with no image."""
    folder = torchvision.datasets.folder

    def class_by_class(stock: "Any", args: "Any", kwargs: "Any") -> "list[Any]":
        directory = argument(args, kwargs, 0, "directory")
        classes = argument(args, kwargs, 1, "class_to_idx") or folder.find_classes(directory)[1]
        options = {name: value for name, value in kwargs.items() if name not in ("directory", "class_to_idx")}
        samples = []
        for name in sorted(classes):
            with suppress(FileNotFoundError):
                samples += stock(directory, {name: classes[name]}, *args[2:], **options)
        return samples

    def make_dataset(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        try:
            return stock(*args, **kwargs)
        except FileNotFoundError as error:
            if "for the classes" not in str(error) or not called_by_old_code("torchvision."):
                raise
            samples = class_by_class(stock, args, kwargs)
            if not samples:
                raise
            edits.tell(f"{str(error).split('. Supported')[0].rstrip('. ')}; each still counts as a class")
            return samples

    edits.wrap(folder, "make_dataset", make_dataset, in_place=True)
