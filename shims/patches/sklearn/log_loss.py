from typing import Any, Dict

from shims.tables import Call, Meaning, table


def _clipped(probabilities: Any, eps: float) -> Any:
    """Probabilities were clipped, and each row was scaled to sum to one."""
    import numpy as np

    clipped = np.clip(np.asarray(probabilities, dtype=float), eps, 1 - eps)
    return (
        clipped / clipped.sum(axis=1, keepdims=True)
        if clipped.ndim == 2 and clipped.shape[1] > 1
        else clipped
    )


def with_eps(call: Call, y_true: Any, y_pred: Any, *args: Any, eps: Any, **kwargs: Any) -> Any:
    return call(y_true, y_pred if eps == "auto" else _clipped(y_pred, eps), *args, **kwargs)


def clipped_log_loss(call: Call, y_true: Any, y_pred: Any, **kwargs: Any) -> Any:
    import numpy as np

    clipped = _clipped(y_pred, 1e-15)
    if not np.allclose(clipped, y_pred, rtol=1e-6, atol=0):
        call.fired("log_loss(eps=1e-15)")
    return call(y_true, clipped, **kwargs)


def has_default_eps(args: Any, kwargs: Dict[str, Any]) -> bool:
    return "eps" not in kwargs and len(args) + ("y_true" in kwargs) + ("y_pred" in kwargs) == 2


table(
    "sklearn-log-loss",
    "sklearn",
    [Meaning("sklearn.metrics:log_loss", clipped_log_loss, when=has_default_eps, in_place=True)],
    changed="1.2",
    summary="`log_loss` clips at 1e-15 and scales each row to sum to one",
)
