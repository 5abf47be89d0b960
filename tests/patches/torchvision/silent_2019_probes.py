"""Transforms that give other pixels today than on torchvision 0.3, without a word."""

import random

import numpy as np
import torch
from PIL import Image
from torchvision import transforms
from torchvision.transforms import functional


def _image():
    return Image.fromarray(np.random.RandomState(0).randint(0, 256, (10, 12), dtype=np.uint8))


def shear():
    random.seed(0)
    torch.manual_seed(0)
    sheared = (
        functional.affine(_image(), 20, (1, -2), 1.2, 25),
        transforms.RandomAffine(10, shear=30)(_image()),
    )
    return [np.array(image) for image in sheared]


def perspective_is_bicubic():
    corners = [(0, 0), (8, 0), (8, 8), (0, 8)]
    smooth = _image().point(lambda value: value // 2 + 60)
    moved = functional.perspective(smooth, corners, [(x + 0.5, y) for x, y in corners])
    return np.array(moved)[2:8, 2:8].std().round()


def random_perspective():
    random.seed(0)
    torch.manual_seed(0)
    drawn = [transforms.RandomPerspective.get_params(40, 30, 0.5) for _ in range(3)]
    image = _image()
    return drawn, [transforms.RandomPerspective()(image) is image for _ in range(6)], random.random()


def center_crop_of_a_small_image():
    return [np.array(transforms.CenterCrop(size)(_image())) for size in (11, 13, 15, (13, 5))]


def gamma():
    return [np.array(functional.adjust_gamma(_image().convert("RGB"), *each)) for each in ([0.7], [2, 1.5])]
