"""How the standalone Keras took losses and metrics that a program added to a model by itself."""

from typing import Any, List

import shims
from shims.patches.keras import source, standalone
from shims.tables import Edits


@shims.patch(
    "keras-standalone-losses",
    **standalone.UNTIL_2_4,
    symptoms=["object has no attribute 'metrics_tensors'"],
    apis=["keras.Model.add_loss", "keras.Model.metrics_tensors"],
    cause="The standalone Keras kept what `add_loss` got in a list, took losses and outputs of any shape, "
    "and until 2.2 "
    "reported what a program appended to `metrics_tensors` and `metrics_names`.",
    change="These work again, and so does emptying `model._losses`.",
    limits=standalone.LIMITS + " Only in graph mode.",
)
def standalone_losses(keras: Any, edits: Edits) -> None:
    """`add_loss` and `metrics_tensors` of the standalone Keras."""
    source.when_loaded(edits, _keep_losses_in_a_list)
    source.when_loaded(edits, _report_appended_tensors)


def _keep_losses_in_a_list(edits: Edits) -> None:
    import tensorflow.compat.v1 as tf

    functional, losses_utils = source.modules("engine.functional utils.losses_utils")

    def applies() -> bool:
        return standalone.in_use() and not tf.executing_eagerly_outside_functions()

    def add_loss(original: Any, model: Any, loss: Any) -> None:
        """Today each of the loss's ops becomes a layer of the model."""
        if not applies():
            return original(model, loss)
        edits.fired("add_loss adds no layers")
        model._losses.append(loss)

    def before_adding(original: Any, losses: Any) -> Any:
        losses = original(losses)
        if applies() and not all(loss.shape.rank == 0 for loss in losses) and len(losses) > 1:
            edits.fired("losses of several shapes are added")
            return [sum(losses[1:], losses[0])]
        return losses

    def align(original: Any, y_pred: Any, y_true: Any = None, sample_weight: Any = None) -> Any:
        """An output that is already the loss has no last axis to compare with the target's."""
        if y_true is None or sample_weight is not None or y_pred.shape.rank != 0 or not applies():
            return original(y_pred, y_true, sample_weight)
        edits.fired("a scalar output")
        return y_pred, y_true

    edits.wrap(losses_utils, "squeeze_or_expand_dimensions", align)
    edits.wrap(functional.Functional, "_graph_network_add_loss", add_loss)
    edits.wrap(losses_utils, "cast_losses_to_common_dtype", before_adding)


class _Fetched:
    """A tensor of many values is returned as it is."""

    def __init__(self, tensor: Any) -> None:
        self._call_result = tensor

    def reset_state(self) -> None:
        """It has none."""


def _as_metric(tensor: Any, model: Any) -> Any:
    import tensorflow.compat.v1 as tf

    if tensor.shape.rank is not None and tensor.shape.num_elements() != 1:
        return _Fetched(tensor)
    mean = source.module("metrics").Mean()
    mean(tf.reduce_mean(tensor), sample_weight=tf.shape(model.inputs[0])[0])
    return mean


def _report_appended_tensors(edits: Edits) -> None:
    model_class = source.module("engine.training_v1").Model
    computed_names = model_class.metrics_names.fget

    def compile(original: Any, model: Any, *args: Any, **kwargs: Any) -> None:
        vars(model).pop("_shims_names", None)
        original(model, *args, **kwargs)
        if standalone.before_2_3 and standalone.in_use():
            vars(model).update(metrics_tensors=[], _shims_metrics=[], _shims_names=computed_names(model))

    def metrics(original: Any, model: Any) -> List[Any]:
        made = vars(model).get("_shims_metrics", [])
        for tensor in list(vars(model).get("metrics_tensors", ()))[len(made) :]:
            edits.fired("reports a tensor in metrics_tensors")
            with tensor.graph.as_default():
                made.append(_as_metric(tensor, model))
        return [*original(model), *made]

    names = property(
        lambda model: vars(model).get("_shims_names") or computed_names(model),
        lambda model, names: vars(model).update(_shims_names=list(names)),
    )
    edits.wrap(model_class, "compile", compile)
    edits.wrap(model_class, "_get_training_eval_metrics", metrics)
    edits.set(model_class, "metrics_names", names)
