"""Fine-tuning from a checkpoint whose head does not fit."""

import shims
from shims.support.deferred_wrappers import wrap_where_defined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_PLACES = {
    "tensorflow.python.training.saver": {"Saver.restore": "restore"},
    "tensorflow.python.training.checkpoint_utils": {"init_from_checkpoint": "init_from_checkpoint"},
}
#: Not empty while the patch is on, so that `tf-restore-shapes` lets a mismatch through to it.
in_force: "list[Edits]" = []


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
def restore_partial(tensorflow: "Any", edits: "Edits") -> None:
    """Restore the variables of a TensorFlow checkpoint that fit, and list the rest."""
    wrap_where_defined(edits, _PLACES, f"{__package__}._partial_restores")
    in_force.append(edits)
    edits.on_undo(lambda: in_force.remove(edits))
