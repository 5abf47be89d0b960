"""Models that were saved under shims 0.1 name their classes by this module."""

from shims.patches.torchvision.old.models import ConvBNReLU

__all__ = ["ConvBNReLU"]
