"""Mixed precision only approximates full precision, so here nothing is cast or scaled."""

import contextlib
from typing import Any, Dict, Iterator, Optional

_LEVELS = ("O0", "O1", "O2", "O3")


def initialize(
    models: Any,
    optimizers: Any = None,
    enabled: bool = True,
    opt_level: str = "O1",
    *args: Any,
    **options: Any,
) -> Any:
    if enabled and opt_level not in _LEVELS:
        raise RuntimeError(f"opt_level is {opt_level!r}, not one of {', '.join(_LEVELS)} (with the letter O)")
    return models if optimizers is None else (models, optimizers)


@contextlib.contextmanager
def scale_loss(loss: Any, optimizers: Any, *args: Any, **options: Any) -> Iterator[Any]:
    yield loss


@contextlib.contextmanager
def disable_casts() -> Iterator[None]:
    yield


def master_params(optimizer: Any) -> Iterator[Any]:
    return (parameter for group in optimizer.param_groups for parameter in group["params"])


def state_dict(destination: Optional[Dict[str, Any]] = None) -> Dict[str, Any]:
    """The loss scalers, of which there are none."""
    return {} if destination is None else destination


def load_state_dict(state_dict: Dict[str, Any]) -> None:
    unexpected = [key for key in state_dict if "loss_scaler" not in key]
    if unexpected:
        raise RuntimeError(f"this is no state of amp: it has the keys {unexpected}")


def float_function(function: Any) -> Any:
    return function


def register_float_function(module: Any, name: str) -> None:
    if not hasattr(module, name):
        raise ValueError(f"{module} has no function {name}")


half_function = promote_function = float_function
register_half_function = register_promote_function = register_float_function
