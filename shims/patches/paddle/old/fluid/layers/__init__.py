from .._exports import re_export
from . import ops

re_export(__name__, ops)
