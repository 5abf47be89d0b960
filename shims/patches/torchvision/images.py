"""What the patches of the transforms share."""

from typing import Any, List

#: Between old code and its transforms stand a loader, a data set and a `Compose`.
PIPELINE = "torchvision torch.nn torch.utils.data"
CLASSES = "torchvision.transforms"
FUNCTIONS = "torchvision.transforms.functional"


def image_size(img: Any) -> List[int]:
    """Width and height. torchvision's own function for this has had two names."""
    return [img.shape[-1], img.shape[-2]] if hasattr(img, "shape") else list(img.size)
