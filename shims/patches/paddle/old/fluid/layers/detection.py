from .._exports import re_export
from . import _boxes, _priors, _regions

re_export(__name__, _boxes, _priors, _regions)
