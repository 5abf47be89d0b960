import warnings
from typing import Any, List, Optional

import numpy as np
import paddle
from paddle.base import core, framework

from .._operators import is_paddle_1, refuse

__all__ = ["Layer"]
# Their first argument is a word in 1.8 too.
_BY_WORD = ("PRelu", "MSELoss", "L1Loss")


class Layer(paddle.nn.Layer):
    """Today's class, without what it has gained or changed since Paddle 1."""

    def __new__(cls, *args: Any, **kwargs: Any) -> "Layer":
        is_ours = cls.__init__.__module__.startswith(__package__ + "._")
        if (
            is_ours
            and isinstance(args[0] if args else kwargs.get("name_scope"), str)
            and cls.__name__ not in _BY_WORD
        ):
            refuse(
                f"{cls.__name__}(name_scope, ...)", "it is the form before Paddle 1.7, which is not rebuilt"
            )
        return super().__new__(cls)

    def __init__(self, name_scope: Optional[str] = None, dtype: Any = "float32") -> None:
        super().__init__(name_scope, dtype)

    def __setattr__(self, name: str, value: Any) -> None:
        is_member = isinstance(value, (paddle.nn.Layer, framework.EagerParamBase, framework.Parameter))
        if (
            isinstance(value, core.eager.Tensor)
            and not is_member
            and name not in vars(self).get("_parameters", ())
        ):
            object.__setattr__(self, name, value)  # today it is a buffer, which only a tensor can replace
            return
        super().__setattr__(name, value)
        if hasattr(paddle.nn.Layer, name) and (is_member or name in vars(self)):
            object.__setattr__(self, name, value)  # a newer method, such as `to` or `apply`, would hide it

    def train(self) -> None:
        self._switch(True)

    def eval(self) -> None:
        self._switch(False)

    def _switch(self, training: bool) -> None:
        """Each sublayer is asked in turn, so one that overrides `train` can stay frozen."""
        if framework.in_dygraph_mode():
            framework._dygraph_tracer()._train_mode = training
        self.training = training
        for layer in self._sub_layers.values():
            if layer is not None:
                layer.train() if training else layer.eval()

    def sublayers(self, include_sublayers: bool = True, include_self: bool = False) -> List[Any]:
        return super().sublayers(include_self) if include_sublayers else []

    def set_dict(
        self, stat_dict: Any, include_sublayers: bool = True, use_structured_name: bool = True
    ) -> None:
        """A parameter that is missing or has another shape is an error. Today it is skipped."""
        own = {key if use_structured_name else one.name: one for key, one in self.state_dict().items()}
        missing = [key for key in own if key not in stat_dict]
        if missing:
            raise RuntimeError(f"Parameter not found: the state lacks {', '.join(missing)}")
        for key, parameter in own.items():
            parameter.set_value(np.asarray(stat_dict[key]))
        unused = [key for key in stat_dict if key not in own]
        if unused:
            warnings.warn(f"The layer has no place for {', '.join(unused)}", stacklevel=2)

    load_dict = set_dict


if not is_paddle_1():
    globals()["Layer"] = paddle.nn.Layer
