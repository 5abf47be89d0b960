"""Traces the weights of a TensorFlow or Keras model, whose gradients cannot be seen from outside its graph."""

from typing import Any, List, Sequence

from shims.comparison.tracing import fingerprints
from shims.comparison.tracing.trace import Trace

# Adam turns the rounding of a gradient that should be zero into a whole step.
_NOISE = 0.02


def record_first(trace: Trace, names: Sequence[str], arrays: Sequence[Any], at: str, api: str) -> None:
    for index, (name, array) in enumerate(zip(names, arrays)):  # names vary between releases
        trace.add("weights", name, fingerprints.of(array), at, api=api, key=f"variable {index}")


def record_step(trace: Trace, name: str, before: Sequence[Any], after: Sequence[Any], at: str) -> None:
    changes: List[fingerprints.Fingerprint] = []
    rounding = 0.0
    for index, (old, new) in enumerate(zip(before, after)):
        if old.dtype.kind == "f":
            changes.append(fingerprints.of_array(new - old, index + 1))
            rounding += fingerprints.of_array(old)["floor"] ** 2
    floor = rounding**0.5 / 2 + _NOISE * fingerprints.length(changes)
    api = "keras.Model.fit" if name.startswith("Model.") else ""
    trace.add("step", name, [fingerprints.joined(changes, floor)] if changes else [], at, api=api)
    trace.steps += 1
