"""`pkg_resources.extern`, which held private copies of other libraries."""

import six

from .requirements import packaging

__all__ = ["packaging", "six"]
