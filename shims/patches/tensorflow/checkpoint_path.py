"""Resolves the paths that TensorFlow's readers of name-based checkpoints are given.

One that cannot be resolved still goes to TensorFlow: it may exist on the session's server, and if not,
TensorFlow's failure gives the type of error to keep.
"""

import os
import re
import sys
from functools import partial
from typing import Any, Callable, Dict

import shims
from shims.support.checkpoints import state_file
from shims.support.checkpoints.resolver import CheckpointError, is_remote, resolve, restated
from shims.support.checkpoints.search import TENSORFLOW
from shims.support.module_views import is_tensorflows
from shims.tables import Edits, asking_frame


def local_path(path: object) -> str:
    """The path as text, or "" for a URL or anything else that is TensorFlow's own business."""
    text = os.fsdecode(path) if isinstance(path, (str, bytes, os.PathLike)) else ""
    return "" if is_remote(text) else text


def _resolvable(path: object) -> str:
    text = local_path(path)
    is_pattern = re.search(r"[*?\[]", text) and not os.path.lexists(text)
    return "" if is_pattern else text


def _meant(edits: Edits, path: object) -> str:
    """The prefix that the path stands for, or "" if it is one already or stands for none."""
    text = _resolvable(path)
    if not text or state_file.is_prefix(text):
        return ""
    try:
        prefix = resolve(text, (TENSORFLOW,)).stem
    except CheckpointError:
        return ""
    edits.tell(f"{text} is not a checkpoint's prefix; reading {prefix}")
    return prefix


def _explained(edits: Edits, path: object, read: Callable[[], Any]) -> Any:
    errors = sys.modules["tensorflow.python.framework.errors_impl"]
    try:
        return read()
    except (ValueError, errors.OpError) as error:
        problem = _problem_with(path)
        if not problem:
            raise
        edits.fired(problem)
        raise _restated(error, problem) from None


def _restated(error: Any, message: str) -> Exception:
    if isinstance(error, ValueError):
        return restated(error, message)
    code = [error.error_code] if type(error).__name__ == "OpError" else []  # its subclasses know theirs
    return type(error)(None, None, message, *code)


def _problem_with(path: object) -> str:
    try:
        if _resolvable(path):
            resolve(_resolvable(path), (TENSORFLOW,))
    except CheckpointError as problem:
        return str(problem)
    return ""


def _asked_by_tensorflow() -> bool:
    asking = asking_frame()
    return asking is None or is_tensorflows(asking.f_globals.get("__name__"))


def _restore(edits: Edits, original: Any, saver: Any, sess: Any, save_path: Any) -> Any:
    prefix = "" if saver._is_empty else _meant(edits, save_path)
    if prefix:  # from the top, so that the other patches of `restore` see the prefix, whatever their order
        return sys.modules[original.__module__].Saver.restore(saver, sess, prefix)
    return _explained(edits, save_path, lambda: original(saver, sess, save_path))


def _checkpoint_filename(edits: Edits, original: Any, ckpt_dir_or_file: Any) -> Any:
    found = original(ckpt_dir_or_file)
    return _meant(edits, found or ckpt_dir_or_file) or found


def _load_checkpoint(edits: Edits, original: Any, ckpt_dir_or_file: Any) -> Any:
    return _explained(edits, ckpt_dir_or_file, lambda: original(ckpt_dir_or_file))


def _new_reader(edits: Edits, original: Any, filepattern: Any) -> Any:
    # Keras opens a reader to learn from its failure that a path holds another format.
    if _asked_by_tensorflow():
        return original(filepattern)
    prefix = _meant(edits, filepattern) or filepattern
    return _explained(edits, prefix, lambda: original(prefix))


def _get_checkpoint_state(
    edits: Edits, original: Any, checkpoint_dir: Any, latest_filename: Any = None
) -> Any:
    state, folder = original(checkpoint_dir, latest_filename), local_path(checkpoint_dir)
    named = _resolvable(state.model_checkpoint_path) if state and folder else ""
    if named and not state_file.is_prefix(named):
        moved = state_file.locate(folder, os.path.abspath(named))
        if moved:
            edits.tell(f"the checkpoint file in {folder} names {named}, which is not there; reading {moved}")
            state.model_checkpoint_path = moved
            _move_history(state, folder)
    return state


def _move_history(state: Any, folder: str) -> None:
    if _asked_by_tensorflow():
        # A Saver fails on the other machine's paths, and would delete these copies as it saves new ones.
        for field in ("all_model_checkpoint_paths", "all_model_checkpoint_timestamps"):
            del getattr(state, field, [])[:]
        return
    for position, named in enumerate(state.all_model_checkpoint_paths):
        state.all_model_checkpoint_paths[position] = (
            state_file.locate(folder, os.path.abspath(named)) or named
        )


_STATE = {"get_checkpoint_state": _get_checkpoint_state}
_READER = {"NewCheckpointReader": _new_reader}
_PLACES: Dict[str, Dict[str, Any]] = {
    "tensorflow.python.training.saver": {"Saver.restore": _restore, **_STATE},
    "tensorflow.python.training.checkpoint_management": _STATE,
    "tensorflow.python.checkpoint.checkpoint_management": _STATE,
    # init_from_checkpoint, list_variables, load_variable and warm starts go through these two.
    "tensorflow.python.training.checkpoint_utils": {
        "_get_checkpoint_filename": _checkpoint_filename,
        "load_checkpoint": _load_checkpoint,
    },
    "tensorflow.python.pywrap_tensorflow_internal": _READER,
    "tensorflow.python.training.py_checkpoint_reader": _READER,
}


@shims.patch(
    "tf-checkpoint-path",
    framework="tensorflow",
    versions=">=1.0",
    symptoms=[
        "The passed save_path is not a valid checkpoint",
        "Unable to open table file ... perhaps your file is in a different file format",
        "Unsuccessful TensorSliceReader constructor: Failed to find any matching files for",
        "Couldn't find 'checkpoint' file or checkpoints in given directory",
        "Couldn't match files for checkpoint",
        "not found in checkpoint files ... .index",
    ],
    cause="A checkpoint is named by a prefix that is no file, so people pass its folder or one of its files. "
    "A folder's `checkpoint` file often holds a path from the machine that trained it.",
    change="A folder, an `.index`, a `.meta` or a data shard stands for the prefix, with a line on stderr. In "
    "a folder the `checkpoint` file decides, also when it names another machine's path; `latest_checkpoint` "
    "and managed sessions then find the copy too. Without that file, several checkpoints are an error that "
    "names them.",
    limits="URLs and patterns are left alone, and so is `tf.train.Checkpoint.restore`. A managed session that "
    "resumes from a moved folder deletes none of its checkpoints for `max_to_keep`. The search "
    "goes 6 folders deep and reads 20,000 entries. A `checkpoint` file may have 4 MB.",
    before="DataLossError: Unable to open table file run/model.ckpt-20.meta: Data loss: not an sstable (bad "
    "magic number): perhaps your file is in a different file format and you need to use a different restore "
    "operator?",
    after="shims: run/model.ckpt-20.meta is not a checkpoint's prefix; reading run/model.ckpt-20 "
    "[tf-checkpoint-path]",
    apis=[
        f"tensorflow.{version}train.{name}"
        for version in ("", "compat.v1.")
        for name in ("Saver", "init_from_checkpoint", "latest_checkpoint", "load_checkpoint")
    ],
    reference="`Saver.restore` in `tensorflow/python/training/saver.py`",
)
def checkpoint_path(tensorflow: Any, edits: Edits) -> None:
    """A folder, `.index`, `.meta` or data shard stands for a TensorFlow checkpoint's prefix."""
    for module in _PLACES:
        edits.on_import(module, partial(_wrap_readers, _PLACES[module]))


def _wrap_readers(wrappers: Dict[str, Any], module: Any, edits: Edits) -> None:
    """Only where they are defined, and in place, since TensorFlow's module wrappers hide their aliases."""
    for place, wrapper in wrappers.items():
        top, _, method = place.partition(".")
        found = vars(module).get(top)
        if getattr(found, "__module__", None) == module.__name__:
            edits.wrap(
                found if method else module, method or top, partial(wrapper, edits), in_place=not method
            )
