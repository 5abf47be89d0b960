"""`paddle.fluid`. These files run under that name, so they import each other relatively."""

import importlib
import sys

from paddle import base

from ._exports import fall_back_on, re_export

# These are today what they were.
_UNCHANGED = "backward data_feeder layer_helper layer_helper_base param_attr unique_name wrapped_decorator"
for _name in _UNCHANGED.split():
    globals()[_name] = sys.modules[f"{__name__}.{_name}"] = importlib.import_module(f"paddle.base.{_name}")

from . import core, framework, layers  # noqa: E402, F401

re_export(__name__, framework)
fall_back_on(__name__, base)
