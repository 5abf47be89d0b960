"""`paddle.fluid`. These files run under that name, so they import each other relatively."""
# ruff: noqa: E402, F401

import importlib
import sys

from paddle import base
from paddle.static.io import load, load_program_state, save, set_program_state

from ._exports import fall_back_on, re_export

# These are today what they were.
_UNCHANGED = """
    backward dataset default_scope_funcs dygraph_utils layer_helper layer_helper_base lod_tensor log_helper
    unique_name wrapped_decorator
"""
for _name in _UNCHANGED.split():
    globals()[_name] = sys.modules[f"{__name__}.{_name}"] = importlib.import_module(f"paddle.base.{_name}")

from . import (
    _newer_functions,
    average,
    clip,
    compiler,
    contrib,
    core,
    dygraph,
    executor,
    framework,
    initializer,
    input,
    io,
    layers,
    metrics,
    nets,
    optimizer,
    parallel_executor,
    param_attr,
    profiler,
    reader,
    regularizer,
    transpiler,
)
from .core import LoDTensor, LoDTensorArray, Tensor
from .data import data
from .data_feeder import DataFeeder
from .dygraph.base import disable_dygraph, disable_imperative, enable_dygraph, enable_imperative
from .dygraph.checkpoint import load_dygraph, save_dygraph
from .transpiler import memory_optimize, release_memory

re_export(__name__, compiler, executor, input, parallel_executor)
fall_back_on(__name__, base)
__all__ = sorted(
    {name for name in (*globals(), *vars(base)) if name[0] != "_"}
    - {"base", "fall_back_on", "importlib", "input", "os", "re_export", "sys"}
)
