from .._exports import re_export
from . import _convolutions, _dense, _losses, _norms

re_export(__name__, _convolutions, _dense, _losses, _norms)
