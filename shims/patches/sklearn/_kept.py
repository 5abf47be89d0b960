"""Lets an estimator keep parameters that its class no longer has."""

from contextlib import contextmanager

from shims import UnsupportedError
from shims.core.hook import hidden_from_warnings
from shims.core.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from shims.core.edits import Edits

#: The attribute that lists the names of an estimator's kept parameters.
KEPT = "_old_parameters"
_by_class: "dict[str, dict[str, Parameter]]" = {}
_old_names: "set[str]" = set()
# Parameters whose effect cannot be had today, with the values that asked for none.
_HARMLESS_VALUES = {
    "min_impurity_split": (None, 0, 1e-7),
    "pass_y": (False, "deprecated"),
    "square_distances": (True, "deprecated"),
}


class Parameter:
    """A removed parameter. It is called to adapt the constructor."""

    def __init__(self, owner: str, old: str, new: str, removed: str) -> None:
        self.owner, self.old, self.new, self.removed = owner, old, new, removed
        _by_class.setdefault(owner, {})[old] = self
        _old_names.add(old)

    def __call__(*args: "Any", **kwargs: "Any") -> None:
        self, construct, estimator = args[:3]
        value = kwargs.pop(self.old)
        self.check(value)
        if self.new and not (value is None and self.new in kwargs):
            if self.old == "dissimilarity" and isinstance(kwargs.get("metric"), bool):
                kwargs["metric_mds"] = kwargs["metric"]
            kwargs[self.new] = value
        self.store(estimator, value)  # first, so that no old default is put in its place
        construct(*args[2:], **kwargs)

    def check(self, value: object) -> None:
        if self.old in _HARMLESS_VALUES and value not in _HARMLESS_VALUES[self.old]:
            raise UnsupportedError(
                f"{self.owner}({self.old}={value!r}) was removed in scikit-learn {self.removed}, and no "
                "parameter of today gives the same model"
            )

    def store(self, estimator: "Any", value: object) -> None:
        setattr(estimator, self.old, value)
        if not self.new:
            keep(estimator, self.old)


def keep(estimator: "Any", name: str) -> None:
    setattr(estimator, KEPT, tuple(sorted({*vars(estimator).get(KEPT, ()), name})))


def removed_from(cls: type, version: str) -> "dict[str, Parameter]":
    from shims.core.versions import release

    bases = [base.__name__ for base in reversed(cls.__mro__) if base.__module__.startswith("sklearn.")]
    parameters = {old: parameter for base in bases for old, parameter in _by_class.get(base, {}).items()}
    return {old: p for old, p in parameters.items() if release(p.removed) <= release(version)}


def kept(estimator: "Any", name: str, default: "Any" = None) -> "Any":
    state = vars(estimator)
    return state.get(name, default) if name in state.get(KEPT, ()) else default


@contextmanager
def using(estimator: "Any", **values: "Any") -> "Iterator[None]":
    """Other values for some attributes, during one call."""
    before = {name: getattr(estimator, name) for name in values}
    vars(estimator).update(values)
    try:
        yield
    finally:
        vars(estimator).update(before)


@hidden_from_warnings
def get_params(original: "Any", estimator: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    params = original(estimator, *args, **kwargs)
    names = getattr(estimator, "__dict__", {}).get(KEPT)
    # A subclass with a constructor of its own lists its parameters there.
    if names and type(estimator).__init__.__module__.startswith("sklearn."):
        params.update({name: getattr(estimator, name) for name in names})
    return params


@hidden_from_warnings
def set_params(edits: "Edits", original: "Any", estimator: "Any", params: "dict[str, Any]") -> "Any":
    if not any(key.partition("__")[0] in _old_names for key in params):
        return original(estimator, **params)
    removed = removed_from(type(estimator), edits.version)
    own = estimator._get_param_names()
    current = {}
    for key, value in params.items():
        name, separator, inner = key.partition("__")
        parameter = removed.get(name)
        if parameter is not None:
            edits.fired(f"{parameter.owner}.set_params({name}=...)", parameter.removed)
            if not inner:
                parameter.check(value)
                parameter.store(estimator, value)
                if parameter.new:
                    setattr(estimator, parameter.new, value)
            if name not in own:
                if not inner:
                    continue
                key = parameter.new + separator + inner
        current[key] = value
    return original(estimator, **current)


class Effect(Row):
    """An estimator with kept parameters calls `target(original, estimator, ...)` for the method at `place`."""

    def __init__(self, place: str, target: str) -> None:
        self.place, self.target = place, target

    def install(self, owner: "Any", name: str, edits: "Edits") -> None:
        @hidden_from_warnings
        def call(*args: "Any", **kwargs: "Any") -> "Any":
            if KEPT in vars(args[1]):
                return self.resolve(self.target)(*args, **kwargs)
            return args[0](*args[1:], **kwargs)

        edits.wrap(owner, name, call)
