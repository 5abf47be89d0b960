"""Traces a Keras model: its data, its first weights, each batch's loss and step, and its answers."""

import functools
import inspect
import re
import weakref
from importlib import import_module
from typing import Any, Dict, List, Optional

from shims.comparison.tracing import fingerprints, variables
from shims.comparison.tracing.trace import Trace
from shims.core.edits import Edits

_FITS = ("fit", "fit_generator")
_ANSWERS = ("train_on_batch", "test_on_batch", "predict_on_batch", "predict", "evaluate")

_met: "weakref.WeakSet[Any]" = weakref.WeakSet()


def install(module: Any, edits: Edits, trace: Trace) -> None:
    model = vars(module).get("TensorFlowTrainer") or vars(module).get("Trainer") or module.Model
    package = re.split(r"\.(?:engine|backend)\.", module.__name__)[0]
    for name in (*_FITS, *_ANSWERS):
        if name in vars(model):
            edits.wrap(model, name, functools.partial(_traced, trace, package, name))


def _traced(
    trace: Trace, package: str, method: str, original: Any, model: Any, *args: Any, **kwargs: Any
) -> Any:
    if not trace.is_on():
        return original(model, *args, **kwargs)
    trace.stop_if_done()
    at, name = trace.line(), "Model." + method
    data = [*args[:2], *(kwargs[key] for key in ("x", "y") if key in kwargs)]
    trace.add("batch", name, fingerprints.of(data), at)
    if method in _FITS:
        arguments = _with_callback(original, [model, *args], kwargs, _callback(trace, package, at))
        with trace.silence():
            return original(*arguments, **kwargs)
    with trace.silence():
        before = _weights(trace, model, at, again=method == "train_on_batch")
        result = original(model, *args, **kwargs)
        trace.add("output", name, fingerprints.of(_as_numbers(result), with_numbers=True), at, is_result=True)
        if method == "train_on_batch":
            trace.add_loss(_as_numbers(result)[0], at)
            variables.record_step(trace, name, before, _weights(trace, model, at), at)
    return result


def _as_numbers(result: Any) -> Any:
    """Releases differ in whether a loss is a Python or a NumPy number."""
    parts = (
        list(result.values())
        if isinstance(result, dict)
        else result
        if isinstance(result, list)
        else [result]
    )
    return [
        each if getattr(each, "ndim", 0) or not hasattr(each, "__float__") else float(each) for each in parts
    ]


def _weights(trace: Trace, model: Any, at: str, again: bool = True) -> List[Any]:
    is_built = getattr(model, "built", True) and trace.is_detailed
    arrays: List[Any] = model.get_weights() if is_built and (again or model not in _met) else []
    if arrays and model not in _met:
        _met.add(model)
        names = [f"weight {index} {list(array.shape)}" for index, array in enumerate(arrays)]
        variables.record_first(trace, names, arrays, at, "keras.initializers")
    return arrays


def _with_callback(original: Any, arguments: List[Any], kwargs: Dict[str, Any], callback: Any) -> List[Any]:
    names = list(inspect.signature(original).parameters)
    position = names.index("callbacks") if "callbacks" in names else len(arguments)
    if position < len(arguments):
        arguments[position] = [*(arguments[position] or ()), callback]
    else:
        kwargs["callbacks"] = [*(kwargs.get("callbacks") or ()), callback]
    return arguments


def _callback(trace: Trace, package: str, at: str) -> Any:
    class Batches(import_module(package + ".callbacks").Callback):  # type: ignore[misc]
        def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
            self.total = self.seen = 0.0

        def on_batch_begin(self, batch: int, logs: Any = None) -> None:
            trace.stop_if_done()
            self.before = _weights(trace, self.model, at)

        def on_batch_end(self, batch: int, logs: Optional[Dict[str, Any]] = None) -> None:
            loss, size = float((logs or {}).get("loss", 0)), (logs or {}).get("size")
            if size:  # this batch's own loss, where later releases give the epoch's mean so far
                self.total, self.seen = self.total + loss * size, self.seen + size
                loss = self.total / self.seen
            trace.add_loss(loss, at)
            variables.record_step(trace, "Model.fit", self.before, _weights(trace, self.model, at), at)

    return Batches()
