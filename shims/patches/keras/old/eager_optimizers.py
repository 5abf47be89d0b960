"""The optimizers of Keras 2.3 in eager mode: those of `tf.keras`, with their old defaults and clipping."""

from importlib import import_module
from typing import Any, Dict

from shims.patches.keras import source

legacy: Any = import_module(f"{source.package()}.optimizers.legacy")


class _BuiltIn:
    old_defaults: Dict[str, float] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        if "clipnorm" in kwargs:
            kwargs["global_clipnorm"] = kwargs.pop("clipnorm") or None
        if "lr" in kwargs:
            kwargs["learning_rate"] = kwargs.pop("lr")
        for name, value in self.old_defaults.items():
            if not (args and name == "learning_rate"):
                kwargs.setdefault(name, value)
        super().__init__(*args, **kwargs)

    def _transform_gradients(self: Any, grads_and_vars: Any) -> Any:
        """By norm first, where `tf.keras` clips by value first."""
        return self._clipvalue_fn(self._global_clipnorm_fn(grads_and_vars))


class SGD(_BuiltIn, legacy.SGD):
    pass


class RMSprop(_BuiltIn, legacy.RMSprop):
    pass


class Adam(_BuiltIn, legacy.Adam):
    pass


class Adagrad(_BuiltIn, legacy.Adagrad):
    old_defaults = {"learning_rate": 0.01, "initial_accumulator_value": 0.0}


class Adadelta(_BuiltIn, legacy.Adadelta):
    old_defaults = {"learning_rate": 1.0}


class Adamax(_BuiltIn, legacy.Adamax):
    old_defaults = {"learning_rate": 0.002}


class Nadam(_BuiltIn, legacy.Nadam):
    old_defaults = {"learning_rate": 0.002}
