"""Fine-tuning from a checkpoint whose head does not fit."""

from typing import Any, Callable, Dict, List

import shims
from shims.patches.tensorflow import restore_plans as plans
from shims.patches.tensorflow.assignment_maps import Assignments, whole_shape
from shims.patches.tensorflow.checkpoint_path import local_path
from shims.patches.tensorflow.misfit_errors import assignment_error, restore_error, wrap_restores
from shims.support.shapes.report import Misfit, fits
from shims.tables import Edits

#: Not empty while the patch is on, so that `tf-restore-shapes` lets a mismatch through to it.
in_force: List[Edits] = []


@shims.patch(
    "tf-restore-partial",
    framework="tensorflow",
    versions=">=1.4",
    kind="opt-in",
    cause="A checkpoint was trained with another vocabulary or head, and the rest of it is still wanted.",
    change="`Saver.restore` and `init_from_checkpoint` restore the variables that fit, and list the others "
    "on stderr. Those keep their values, or get their initial ones if they had none. The graph is not "
    "changed, so managed sessions work too. A checkpoint of which nothing fits is still an error.",
    limits="The variables that were left are untrained, so the model's output means nothing until they are "
    "trained. A `Saver` under eager execution, URLs and object-based checkpoints are not covered.",
    before="InvalidArgumentError: Assign requires shapes of both tensors to match. lhs shape= [547] rhs "
    "shape= [847]",
    after="shims: restored 2 of 3 variables from run/model.ckpt-20, and left as initialised: head/bias: [847] "
    "in the checkpoint, [547] in the model [tf-restore-partial]",
    reference="`Saver.restore` in `tensorflow/python/training/saver.py`",
)
def restore_partial(tensorflow: Any, edits: Edits) -> None:
    """Restore the variables of a TensorFlow checkpoint that fit, and list the rest."""
    wrap_restores(edits, _restore, _init_from_checkpoint)
    in_force.append(edits)
    edits.on_undo(lambda: in_force.remove(edits))


MAX_LISTED = 20


def _restore(edits: Edits, original: Callable[..., Any], saver: Any, sess: Any, save_path: Any) -> Any:
    reader = None if plans.is_eager() else plans.open_checkpoint(save_path)
    misfit = plans.saver_misfit(saver, sess, reader)
    if reader is None or not misfit:
        return original(saver, sess, save_path)
    left = {*misfit.missing, *misfit.mismatched}
    steps = plans.steps_of(saver, sess.graph)
    fitting = [step for step in steps if step.reads and not any(read.name in left for read in step.reads)]
    if not fitting:
        raise restore_error(edits, misfit, local_path(save_path))
    # One RestoreV2 reads all the variables and fails on any, so its outputs are fed instead.
    reads = [read for step in fitting for read in step.reads]
    _check_types(edits, reads, reader.get_variable_to_dtype_map())
    values = {read.tensor: read.value(reader) for read in reads}
    sess.run([step.op for step in fitting], values)
    unset = {step.op.inputs[0].op for step in set(steps).difference(fitting) if step.reads}
    for variable in plans.variables_of(saver, sess.graph):
        if plans.variable_op(variable) in unset:
            _initialise_if_needed(sess, variable)
    return _tell(edits, misfit, local_path(save_path))


def _check_types(edits: Edits, reads: List[plans.Read], types: Dict[str, Any]) -> None:
    """Feeding would convert a value in silence, where a restore refuses it."""
    for read in reads:
        saved, wanted = types[read.name], read.tensor.dtype.base_dtype
        if saved != wanted:
            message = f"{read.name} is {saved.name} in the checkpoint and {wanted.name} in the model"
            edits.fired(message)
            raise plans.tf_module("framework.errors_impl").InvalidArgumentError(None, None, message)


def _initialise_if_needed(sess: Any, variable: Any) -> None:
    """Managed sessions run no initialiser after a restore, and their graph takes no new op to ask with."""
    errors = plans.tf_module("framework.errors_impl")
    try:
        sess.run(variable)
    except (errors.FailedPreconditionError, errors.NotFoundError):
        sess.run(variable.initializer)


def _init_from_checkpoint(
    edits: Edits, original: Callable[..., Any], ckpt_dir_or_file: Any, assignment_map: Any
) -> Any:
    assignments = Assignments(ckpt_dir_or_file, assignment_map)
    if not assignments.misfit:
        return original(ckpt_dir_or_file, assignment_map)
    saved = assignments.misfit.saved
    waiting = [
        pair for pair in assignments.pairs if pair[0] in saved and fits(whole_shape(pair[1]), saved[pair[0]])
    ]
    if not waiting:
        raise assignment_error(edits, assignments)
    while waiting:  # a map holds a saved name once, but two scopes may be given the same one
        batch = dict(waiting)
        original(ckpt_dir_or_file, batch)
        waiting = [(name, target) for name, target in waiting if batch[name] is not target]
    return _tell(edits, assignments.misfit, assignments.path)


def _tell(edits: Edits, misfit: Misfit, path: str) -> None:
    left = [misfit.describe(name) for name in sorted(misfit.mismatched) + sorted(misfit.missing)]
    for line in left[MAX_LISTED:]:
        edits.fired(f"left as initialised: {line}")
    more = f"; and {len(left) - MAX_LISTED} more, which the audit log names" if len(left) > MAX_LISTED else ""
    restored = f"restored {len(misfit.wanted) - len(left)} of {len(misfit.wanted)} variables from {path}"
    edits.tell(f"{restored}, and left as initialised: {'; '.join(left[:MAX_LISTED])}{more}")
