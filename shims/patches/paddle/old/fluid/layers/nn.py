import sys

from .._exports import fall_back_on, re_export
from . import _activations, _arithmetic, _convolutions, _crf, _images, _indexing, _norms, _shapes, _weighted

re_export(
    __name__, _activations, _arithmetic, _convolutions, _crf, _images, _indexing, _norms, _shapes, _weighted
)
# Layers moved between these modules from release to release.
fall_back_on(__name__, sys.modules[__name__.rpartition(".")[0]])
