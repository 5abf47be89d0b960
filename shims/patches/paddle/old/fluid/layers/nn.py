from .._exports import re_export
from . import _activations, _arithmetic, _convolutions, _images, _indexing, _norms, _shapes, _weighted

re_export(__name__, _activations, _arithmetic, _convolutions, _images, _indexing, _norms, _shapes, _weighted)
