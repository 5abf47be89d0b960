"""Code that means something else today than on torchvision 0.8."""

import os
import random

import numpy as np
import torch
from PIL import Image
from torchvision import datasets, transforms
from torchvision.transforms import functional


def _tensor():
    return torch.tensor(np.random.RandomState(0).rand(3, 9, 9), dtype=torch.float32)


def resize_without_antialias():
    cropped = functional.resized_crop(_tensor(), 0, 0, 8, 8, [2, 2])
    return transforms.Resize(3)(_tensor()), functional.resize(_tensor(), [2, 4]), cropped


def random_resized_crop_without_antialias():
    torch.manual_seed(0)
    return transforms.RandomResizedCrop(2, scale=(0.7, 1.0))(_tensor())


def center_crop_rounds_up():
    return transforms.CenterCrop(4)(_tensor()), transforms.CenterCrop((6, 8))(_tensor())


def color_jitter():
    torch.manual_seed(0)
    return [transforms.ColorJitter(0.4, 0.4)(_tensor()) for _ in range(3)]


def random_choice():
    random.seed(0)
    return [transforms.RandomChoice([abs, float, str])(-1) for _ in range(8)]


def float_array_as_an_image():
    return np.array(transforms.ToPILImage()(np.array([[0.5, 300.0]], dtype=np.float32)))


def class_folder_without_images():
    os.makedirs("images/.ipynb_checkpoints")
    os.makedirs("images/cat")
    Image.new("L", (1, 1)).save("images/cat/a.png")
    return datasets.ImageFolder("images").samples


def subclass_that_resizes_with_pillow():
    class Square(transforms.Resize):
        def forward(self, image):
            return image.resize((self.size, self.size), self.interpolation)

    square = Square(3, Image.BICUBIC)
    return np.array(square(functional.to_pil_image(_tensor()))), "bicubic" in repr(square).lower()


def random_erasing():
    torch.manual_seed(0)
    return [transforms.RandomErasing(0.9, value=value)(_tensor()) for value in (0, "random", (1, 2, 3))]


def blurred_image_rounds_down():
    image = Image.fromarray(np.random.RandomState(0).randint(0, 256, (5, 6, 3), dtype=np.uint8))
    return np.array(transforms.GaussianBlur(3, 1.3)(image))
