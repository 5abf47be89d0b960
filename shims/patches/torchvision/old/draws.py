"""Random transforms that take the same numbers from the same generator as their old versions."""

import functools
import math
import random
from typing import Any, List, Tuple

import torch
from torchvision.transforms import Compose, functional

from shims.patches.torchvision.images import image_size
from shims.tables import Call, written_before

_COLOR_STEPS = ("brightness", "contrast", "saturation", "hue")
_ATTEMPTS = 10
Box = Tuple[int, int, int, int]


def _fired(call: Call) -> None:
    call.fired(f"{call.owner.__name__} draws as it did in the period")


def _happens(call: Call, transform: Any) -> bool:
    _fired(call)
    return bool(random.random() < transform.p)


def flip(call: Call, self: Any, img: Any) -> Any:
    flipped = functional.hflip if call.owner.__name__ == "RandomHorizontalFlip" else functional.vflip
    return flipped(img) if _happens(call, self) else img


def _channels(img: Any) -> int:
    return (1, *img.shape)[-3] if isinstance(img, torch.Tensor) else len(img.getbands())


def gray(call: Call, self: Any, img: Any) -> Any:
    channels = 1 if _channels(img) == 1 else 3
    return functional.rgb_to_grayscale(img, channels) if _happens(call, self) else img


def apply_some(call: Call, self: Any, img: Any) -> Any:
    return Compose(self.transforms)(img) if _happens(call, self) else img


def choose(call: Call, self: Any, *args: Any) -> Any:
    if self.p is not None:  # a later option
        return call(self, *args)
    _fired(call)
    return random.choice(self.transforms)(*args)


def _placed(img: Any, height: int, width: int) -> Box:
    full_width, full_height = image_size(img)
    if height > full_height or width > full_width:
        raise ValueError(f"a crop of {(height, width)} does not fit an image of {(full_height, full_width)}")
    return random.randint(0, full_height - height), random.randint(0, full_width - width), height, width


def crop(call: Call, img: Any, output_size: Any) -> Box:
    height, width = output_size
    if image_size(img) == [width, height]:
        return 0, 0, height, width
    _fired(call)
    return _placed(img, height, width)


def resized_crop(call: Call, img: Any, scale: Any, ratio: Any) -> Box:
    _fired(call)
    full_width, full_height = image_size(img)
    # A pin of torch 1.1 alone stands for torchvision 0.3, which came three weeks after it.
    is_linear = written_before("torchvision", "0.3") and written_before("torch", "1.1")
    for _ in range(_ATTEMPTS):
        area = random.uniform(*scale) * (full_width * full_height)
        aspect = random.uniform(*ratio) if is_linear else math.exp(random.uniform(*map(math.log, ratio)))
        height, width = round(math.sqrt(area / aspect)), round(math.sqrt(area * aspect))
        if is_linear and random.random() < 0.5:
            height, width = width, height
        if 0 < height <= full_height and 0 < width <= full_width:
            return _placed(img, height, width)
    narrowest, widest = (1, 1) if is_linear else (min(ratio), max(ratio))
    height = min(full_height, round(full_width / narrowest))
    width = min(full_width, round(full_height * widest))
    return (full_height - height) // 2, (full_width - width) // 2, height, width


def angle(call: Call, degrees: Any) -> float:
    _fired(call)
    return random.uniform(*degrees)


def affine(call: Call, degrees: Any, translate: Any, scale_ranges: Any, shears: Any, img_size: Any) -> Any:
    rotation = angle(call, degrees)
    reaches = [share * side for share, side in zip(translate or (), img_size)]
    shift = tuple(round(random.uniform(-reach, reach)) for reach in reaches) or (0, 0)
    scale = random.uniform(*scale_ranges) if scale_ranges else 1.0
    shear = [
        random.uniform(*bounds) if bounds else 0.0 for bounds in ((shears or ())[:2], (shears or ())[2:])
    ]
    return rotation, shift, scale, shear


def distort(call: Call, self: Any, img: Any) -> Any:
    if not _happens(call, self):
        return img
    points = self.get_params(*image_size(img), self.distortion_scale)
    return functional.perspective(img, *points, self.interpolation, self.fill)


def corners(call: Call, width: int, height: int, distortion_scale: float) -> Any:
    def near(edge: int, side: int) -> int:
        reach = int(distortion_scale * (side // 2))
        return random.randint(edge - reach, edge) if edge else random.randint(0, reach)

    _fired(call)
    start = [(0, 0), (width - 1, 0), (width - 1, height - 1), (0, height - 1)]
    return start, [(near(x, width), near(y, height)) for x, y in start]


def erase(call: Call, self: Any, img: Any) -> Any:
    if not _happens(call, self):
        return img
    value = None if isinstance(self.value, str) else torch.tensor(self.value).reshape(-1).tolist()
    return functional.erase(img, *self.get_params(img, self.scale, self.ratio, value), self.inplace)


def erased_rectangle(call: Call, img: Any, scale: Any, ratio: Any, value: Any = None) -> Any:
    """A value of None or "random" stands for noise."""
    _fired(call)
    by_python = written_before("torchvision", "0.8")
    uniform = random.uniform if by_python else lambda low, high: torch.empty(1).uniform_(low, high).item()
    channels, full_height, full_width = img.shape[-3:]
    for _ in range(_ATTEMPTS):
        area, aspect = uniform(*scale) * (full_height * full_width), uniform(*ratio)
        height, width = round(math.sqrt(area * aspect)), round(math.sqrt(area / aspect))
        if height < full_height and width < full_width:
            is_noise = value is None or isinstance(value, str)
            fill = torch.randn(channels, height, width) if is_noise else torch.tensor(value).reshape(-1, 1, 1)
            if by_python:
                return (*_placed(img, height, width), fill)
            corner = [
                torch.randint(room + 1, (1,)).item() for room in (full_height - height, full_width - width)
            ]
            return (*corner, height, width, fill)
    return 0, 0, full_height, full_width, img


def color_transform(call: Call, brightness: Any, contrast: Any, saturation: Any, hue: Any) -> Any:
    _fired(call)
    steps: List[Any] = [
        functools.partial(_adjust, name, random.uniform(*bounds))
        for name, bounds in zip(_COLOR_STEPS, (brightness, contrast, saturation, hue))
        if bounds is not None
    ]
    random.shuffle(steps)
    return Compose(steps)


def _adjust(name: str, factor: float, img: Any) -> Any:
    return getattr(functional, f"adjust_{name}")(img, factor)


def jitter(call: Call, self: Any, img: Any) -> Any:
    if written_before("torchvision", "0.7"):
        _fired(call)
        return self.get_params(*(getattr(self, name) for name in _COLOR_STEPS))(img)
    if call.release < (0, 9):
        return call(self, img)
    _fired(call)
    for name in (_COLOR_STEPS[index] for index in torch.randperm(4).tolist()):
        if getattr(self, name) is not None:
            img = _adjust(name, torch.empty(()).uniform_(*getattr(self, name)).item(), img)
    return img
