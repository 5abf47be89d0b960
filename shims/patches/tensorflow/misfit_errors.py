"""Where a checkpoint that does not fit is caught, and the type of error that TensorFlow has for each fault."""

from functools import partial
from typing import Any

from shims.patches.tensorflow import restore_plans as plans
from shims.patches.tensorflow.assignment_maps import Assignments
from shims.support.shapes.report import Misfit
from shims.tables import Edits


def restore_error(edits: Edits, misfit: Misfit, path: str) -> Exception:
    edits.fired(misfit.summary(path))
    errors, report = plans.tf_module("framework.errors_impl"), misfit.report(path)
    if misfit.missing:
        return errors.NotFoundError(None, None, report)
    return ValueError(report) if plans.is_eager() else errors.InvalidArgumentError(None, None, report)


def assignment_error(edits: Edits, assignments: Assignments) -> Exception:
    edits.fired(assignments.misfit.summary(assignments.path))
    return ValueError(assignments.misfit.report(assignments.path))


def wrap_restores(edits: Edits, restore: Any, init_from_checkpoint: Any) -> None:
    """The two ways in which a name-based checkpoint reaches a graph's variables."""
    edits.on_import(
        "tensorflow.python.training.saver",
        lambda saver, edits: edits.wrap(saver.Saver, "restore", partial(restore, edits)),
    )
    edits.on_import(
        "tensorflow.python.training.checkpoint_utils",
        lambda module, edits: edits.wrap(
            module, "init_from_checkpoint", partial(init_from_checkpoint, edits), in_place=True
        ),
    )
