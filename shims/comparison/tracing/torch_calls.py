"""Traces torch: each batch from a loader, the first weights, each module's input and output, and the loss."""

import sys
import weakref
from typing import Any, Dict, List, Optional, Tuple

from shims.comparison.tracing import fingerprints
from shims.comparison.tracing.torch_steps import Steps
from shims.comparison.tracing.trace import LOSS_ROUNDING, Trace
from shims.core.edits import Edits

_CONTAINERS = ("torch.nn.modules.container", "torch.nn.parallel")


class Labels:
    """What is known of each module or parameter. It keeps none alive, and never asks one whether it is equal."""

    def __init__(self) -> None:
        self._known: Dict[int, Tuple[Any, Dict[str, Any]]] = {}

    def __call__(self, owner: Any) -> Dict[str, Any]:
        key = id(owner)
        if key not in self._known:
            self._known[key] = weakref.ref(owner, lambda _: self._known.pop(key, None)), {}
        return self._known[key][1]


def install(torch: Any, edits: Edits, trace: Trace) -> None:
    Calls(torch, edits, trace)


class Calls:
    def __init__(self, torch: Any, edits: Edits, trace: Trace) -> None:
        self._torch, self._trace = torch, trace
        self._labels = Labels()
        self._running: List[Any] = []
        #: True from the output of a module that is adrift to the next layer's input.
        self._is_adrift = False
        self._steps = Steps(torch, edits, trace, self._labels, self._to_array)
        edits.wrap(torch.nn.Module, "__init__", self._made)
        edits.wrap(torch.nn.Module, "__call__", self._called)
        edits.on_import("torch.utils.data.dataloader", self._watch_loaders)

    def _to_array(self, value: Any) -> Any:
        if not isinstance(value, self._torch.Tensor):
            return None
        try:
            value = value.detach().cpu()
            if value.is_sparse:
                value = value.coalesce()._values()
            return (value.float() if "bfloat" in str(value.dtype) else value).numpy()
        except (RuntimeError, TypeError, ValueError):  # it holds no numbers, as on the meta device
            return None

    def _watch_loaders(self, module: Any, edits: Edits) -> None:
        def started(original: Any, loader: Any) -> Any:
            with self._trace.silence():
                iterator = original(loader)
            self._labels(iterator).update(self._data_set(loader.dataset))
            return iterator

        edits.wrap(module.DataLoader, "__iter__", started)
        for name, kind in list(vars(module).items()):
            if name.endswith("DataLoaderIter") and "__next__" in vars(kind):
                has_alias = vars(kind).get("next") is vars(kind)["__next__"]
                for method in ["__next__"] + ["next"] * has_alias:
                    edits.wrap(kind, method, self._next_batch)

    def _data_set(self, data: Any) -> Dict[str, str]:
        while type(data).__name__ == "Subset":
            data = data.dataset
        method = getattr(type(data), "__iter__", None) or getattr(type(data), "__getitem__", None)
        code = getattr(method, "__code__", None)
        is_own = code is not None and self._trace.is_projects(code.co_filename)
        made = self._trace.place(code.co_filename, code.co_firstlineno) if code and is_own else ""
        return {"name": type(data).__name__, "made": made}

    def _next_batch(self, original: Any, iterator: Any) -> Any:
        trace = self._trace
        if not trace.is_on():
            return original(iterator)
        with trace.silence():
            batch = original(iterator)
        trace.stop_if_done()
        if trace.is_detailed:
            label = self._labels(iterator)
            values = fingerprints.of(batch, self._to_array, with_numbers=True)
            details = {"made": label.get("made", ""), "api": "torch.utils.data.DataLoader"}
            trace.add("batch", label.get("name", "a loader"), values, trace.line(), **details)
        return batch

    def _made(self, original: Any, module: Any, *args: Any, **kwargs: Any) -> None:
        original(module, *args, **kwargs)
        frame = sys._getframe(1)
        # A class's own call of `super().__init__` says less than the line that made the object.
        while frame.f_back and (
            not self._trace.is_projects(frame.f_code.co_filename)
            or (frame.f_code.co_name == "__init__" and frame.f_locals.get("self") is module)
        ):
            frame = frame.f_back
        if self._trace.is_projects(frame.f_code.co_filename):
            self._labels(module)["made"] = self._trace.place(frame.f_code.co_filename, frame.f_lineno)

    def _called(_calls, _original: Any, _module: Any, *args: Any, **kwargs: Any) -> Any:
        """The first names are unusual, since a module may take any keyword."""
        details = _calls._begin(_module, args, kwargs)
        if details is None:
            return _original(_module, *args, **kwargs)
        _calls._running.append(_module)
        try:
            output = _original(_module, *args, **kwargs)
        finally:
            _calls._running.pop()
        _calls._end(_module, output, details)
        return output

    def _begin(self, module: Any, args: Tuple[Any, ...], kwargs: Dict[str, Any]) -> Optional[Dict[str, Any]]:
        trace = self._trace
        if not trace.is_on() or self._torch._C._get_tracing_state():
            return None
        if not self._running:
            trace.stop_if_done()
            self._meet(module)
        elif _is_torchs(module) and _is_torchs(self._running[-1]):
            return None  # what torch's own layers are made of varies between releases
        label = self._labels(module)
        details: Dict[str, Any] = {
            "name": label.get("name") or type(module).__name__,
            "at": trace.line() if trace.is_detailed else "",
            "made": label.get("made", ""),
            "api": _api(module),
        }
        if trace.is_detailed:
            values = fingerprints.of((args, kwargs), self._to_array)
            trace.add("input", values=values, is_adrift=self._is_adrift, is_result=False, **details)
        self._is_adrift &= bool(module._modules)
        return details

    def _end(self, module: Any, output: Any, details: Dict[str, Any]) -> None:
        self._is_adrift |= details["name"] in self._steps.adrift
        if self._trace.is_detailed:
            values = fingerprints.of(output, self._to_array)
            if details["api"].endswith("Loss"):
                values = [dict(each, floor=max(each["floor"], LOSS_ROUNDING)) for each in values]
            is_result = not self._running
            self._trace.add(
                "output", values=values, is_adrift=self._is_adrift, is_result=is_result, **details
            )
        if not self._running and not module.training and self._labels(module).get("has_weights"):
            self._steps.model_answered()

    def _meet(self, model: Any) -> None:
        """Name the parts of a model that is called for the first time, and record its weights."""
        if "name" in self._labels(model):
            return
        at = self._trace.line()
        for path, module in model.named_modules(prefix=type(model).__name__):
            label = self._labels(module)
            label.setdefault("name", path)
            for name, tensor in [*module._parameters.items(), *module._buffers.items()]:
                if tensor is not None and "name" not in self._labels(tensor):
                    self._labels(tensor).update(
                        name=f"{path}.{name}", made=label.get("made", ""), api=_api(module)
                    )
                    self._labels(model)["has_weights"] = True
                    values = fingerprints.of(tensor, self._to_array)
                    self._trace.add("weights", values=values, at=at, **self._labels(tensor))


def _is_torchs(module: Any) -> bool:
    home = type(module).__module__
    return home.startswith("torch.") and not home.startswith(_CONTAINERS)


def _api(module: Any) -> str:
    """The public name of the module's class, if it is one of torch's layers or derives from one."""
    kinds = [kind for kind in type(module).__mro__ if kind.__module__.startswith("torch.nn.")]
    return "torch.nn." + kinds[0].__name__ if len(kinds) > 1 else ""
