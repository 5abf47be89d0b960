"""The calls in which Paddle puts saved values into a model, and those that tell where a state came from."""

from typing import Any, Dict

import shims
from shims.patches.paddle import shape_checks
from shims.patches.paddle.layouts import STATIC_IO, wrap_where_defined
from shims.tables import Edits


@shims.patch(
    "paddle-restore-shapes",
    framework="paddle",
    versions=">=1.7,<4",
    symptoms=[
        "shape does not match, the Program requires a parameter with the shape of",
        "Skip loading for ... receives a shape ... but the expected shape is",
        "Variable Shape not match ... but load set tensor with shape",
        "Can not find ... in model file",
    ],
    cause="`static.load` puts a saved array of any shape into a parameter, and the model fails later or not "
    "at all. `set_program_state` and `load_vars` stop at one mismatch with the model half loaded, and "
    "`Layer.set_state_dict` skips it with a line among many.",
    change="Shapes are compared before any variable changes. The error lists each mismatched or missing "
    "variable, the size that explains them, and the file that this size may come from. Where Paddle skips "
    "a mismatch, as fine-tuning relies on, it still does, and the report is a warning.",
    limits="Only parameters are compared when a file is loaded, not an optimizer's state. For `load`, shapes "
    "that differ only by dimensions of 1 count as equal, and a file of more than about 40,000 arrays is "
    "left to Paddle.",
    before="UserWarning: Skip loading for head.bias. head.bias receives a shape [847], but the expected "
    "shape is [547].",
    after="UserWarning: The checkpoint run/best.pdparams does not fit the model. Paddle skipped these variables.\n"
    "  head.bias: [847] in the checkpoint, [547] in the model\n"
    "  head.weight: [4, 847] in the checkpoint, [4, 547] in the model\n"
    "One size explains the shapes: 847 in the checkpoint is 547 in the model.\n"
    "  The checkpoint's 847 may come from class_num in run/config.yaml, line 3",
    apis=[
        f"paddle.{module}.{name}"
        for module in ("fluid.io", "static")
        for name in ("load", "set_program_state")
    ],
    reference="The `load` functions in `paddle/fluid/io.py` (1.8) and `paddle/static/io.py` (3.x)",
)
def restore_shapes(paddle: Any, edits: Edits) -> None:
    """A Paddle checkpoint that does not fit is reported by variable, with the size behind it."""
    static: Dict[str, Any] = {
        "load": shape_checks.load,
        "load_vars": shape_checks.load_vars,
        "set_program_state": shape_checks.set_program_state,
        "load_program_state": shape_checks.note_source,
    }
    layer: Dict[str, Any] = {"Layer.load_dict": shape_checks.load_dict}
    if edits.release >= (
        2,
        0,
    ):  # before, `set_dict` calls `load_dict`, which raises where later releases skip
        names = ["Layer.set_state_dict", "Layer.set_dict", "Layer.load_dict"]
        layer = dict.fromkeys(names, shape_checks.set_state_dict)
    wrap_where_defined(edits, STATIC_IO, static)
    wrap_where_defined(edits, ["paddle.fluid.dygraph.checkpoint"], {"load_dygraph": shape_checks.note_source})
    wrap_where_defined(edits, ["paddle.framework.io"], {"load": shape_checks.note_source})
    wrap_where_defined(edits, ["paddle.fluid.dygraph.layers", "paddle.nn.layer.layers"], layer)
