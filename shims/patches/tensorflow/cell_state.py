"""Notes the state of an RNN cell before its first use, and builds an unbuilt twin from it."""

import copy
import gc
import sys
import threading
import types
from typing import Any, Callable, Dict, Iterator, List, Tuple

from shims.tables import Edits

# How many objects around a cell are searched for layers at its first use. It may point at a whole data set.
MAX_SEARCHED = 5_000
_BEFORE_USE = "_shims_before_use"
_GRAPH_CLASSES = {
    "framework.ops": ("Graph", "Operation", "Tensor"),
    "framework.tensor": ("Tensor",),
    "ops.variables": ("Variable", "PartitionedVariable"),
    "ops.resource_variable_ops": ("ResourceVariable",),
    "ops.variable_scope": ("VariableScope",),
    "client.session": ("BaseSession",),
}
_NEVER_COPIED = (
    type,
    types.ModuleType,
    types.FunctionType,
    types.BuiltinFunctionType,
    str,
    bytes,
    int,
    float,
)
_CELLS_OF_KERAS = (
    "keras.layers.legacy_rnn.rnn_cell_impl",
    *(f"{package}.layers.rnn.legacy_cells" for package in ("keras", "keras.src", "tf_keras.src")),
)
_THREAD_STATE = (threading.local, type(threading.Lock()))
# The attributes that TensorFlow's own Layer.__deepcopy__ does not descend into.
_KEPT_BY_LAYERS = ("_graph", "_thread_local", "_scope", "_always_reuse_variable_scope")


def _modules(name: str) -> List[Any]:
    names = (f"{package}.python.{name}" for package in ("tensorflow", "tensorflow_core"))
    return [sys.modules[name] for name in names if name in sys.modules]


def tf_attribute(module: str, name: str) -> Any:
    """From a private module, since the public 1.15 names print deprecation warnings."""
    return next((getattr(found, name, None) for found in _modules(module)), None)


def tf_classes(module: str, *names: str) -> List[type]:
    found = (vars(candidate).get(name) for candidate in _modules(module) for name in names)
    return list(dict.fromkeys(cls for cls in found if isinstance(cls, type)))


def _graph_classes() -> Tuple[type, ...]:
    return tuple(cls for module, names in _GRAPH_CLASSES.items() for cls in tf_classes(module, *names))


def _layer_classes() -> Tuple[type, ...]:
    elsewhere = (
        sys.modules.get(f"{package}.engine.base_layer") for package in ("keras", "keras.src", "tf_keras.src")
    )
    return (
        *tf_classes("layers.base", "Layer"),
        *tf_classes("keras.engine.base_layer", "Layer"),
        *(vars(module)["Layer"] for module in elsewhere if module is not None and "Layer" in vars(module)),
    )


def cell_classes() -> Tuple[type, ...]:
    """1.15 may load its module under two names, and on 2.x Keras has a copy."""
    in_keras = (vars(sys.modules[name])["RNNCell"] for name in _CELLS_OF_KERAS if name in sys.modules)
    return tuple(dict.fromkeys([*tf_classes("ops.rnn_cell_impl", "RNNCell", "_RNNCell"), *in_keras]))


def for_each_base(edits: Edits, function: Callable[[Any, Edits], None]) -> None:
    """Call `function(RNNCell, edits)` for TensorFlow's own class now, and for Keras's when it is imported."""
    own = tf_classes("ops.rnn_cell_impl", "RNNCell", "_RNNCell")
    if not own:
        raise LookupError("tensorflow.python.ops.rnn_cell_impl has no RNNCell")
    for base in own:
        function(base, edits)
    for name in _CELLS_OF_KERAS:
        edits.on_import(name, lambda module, edits: function(module.RNNCell, edits))


class _BeforeUse:
    """Shallow states of a cell and of the layers that it holds. They are deep-copied only for a twin."""

    def __init__(self, states: List[Tuple[Any, Dict[str, Any]]]) -> None:
        self.states = states

    def __reduce__(self) -> Any:
        return type(None), ()  # a pickled or copied cell starts afresh


def is_remembered(cell: Any) -> bool:
    return vars(cell).get(_BEFORE_USE) is not None


def is_used(cell: Any) -> bool:
    state = vars(cell)
    has_variables = any(state.get(name) for name in ("_trainable_weights", "_trainable_variables"))
    built = state.get("built", state.get("_built", True))
    return is_remembered(cell) or bool(built and (has_variables or state.get("_scope") is not None))


def remember(cell: Any) -> None:
    if is_used(cell):
        return
    layers, cells = _layer_classes(), cell_classes()
    states = [(cell, _shallow_state(cell))]
    # Inner cells note their own state, at their own first use.
    for count, found in enumerate(_reachable([vars(cell)], stop_at=(*_graph_classes(), *cells))):
        if count > MAX_SEARCHED:
            break
        if isinstance(found, layers) and not isinstance(found, cells):
            states.append((found, _shallow_state(found)))
    vars(cell)[_BEFORE_USE] = _BeforeUse(states)


def _shallow_state(layer: Any) -> Dict[str, Any]:
    """Building a layer appends to its lists and dicts, so those are copied now."""
    state = dict(vars(layer))
    for name, value in state.items():
        for container in (list, dict, set):
            if isinstance(value, container):
                tracked = type(value).__module__.startswith("tensorflow")  # such wrappers share their storage
                state[name] = container(value) if tracked else copy.copy(value)
    return state


def unbuilt_twin(cell: Any, memo: Dict[Any, Any]) -> Any:
    if not is_remembered(cell):
        raise RuntimeError(
            f"this {type(cell).__name__} was built before tf-cell-deepcopy saw it, so it cannot be copied without "
            "tying its weights. Import shims.auto before building the model, or copy the cell before building it."
        )
    states = [(layer, state) for layer, state in vars(cell)[_BEFORE_USE].states if id(layer) not in memo]
    for layer, _ in states:
        memo[id(layer)] = object.__new__(type(layer))
    for layer, state in states:
        for found in _reachable([state], stop_at=(*_graph_classes(), *cell_classes()), skip=memo):
            if isinstance(found, (*_graph_classes(), *_THREAD_STATE)):
                memo[id(found)] = found
        copied = {name: copy.deepcopy(value, memo) for name, value in state.items()}
        vars(memo[id(layer)]).update(
            copied, **({"_scope": copy.copy(state["_scope"])} if "_scope" in state else {})
        )
    return memo[id(cell)]


def pass_graph_objects_through(cell: Any, memo: Dict[Any, Any]) -> bool:
    """Enter the graph objects that the cell holds in the memo. True if an ordinary copy would trip on one."""
    graph_classes, tensors = (
        _graph_classes(),
        (*tf_classes("framework.ops", "Tensor"), *tf_classes("framework.tensor", "Tensor")),
    )
    values = list(vars(cell).values())
    if isinstance(cell, _layer_classes()):
        values = [v for k, v in vars(cell).items() if k not in _KEPT_BY_LAYERS and not isinstance(v, tensors)]
    found = _reachable(values, stop_at=(*graph_classes, *cell_classes()), skip=memo)
    held = [value for value in found if isinstance(value, graph_classes)]
    memo.update((id(value), value) for value in held)
    return any(isinstance(value, tensors) or hasattr(value, "op") for value in held)


def _reachable(roots: List[Any], stop_at: Tuple[type, ...], skip: Any = ()) -> Iterator[Any]:
    """The objects that a deep copy of the roots would come to, nearest first."""
    queue, seen = list(roots), set(skip)
    for value in queue:
        if id(value) not in seen and not isinstance(value, _NEVER_COPIED):
            seen.add(id(value))
            yield value
            if not isinstance(value, stop_at):
                queue += gc.get_referents(value)[:MAX_SEARCHED]
