"""Transforms whose pixels changed with Pillow."""

import numpy as np
from PIL import Image
from torchvision import transforms


def gray_and_saturation():
    image = Image.fromarray(np.random.RandomState(0).randint(0, 256, (5, 6, 3), dtype=np.uint8))
    gray = transforms.Compose([transforms.Grayscale()])(image)
    return [np.array(gray), np.array(transforms.functional.adjust_saturation(image, 0.3))]
