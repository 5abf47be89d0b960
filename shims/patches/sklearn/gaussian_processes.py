from typing import Any

from shims.patches.sklearn.kept_parameters import using
from shims.tables import Call, Meaning, table

REGRESSOR = "sklearn.gaussian_process.GaussianProcessRegressor"
FIT = "sklearn.gaussian_process:GaussianProcessRegressor.fit"


def only_centred(call: Call, model: Any, X: Any, y: Any) -> Any:
    import numpy as np

    if not model.normalize_y:
        return call(model, X, y)
    call.fired("centred the targets, and did not scale them")
    mean = np.asarray(y).mean(axis=0)
    with using(model, normalize_y=False):
        call(model, X, np.asarray(y) - mean)
    model._y_train_mean = mean
    return model


table(
    "sklearn-process-scaling",
    "sklearn",
    [Meaning(FIT, only_centred, through="sklearn")],
    changed="0.23",
    summary="`GaussianProcessRegressor(normalize_y=True)` only subtracts the mean",
    apis=[REGRESSOR + "(normalize_y=)"],
)


def fixed_kernel(call: Call, model: Any, X: Any, y: Any) -> Any:
    if model.kernel is not None:
        return call(model, X, y)
    call.fired("left the default kernel as it is")
    with using(model, optimizer=None):
        return call(model, X, y)


table(
    "sklearn-process-kernel",
    "sklearn",
    [Meaning(FIT, fixed_kernel, through="sklearn")],
    changed="1.9",
    summary="The default kernel of `GaussianProcessRegressor` is not tuned",
    apis=[REGRESSOR + "(!kernel)"],
)
