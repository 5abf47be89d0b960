"""Decides what the deep copy of a TensorFlow 1 RNN cell is: a copy, the cell itself, or an unbuilt twin."""

import copy
import functools
import sys
import types
from typing import Any, Dict, Iterator

import shims
from shims.patches.tensorflow import cell_state
from shims.patches.tensorflow.cell_state import tf_attribute
from shims.tables import Edits, is_shims_frame

ALWAYS_SHARED = "_shims_always_shared"


@shims.patch(
    "tf-cell-deepcopy",
    framework="tensorflow",
    versions=">=1.1",
    symptoms=[
        "seq2seq ... deepcopy ... can't pickle _thread.RLock objects",
        "seq2seq ... deepcopy ... can't pickle _thread.lock objects",
        "deepcopy(cell) ... can't pickle",
        "deepcopy ... cannot pickle 'SymbolicTensor' object",
        "Attempt to reuse RNNCell",
    ],
    cause="`legacy_seq2seq` deep-copies the cell for its encoder. A cell that was used, or that holds a "
    "placeholder, leads to the graph, whose lock cannot be copied.",
    change="An unused cell is copied, with its graph objects passed through. A used cell is passed through. "
    "Where that would tie weights (in a reusing variable scope, or for the encoder of a `*seq2seq*` function) "
    "the copy is an unbuilt twin, which finds its own variables by name.",
    limits="A `__deepcopy__` of your own wins. A twin needs the patch to be on before the cell's first use. "
    "Eager execution is left alone. For checkpoints trained with the forum's `return self` fix, use "
    "tf-cell-share.",
    before="TypeError: can't pickle _thread.RLock objects",
    after="The model builds, with the variables and the loss of a model with one bucket.",
    apis=["tensorflow.contrib.legacy_seq2seq"],
    reference="https://github.com/tensorflow/tensorflow/issues/11157",
)
def cell_deepcopy(tf: Any, edits: Edits) -> None:
    """RNN cells can be deep-copied, and encoder and decoder keep their own weights"""
    cell_state.for_each_base(edits, _make_copyable)
    if edits.release < (1, 2):
        edits.on_import("tensorflow.contrib.rnn.python.ops.core_rnn_cell_impl", _let_scopes_reuse)


def _make_copyable(base: Any, edits: Edits) -> None:
    _note_first_use(base, edits)
    edits.wrap(base, "__deepcopy__", functools.partial(_deepcopy, edits), absent=_plain_deepcopy)


def _deepcopy(edits: Edits, original: Any, cell: Any, memo: Dict[Any, Any]) -> Any:
    if getattr(cell, ALWAYS_SHARED, False) or _is_eager() or _is_users(original):
        return original(cell, memo)
    name = type(cell).__name__
    if not cell_state.is_used(cell):
        if cell_state.pass_graph_objects_through(cell, memo):
            edits.fired(f"copied a {name}, with its graph objects passed through")
        return original(cell, memo)
    if not (_is_reusing() or _is_copied_for_an_encoder()):
        edits.fired(f"passed a used {name} through")
        return cell
    edits.fired(f"made an unbuilt twin of a used {name}")
    return cell_state.unbuilt_twin(cell, memo)


def _let_scopes_reuse(cells: Any, edits: Edits) -> None:
    """Only 1.1 refuses a new cell, such as a twin, the variables of a scope that asks for reuse."""

    def checked_scope(original: Any, cell: Any, scope: Any, reuse: Any = None, **kwargs: Any) -> Any:
        if reuse is None and "_scope" not in vars(cell) and _is_reusing():
            edits.fired(f"let a new {type(cell).__name__} reuse the variables of its scope")
            reuse = True
        return original(cell, scope, reuse, **kwargs)

    edits.wrap(cells, "_checked_scope", checked_scope)


def _is_reusing() -> bool:
    return bool(tf_attribute("ops.variable_scope", "get_variable_scope")().reuse)


def _is_users(deepcopy: Any) -> bool:
    """Whether the user had set a `__deepcopy__` on the base class itself."""
    return not str(getattr(deepcopy, "__module__", "")).startswith(
        ("tensorflow", "keras.", "tf_keras.", "shims.")
    )


def _is_eager() -> bool:
    executing_eagerly = tf_attribute("framework.ops", "executing_eagerly_outside_functions") or tf_attribute(
        "eager.context", "executing_eagerly"
    )
    return bool(executing_eagerly and executing_eagerly())


def _is_copied_for_an_encoder() -> bool:
    """By the function's name, since many projects carry their own copy of seq2seq.py."""
    frame: Any = sys._getframe()
    while frame is not None:
        module, function = frame.f_globals.get("__name__"), frame.f_code.co_name
        if "seq2seq" in function or not (
            module == "copy" or function == "__deepcopy__" or is_shims_frame(frame)
        ):
            return "seq2seq" in function
        frame = frame.f_back
    return False


def _plain_deepcopy(cell: Any, memo: Dict[Any, Any]) -> Any:
    """What `copy` does where, as in 1.1, a cell has no `__deepcopy__`."""
    result = memo[id(cell)] = object.__new__(type(cell))
    vars(result).update(copy.deepcopy(vars(cell), memo))
    return result


def _note_first_use(base: Any, edits: Edits) -> None:
    """Wrappers and many subclasses define `__call__` anew and never reach the base's, so each is wrapped."""

    def call(original: Any, cell: Any, *args: Any, **kwargs: Any) -> Any:
        if not cell_state.is_remembered(cell) and not _is_eager():
            cell_state.remember(cell)
        return original(cell, *args, **kwargs)

    def wrap(cls: type) -> None:
        if edits.active and isinstance(vars(cls).get("__call__"), types.FunctionType):
            edits.wrap(cls, "__call__", call)

    def init_subclass(*args: Any, **kwargs: object) -> None:
        super(base, args[0]).__init_subclass__(**kwargs)
        wrap(args[0])

    for cls in set(_with_subclasses(base)):
        wrap(cls)
    edits.set(base, "__init_subclass__", classmethod(init_subclass))


def _with_subclasses(cls: Any) -> Iterator[type]:
    yield cls
    for subclass in cls.__subclasses__():
        yield from _with_subclasses(subclass)
