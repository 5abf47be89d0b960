"""Paddle's loaders, and the modules that hold them in one release or another."""

from typing import Any, Dict

import shims
from shims.patches.paddle import program_paths, state_paths
from shims.patches.paddle.layouts import STATIC_IO, wrap_where_defined
from shims.tables import Edits

# load_params and load_persistables go through load_vars.
_STATIC: Dict[str, Any] = {
    "load": program_paths.load,
    "load_program_state": program_paths.load_program_state,
    "set_program_state": program_paths.set_program_state,
    "load_vars": program_paths.load_vars,
}


@shims.patch(
    "paddle-pretrain-path",
    framework="paddle",
    versions=">=1.7,<4",
    symptoms=[
        ".pdparams not found, try to load model file saved with",
        "Failed to load model file ... please make sure model file is saved with",
        "Failed to load model/variables ... please make sure model/variables file is saved with",
        "Parameter file ... .pdparams ... not exists",
        "The path ... to load model not exists",
        "var_list can not be None when model_path is a file type",
        "No such file or directory ... .pdparams",
    ],
    cause="Paddle stores weights as `prefix.pdparams`, or as a folder with one file per variable. Given the "
    "wrong one of the two, a closing slash, a doubled suffix or a badly unpacked archive, its loaders often "
    "find no variable and raise nothing, so training starts from random weights.",
    change="A path that works is left alone. Any other is resolved to the one checkpoint that it stands for, "
    "with a line on stderr. No candidate, several, a packed archive or a damaged file is an error that says "
    "what is there, of the same type where Paddle raised one. A redirected `load_program_state` returns "
    "parameters only, so that a `.pdopt` cannot replace the learning rate.",
    limits="The search goes 6 folders deep and reads 20,000 entries. A subfolder counts as part of the "
    "variables' names unless a program has those variables without it. A `load_vars` predicate is redirected "
    "if it asks whether a file exists; one that lists the folder gets an error with the right path. "
    "A `.pdparams` that is read for a redirected `load_program_state` or `load_vars` must hold plain data or "
    "be in `SHIMS_TRUST`. `paddle.Model.load` is not covered.",
    before="RuntimeError: Failed to load model file , please make sure model file is saved with the following "
    "APIs: save_params, save_persistables, save_vars",
    after="shims: pretrained/ is not a checkpoint that this call can read; loading pretrained/best.pdparams "
    "(parameters only, no optimizer state) [paddle-pretrain-path]",
    apis=[
        *(f"paddle.fluid.io.{name}" for name in (*_STATIC, "load_params", "load_persistables")),
        *(f"paddle.static.{name}" for name in _STATIC),
        *("paddle.fluid.load", "paddle.fluid.load_dygraph", "paddle.load", "paddle.jit.load"),
    ],
    reference="The `load` functions in `paddle/fluid/io.py` (1.8) and `paddle/static/io.py` (3.x)",
)
def pretrain_path(paddle: Any, edits: Edits) -> None:
    """A prefix or a folder finds the Paddle checkpoint that was meant, and nothing is an error."""
    wrap_where_defined(
        edits, STATIC_IO, {**_STATIC, "load_inference_model": state_paths.load_inference_model}
    )
    wrap_where_defined(edits, ["paddle.fluid.dygraph.checkpoint"], {"load_dygraph": state_paths.load_dygraph})
    wrap_where_defined(edits, ["paddle.framework.io"], {"load": state_paths.paddle_load})
    wrap_where_defined(edits, ["paddle.fluid.dygraph.jit", "paddle.jit.api"], {"load": state_paths.jit_load})
