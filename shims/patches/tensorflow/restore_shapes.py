"""Compares a checkpoint with the model before any variable changes."""

from typing import Any, Callable

import shims
from shims.patches.tensorflow import restore_partial
from shims.patches.tensorflow import restore_plans as plans
from shims.patches.tensorflow.assignment_maps import Assignments
from shims.patches.tensorflow.checkpoint_path import local_path
from shims.patches.tensorflow.misfit_errors import assignment_error, restore_error, wrap_restores
from shims.tables import Edits


@shims.patch(
    "tf-restore-shapes",
    framework="tensorflow",
    versions=">=1.0",
    symptoms=[
        "Assign requires shapes of both tensors to match",
        "Restoring from checkpoint failed. This is most likely due to",
        "Key ... not found in checkpoint",
        "doesn't match with shape of tensor ... from checkpoint reader",
        "Shape in shape_and_slice spec ... does not match the shape stored in checkpoint",
    ],
    cause="A vocabulary or class count differs from training, often through a stale cache or another data "
    "set's name. TensorFlow 1 names no variable and leaves the model half restored. TensorFlow 2 may put the "
    "wrong shape into the variable and raise nothing.",
    change="`Saver.restore` and `init_from_checkpoint` compare shapes before any variable changes. The error "
    "keeps its type and lists each mismatched or missing variable, the size that explains them, a scope "
    "prefix that would match, and the files that the sizes may come from.",
    limits="URLs, object-based checkpoints, and the shapes under `reshape=True` or `validate_shape=False` are "
    "left to TensorFlow, except that an imported graph keeps no trace of the latter on a resource "
    "variable: give it `shape=tf.TensorShape(None)`. Sizes are looked for in settings files up to 2 MB "
    "and vocabularies up to 32 MB, two folders deep, in the likeliest 200 files of each folder and 12 levels "
    "of JSON, for under a second.",
    before="InvalidArgumentError: Assign requires shapes of both tensors to match. lhs shape= [547,4] rhs "
    "shape= [847,4]",
    after="InvalidArgumentError: The checkpoint run/model.ckpt-20 does not fit the model. No variable was "
    "changed.\n"
    "  embed/table: [847, 4] in the checkpoint, [547, 4] in the model\n"
    "  head/bias: [847] in the checkpoint, [547] in the model\n"
    "One size explains the shapes: 847 in the checkpoint is 547 in the model.\n"
    "  The checkpoint's 847 may come from vocab_size in data/corpus-info.json\n"
    "  A cache beside it may be stale: data/cache.pkl",
    apis=[
        f"tensorflow.{v1}train.{name}"
        for v1 in ("", "compat.v1.")
        for name in ("Saver", "init_from_checkpoint")
    ],
    reference="`saver.py` and `checkpoint_utils.py` in `tensorflow/python/training`",
)
def restore_shapes(tensorflow: Any, edits: Edits) -> None:
    """A TensorFlow checkpoint that does not fit is reported by variable, before any is changed."""
    wrap_restores(edits, _restore, _init_from_checkpoint)
    if edits.release < (2, 9):
        edits.on_import("tensorflow.python.ops.resource_variable_ops", _note_unchecked_shapes)


def _note_unchecked_shapes(module: Any, edits: Edits) -> None:
    """Until 2.9 a resource variable kept no trace of `validate_shape=False`, which exempts it from the check."""

    def construct(original: Any, variable: Any, *args: Any, **kwargs: Any) -> None:
        original(variable, *args, **kwargs)
        if not kwargs.get("validate_shape", True):
            variable._validate_shape = False

    edits.wrap(module.ResourceVariable, "__init__", construct)


def _restore(edits: Edits, original: Callable[..., Any], saver: Any, sess: Any, save_path: Any) -> Any:
    if not restore_partial.in_force or plans.is_eager():
        misfit = plans.saver_misfit(saver, sess, plans.open_checkpoint(save_path))
        if misfit:
            raise restore_error(edits, misfit, local_path(save_path))
    return original(saver, sess, save_path)


def _init_from_checkpoint(
    edits: Edits, original: Callable[..., Any], ckpt_dir_or_file: Any, assignment_map: Any
) -> Any:
    if not restore_partial.in_force:
        assignments = Assignments(ckpt_dir_or_file, assignment_map)
        if assignments.misfit:
            raise assignment_error(edits, assignments)
    return original(ckpt_dir_or_file, assignment_map)
