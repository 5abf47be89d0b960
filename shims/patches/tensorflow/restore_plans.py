"""What a Saver would put where, set against what the checkpoint holds.

The plan is read from its graph, which is all that one from `import_meta_graph` has. The graph also
shows name maps, partitions and `reshape=True` as TensorFlow will really carry them out.
"""

import sys
import weakref
from collections.abc import Mapping
from typing import Any, Dict, Iterator, List, Optional

from shims.patches.tensorflow.checkpoint_path import local_path
from shims.support.checkpoints.state_file import is_prefix
from shims.support.shapes.report import Misfit, Shape

_OBJECT_GRAPH = "_CHECKPOINTABLE_OBJECT_GRAPH"
# Names only, so that no graph is kept alive.
_wanted_by_saver: "weakref.WeakKeyDictionary[Any, Dict[str, Shape]]" = weakref.WeakKeyDictionary()


def tf_module(name: str) -> Any:
    return sys.modules["tensorflow.python." + name]


class Read:
    """One output of a RestoreV2 op: a saved tensor, or a slice of it."""

    def __init__(self, tensor: Any, name: str, slice_spec: str) -> None:
        self.tensor, self.name = tensor, name
        # A slice is written as the whole shape, then "start,length" or "-" for each dimension.
        *whole, self.extents = slice_spec.split() or [""]
        self.shape: Shape = [int(size) for size in whole] if whole else None

    def value(self, reader: Any) -> Any:
        value = reader.get_tensor(self.name)
        for axis, extent in enumerate(self.extents.split(":") if self.extents else ()):
            if extent != "-":
                start, length = map(int, extent.split(","))
                value = value[(slice(None),) * axis + (slice(start, start + length),)]
        return value


class Step:
    """An op that sets one variable or table from some reads."""

    def __init__(self, op: Any, reads: List[Read]) -> None:
        self.op, self.reads = op, reads


def steps_of(saver: Any, graph: Any) -> List[Step]:
    texts: Dict[Any, List[str]] = {}

    def read_at(tensor: Any) -> Read:
        constants = tensor.op.inputs[1], tensor.op.inputs[2]
        for one in constants:
            if one.op not in texts:
                value = tf_module("framework.tensor_util").MakeNdarray(one.op.get_attr("value"))
                texts[one.op] = [
                    text.decode("utf-8") if isinstance(text, bytes) else text for text in value.flat
                ]
        return Read(tensor, *(texts[one.op][tensor.value_index] for one in constants))

    unchecked = {
        variable_op(one) for one in variables_of(saver, graph) if not getattr(one, "_validate_shape", True)
    }
    steps = []
    for op in _grouped(graph.as_graph_element(saver.saver_def.restore_op_name)):
        reads = [read_at(tensor) for tensor in _restored_inputs(op)]
        if len(reads) == 1 and reads[0].shape is None and op.inputs[0].op not in unchecked:
            reads[0].shape = _assigned_shape(op)
        steps.append(Step(op, reads))
    return steps


def _grouped(top: Any) -> Iterator[Any]:
    waiting, seen = [getattr(top, "op", top)], set()
    while waiting:
        op = waiting.pop()
        if op not in seen:
            seen.add(op)
            if op.type == "NoOp":
                waiting.extend(op.control_inputs)
            else:
                yield op


def _restored_inputs(op: Any) -> Iterator[Any]:
    waiting, seen = list(op.inputs), set()
    while waiting:
        tensor = waiting.pop()
        if tensor.op.type == "RestoreV2":
            if all(one.op.type == "Const" for one in list(tensor.op.inputs)[1:]):
                yield tensor
        elif tensor.op not in seen:
            seen.add(tensor.op)
            waiting.extend(tensor.op.inputs)


def _assigned_shape(op: Any) -> Shape:
    """The shape of the variable that gets a saved tensor as it is; None if anything else happens to it."""
    if op.type not in ("Assign", "AssignVariableOp"):
        return None
    target, value = op.inputs
    while value.op.type == "Identity":
        value = value.op.inputs[0]
    if value.op.type != "RestoreV2":
        return None
    if op.type == "Assign":
        return shape_of(target.shape) if op.get_attr("validate_shape") else None
    if target.op.type != "VarHandleOp":
        return None
    return shape_of(tf_module("framework.tensor_shape").TensorShape(target.op.get_attr("shape")))


def shape_of(tensor_shape: Any) -> Shape:
    return None if tensor_shape.ndims is None else tensor_shape.as_list()


def is_variable(value: object) -> bool:
    return hasattr(value, "initializer") and hasattr(value, "get_shape")


def variable_op(variable: Any) -> Any:
    return getattr(variable, "handle", variable).op


def variables_of(saver: Any, graph: Any) -> List[Any]:
    listed = saver._var_list.values() if isinstance(saver._var_list, Mapping) else saver._var_list or ()
    known = [*graph.get_collection("variables"), *graph.get_collection("local_variables"), *listed]
    # A distributed variable has no one handle; its parts are found through the graph all the same.
    return list({id(one): one for one in known if is_variable(one) and not hasattr(one, "values")}.values())


def open_checkpoint(path: object) -> Any:
    """A reader, or None for what is left to TensorFlow: URLs, and paths that it will complain of itself."""
    module = sys.modules.get("tensorflow.python.training.py_checkpoint_reader") or tf_module(
        "pywrap_tensorflow"
    )
    text = local_path(path)
    try:
        return module.NewCheckpointReader(text) if text and is_prefix(text) else None
    except tf_module("framework.errors_impl").OpError:
        return None


def saver_misfit(saver: Any, sess: Any, reader: Any) -> Optional[Misfit]:
    """None if all fits, or if TensorFlow will match the variables through an object graph."""
    if reader is None or saver._is_empty:
        return None
    wanted = _wanted_eagerly(saver) if is_eager() else _wanted_by_saver.get(saver)
    if wanted is None:
        try:
            steps = steps_of(saver, sess.graph)
        except (AttributeError, KeyError, ValueError):  # no session, or not the saver's: TensorFlow says so
            return None
        wanted = _wanted_by_saver[saver] = {read.name: read.shape for step in steps for read in step.reads}
    misfit = Misfit(wanted, reader.get_variable_to_shape_map())
    return misfit if misfit and not (misfit.missing and _OBJECT_GRAPH in misfit.saved) else None


def is_eager() -> bool:
    executing_eagerly = getattr(sys.modules.get("tensorflow.python.eager.context"), "executing_eagerly", None)
    return executing_eagerly is not None and executing_eagerly()


def _wanted_eagerly(saver: Any) -> Dict[str, Shape]:
    listed = saver._var_list or ()
    named = (
        listed.items()
        if isinstance(listed, Mapping)
        else [(getattr(one, "_shared_name", ""), one) for one in listed]
    )
    whole = [(name, one) for name, one in named if name and is_variable(one) and not one._save_slice_info]
    return {name: None if saver._reshape else shape_of(one.shape) for name, one in whole}
