"""Traces TensorFlow's `Session.run`: what is fed, what is fetched, and the variables around a training step."""

import re
import sys
import weakref
from typing import Any, Dict, List, Tuple

from shims.comparison.tracing import fingerprints, variables
from shims.comparison.tracing.trace import Trace
from shims.core import age
from shims.core.edits import Edits

_GRADIENT = re.compile(r"(^|/)(gradients(_\d+)?|gradient_tape)/")
_WRITE = re.compile("Apply|Assign|Scatter")
# These pass on a program's own call.
_PASSING = (
    ".client.session",
    ".framework.ops",
    ".framework.tensor",
    ".training.monitored_session",
    ".variables",
)


def install(module: Any, edits: Edits, trace: Trace) -> None:
    edits.wrap(module.BaseSession, "run", Sessions(trace).run)


class Sessions:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._met: "weakref.WeakSet[Any]" = weakref.WeakSet()
        self._trains: "weakref.WeakKeyDictionary[Any, Dict[str, bool]]" = weakref.WeakKeyDictionary()

    def run(
        self, original: Any, session: Any, fetches: Any, feed_dict: Any = None, *args: Any, **kwargs: Any
    ) -> Any:
        trace = self._trace
        if not trace.is_on():
            return original(session, fetches, feed_dict, *args, **kwargs)
        is_training = any(self._is_training(session.graph, each) for each in _flat(fetches))
        is_programs = _is_the_programs_call()
        if not (is_training or is_programs):
            return original(session, fetches, feed_dict, *args, **kwargs)
        if is_training or feed_dict:
            trace.stop_if_done()
        at = trace.line()
        weights = session.graph.get_collection("trainable_variables") * (is_training and trace.is_detailed)
        before = original(session, weights)
        if is_training and session.graph not in self._met:
            self._met.add(session.graph)
            names = [weight.name.split(":")[0] for weight in weights]
            variables.record_first(trace, names, before, at, "tensorflow.set_random_seed")
        if is_programs and feed_dict:
            trace.add(
                "batch", "Session.run", fingerprints.of(list(feed_dict.values()), with_numbers=True), at
            )
        result = original(session, fetches, feed_dict, *args, **kwargs)
        # A monitored session adds its hooks' fetches to the program's.
        own = result["caller"] if isinstance(result, dict) and "caller" in result else result
        if is_programs:
            trace.add("output", "Session.run", fingerprints.of(own), at, is_result=True)
        if is_training:
            scalars = [
                each for each in _flat(own) if getattr(each, "size", 0) == 1 and each.dtype.kind == "f"
            ]
            if scalars:
                trace.add_loss(float(scalars[0].reshape(-1)[0]), at)
            variables.record_step(trace, "Session.run", before, original(session, weights), at)
        return result

    def _is_training(self, graph: Any, fetch: Any) -> bool:
        """Whether it takes a gradient and writes a variable."""
        try:
            element = graph.as_graph_element(fetch)
        except (TypeError, ValueError, KeyError):  # the session will say what is wrong with it
            return False
        known = self._trains.setdefault(graph, {})
        if element.name not in known:
            reached = _ancestors(getattr(element, "op", element))
            known[element.name] = any(_GRADIENT.search(name) for name, _ in reached) and any(
                _WRITE.search(kind) for _, kind in reached
            )
        return known[element.name]


def _ancestors(operation: Any) -> List[Tuple[str, str]]:
    reached, pending = {operation.name: operation.type}, [operation]
    while pending:
        operation = pending.pop()
        for each in [*(tensor.op for tensor in operation.inputs), *operation.control_inputs]:
            if each.name not in reached:
                reached[each.name] = each.type
                pending.append(each)
    return list(reached.items())


def _flat(value: Any) -> List[Any]:
    if isinstance(value, (dict, list, tuple)):
        return [
            leaf for each in (value.values() if isinstance(value, dict) else value) for leaf in _flat(each)
        ]
    return [value]


def _is_the_programs_call() -> bool:
    """What a library runs for itself, as when it saves or initializes, varies between releases."""
    frame: Any = sys._getframe(1)
    while frame is not None:
        source = age.source_of(frame)
        is_served = source.role == age.PATCH and ".old." in source.module
        if is_served or (source.role >= age.LIBRARY and not source.module.endswith(_PASSING)):
            return source.role == age.OTHER and not source.top.startswith("tensorflow")
        frame = frame.f_back
    return False
