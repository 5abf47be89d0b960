"""The parts of NVIDIA's apex that training scripts use, on plain torch."""

from . import amp, normalization, optimizers, parallel

__all__ = ["amp", "normalization", "optimizers", "parallel"]
