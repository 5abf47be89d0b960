"""The old default of a parameter that may have been removed since."""

from typing import Any, Callable

from shims.patches.sklearn.kept_parameters import KEPT, removed_from
from shims.tables import Call

NEEDS_PARAMETERS = "It needs sklearn-parameters, which gives the removed parameter its effect."


def keeping(name: str, value: object) -> Callable[..., None]:
    """The meaning of a constructor that had this default. The estimator keeps the parameter if it is gone."""

    def construct(call: Call, model: Any, *args: Any, **kwargs: Any) -> None:
        if name in kwargs or name in vars(model).get(KEPT, ()):
            return call(model, *args, **kwargs)
        call.fired(f"{type(model).__name__}({name}={value!r})")
        parameter = removed_from(type(model), call.release).get(name)
        if parameter is None:
            return call(model, *args, **kwargs, **{name: value})
        # A subclass may have set its own value already.
        parameter.store(model, vars(model).get(name, value))
        return call(model, *args, **kwargs)

    return construct
