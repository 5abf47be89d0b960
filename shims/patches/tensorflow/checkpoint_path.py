"""TensorFlow's readers of name-based checkpoints, and the modules that hold them in one release or another."""

import shims
from shims.support.deferred_wrappers import wrap_where_defined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_STATE = {"get_checkpoint_state": "get_checkpoint_state"}
_READER = {"NewCheckpointReader": "new_reader"}
_PLACES = {
    "tensorflow.python.training.saver": {"Saver.restore": "restore", **_STATE},
    "tensorflow.python.training.checkpoint_management": _STATE,
    "tensorflow.python.checkpoint.checkpoint_management": _STATE,
    # init_from_checkpoint, list_variables, load_variable and warm starts go through these two.
    "tensorflow.python.training.checkpoint_utils": {
        "_get_checkpoint_filename": "checkpoint_filename",
        "load_checkpoint": "load_checkpoint",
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
def checkpoint_path(tensorflow: "Any", edits: "Edits") -> None:
    """A folder, `.index`, `.meta` or data shard stands for a TensorFlow checkpoint's prefix."""
    wrap_where_defined(edits, _PLACES, f"{__package__}._checkpoint_paths")
