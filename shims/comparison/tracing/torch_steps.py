"""Traces torch's training: the loss, each gradient, and what each optimizer step does to the weights."""

from typing import Any, Callable, Dict, List, Set, Tuple

from shims.comparison.tracing import fingerprints
from shims.comparison.tracing.trace import Trace
from shims.core.edits import Edits

# A gradient that is this small beside the whole is rounding, as for a bias in front of a batch norm.
_NEGLIGIBLE = 1e-5


class Steps:
    """A step is one of an optimizer. In a program with none, it is a backward pass or a model's answer."""

    def __init__(
        self,
        torch: Any,
        edits: Edits,
        trace: Trace,
        labels: Callable[[Any], Dict[str, Any]],
        to_array: fingerprints.ToArray,
    ) -> None:
        self._edits, self._trace, self._labels, self._to_array = edits, trace, labels, to_array
        self._optimizers: Set[type] = set()
        self._backward_at = ""
        self._is_stepping = False
        #: The modules with a parameter whose gradient is only rounding. Adam moves it by chance, to no effect.
        self.adrift: Set[str] = set()
        edits.wrap(torch.Tensor, "backward", self._backward)
        edits.wrap(torch.optim.Optimizer, "__init__", self._made)

    def model_answered(self) -> None:
        self._trace.steps += not self._optimizers

    def _backward(self, original: Any, loss: Any, *args: Any, **kwargs: Any) -> Any:
        if not self._trace.is_on():
            return original(loss, *args, **kwargs)
        self._trace.stop_if_done()
        self._backward_at = self._trace.line()
        array = self._to_array(loss) if loss.numel() == 1 else None
        if array is not None:
            self._trace.add_loss(float(array.reshape(-1)[0]), self._backward_at)
        result = original(loss, *args, **kwargs)
        self.model_answered()
        return result

    def _made(self, original: Any, optimizer: Any, *args: Any, **kwargs: Any) -> None:
        original(optimizer, *args, **kwargs)
        kind = type(optimizer)
        self._labels(optimizer)["made"] = self._trace.line()
        if not self._optimizers:
            self._trace.steps = 0
        if kind not in self._optimizers:
            self._optimizers.add(kind)
            self._edits.wrap(kind, "step", self._step)

    def _step(self, original: Any, optimizer: Any, *args: Any, **kwargs: Any) -> Any:
        trace = self._trace
        if self._is_stepping or not trace.is_on():  # a subclass or a wrapper calls another's
            return original(optimizer, *args, **kwargs)
        trace.stop_if_done()
        before: List[Tuple[Any, Any, Any]] = []
        closure = args[0] if args else kwargs.get("closure")

        def recording() -> Any:
            loss = closure()  # type: ignore[misc]
            before[:] = before or self._gradients(optimizer)
            return loss

        if not callable(closure):
            before += self._gradients(optimizer)
        elif args:
            args = (recording, *args[1:])
        else:
            kwargs["closure"] = recording
        rates = sorted({f"{float(group['lr']):.6g}" for group in optimizer.param_groups if group.get("lr")})
        self._is_stepping = True
        try:
            result = original(optimizer, *args, **kwargs)
        finally:
            self._is_stepping = False
        kind = type(optimizer)
        details = {
            "made": self._labels(optimizer).get("made", ""),
            "api": "torch.optim." + kind.__name__ if kind.__module__.startswith("torch.") else "",
            "rate": ", ".join(rates[:3]),
        }
        trace.add("step", kind.__name__, self._update(before), trace.line(), **details)
        trace.steps += 1
        return result

    def _gradients(self, optimizer: Any) -> List[Tuple[Any, Any, Any]]:
        """Records them, last layer first. Returns each parameter with its value and its gradient's size."""
        if not self._trace.is_detailed:
            return []
        parameters = [each for group in optimizer.param_groups for each in group["params"]]
        found, before = [], []
        for index, parameter in enumerate(parameters):
            gradient = parameter.grad
            gradient = gradient.to_dense() if gradient is not None and gradient.is_sparse else gradient
            array, value, label = self._to_array(gradient), self._to_array(parameter), self._labels(parameter)
            if value is not None and "name" not in label:
                made = self._labels(optimizer).get("made", "")
                label.update(name=f"parameter {index} of {type(optimizer).__name__}", made=made)
                self._trace.add("weights", values=[fingerprints.of_array(value)], at=made, **label)
            if array is not None and value is not None and array.any():
                found.append((label, fingerprints.of_array(array)))
                before.append((parameter, value.copy(), abs(array)))
        floor = _NEGLIGIBLE * fingerprints.length([each for _, each in found])
        for label, each in reversed(found):
            if each["norm"] < floor:
                self.adrift.add(label["name"].rpartition(".")[0])
            self._trace.add("gradient", values=[dict(each, floor=floor)], at=self._backward_at, **label)
        return before

    def _update(self, before: List[Tuple[Any, Any, Any]]) -> List[fingerprints.Fingerprint]:
        """Each change counts by the size of its gradient, since Adam turns a gradient's rounding into a whole step."""
        changes, floor = [], 0.0
        for index, (parameter, value, weight) in enumerate(before):
            changes.append(fingerprints.of_array((self._to_array(parameter) - value) * weight, index + 1))
            floor += fingerprints.of_array(value * weight)["floor"] ** 2
        return [fingerprints.joined(changes, floor**0.5 / 2)] if changes else []
