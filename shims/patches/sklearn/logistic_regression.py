import threading
from typing import Any

from shims.patches.sklearn.kept_parameters import keep, kept
from shims.patches.sklearn.removed_defaults import NEEDS_PARAMETERS, keeping
from shims.tables import DECLINED, Call, Default, Edits, Meaning, Retry, table

CONSTRUCTOR = "sklearn.linear_model:LogisticRegression.__init__"
_running = threading.local()

table(
    "sklearn-logistic-solver",
    "sklearn",
    [
        Meaning(
            "sklearn.linear_model:{LogisticRegression,LogisticRegressionCV}.__init__",
            keeping("multi_class", "ovr"),
        ),
        Default(CONSTRUCTOR, "solver", "liblinear"),
    ],
    changed="0.22",
    summary="Logistic regression fits each class against the rest, with liblinear",
    symptoms=["Solver lbfgs supports only 'l2' or", "Solver 'lbfgs' supports only 'l2'"],
    limits=NEEDS_PARAMETERS,
)


def many_classes(call: Call, model: Any, *args: Any, **kwargs: Any) -> Any:
    if kept(model, "multi_class") is not None:
        return DECLINED
    call.fired("liblinear fits each class against the rest")
    model.multi_class = "auto"
    keep(model, "multi_class")
    return call.again(model, *args, **kwargs)


table(
    "sklearn-liblinear",
    "sklearn",
    [
        Retry(
            "sklearn.linear_model:{LogisticRegression,LogisticRegressionCV}.fit",
            ValueError,
            "The 'liblinear' solver does not support multiclass classification",
            many_classes,
            "1.8",
            through="sklearn",
        )
    ],
    changed="1.8",
    summary="Logistic regression with liblinear on more than two classes",
    cause="scikit-learn 1.8 confined liblinear to two classes.",
    change="It fits each class against the rest.",
    limits="It needs sklearn-parameters.",
)


def with_penalty(call: Call, model: Any, *args: Any, **kwargs: Any) -> None:
    if args or kwargs.get("l1_ratio"):  # the penalty by position, or today's way to choose it
        return call(model, *args, **kwargs)
    return keeping("penalty", "l2")(call, model, *args, **kwargs)


table(
    "sklearn-logistic-penalty",
    "sklearn",
    [Meaning(CONSTRUCTOR, with_penalty)],
    changed="1.8",
    summary="The `penalty` of logistic regression reads as l2",
    limits=NEEDS_PARAMETERS,
)


def with_strength(call: Call, model: Any, *args: Any, **kwargs: Any) -> None:
    if not {"alpha", "C"} & set(kwargs):
        call.fired("LogisticRegression(C=1.0)")
        kwargs["C"] = 1.0
    call(model, *args, **kwargs)


table(
    "sklearn-logistic-attributes",
    "sklearn",
    [
        Default("sklearn.linear_model:LogisticRegressionCV.__init__", "use_legacy_attributes", True),
        Meaning(CONSTRUCTOR, with_strength),
    ],
    changed="1.10",
    summary="Logistic regression has a `C`, or a `C_` for each class after cross-validation",
)


class _Optimizers:
    """Stands for scipy.optimize inside the module of logistic regression."""

    def __init__(self, optimize: Any) -> None:
        self._optimize = optimize

    def __getattr__(self, name: str) -> Any:
        return getattr(self._optimize, name)

    def minimize(self, mean_loss: Any, start: Any, **settings: Any) -> Any:
        if not getattr(_running, "by_the_sum", False):
            return self._optimize.minimize(mean_loss, start, **settings)
        X, _, weights = settings["args"][:3]
        total = X.shape[0] if weights is None else weights.sum()

        def summed_loss(*args: Any) -> Any:
            loss, gradient = mean_loss(*args)
            return loss * total, gradient * total

        # These two were left at SciPy's defaults.
        options = {
            key: value for key, value in settings.pop("options").items() if key not in ("ftol", "maxls")
        }
        return self._optimize.minimize(summed_loss, start, options=options, **settings)


def replace_optimizers(sklearn: Any, edits: Edits) -> None:
    edits.on_import(
        "sklearn.linear_model._logistic",
        lambda module, edits: edits.set(module, "optimize", _Optimizers(module.optimize)),
    )


def stopping_by_the_sum(call: Call, *args: Any, **kwargs: Any) -> Any:
    call.fired("lbfgs minimises the sum of the losses")
    _running.by_the_sum = True
    try:
        return call(*args, **kwargs)
    finally:
        _running.by_the_sum = False


table(
    "sklearn-logistic-stopping",
    "sklearn",
    [
        Meaning(
            "sklearn.linear_model._logistic:_logistic_regression_path",
            stopping_by_the_sum,
            through="sklearn",
            when=lambda args, kwargs: kwargs.get("solver") == "lbfgs",
            public="sklearn.linear_model.LogisticRegression",
        )
    ],
    function=replace_optimizers,
    changed="1.4",
    summary="The lbfgs solver of logistic regression stops where it did",
    cause="scikit-learn 1.4 minimises the mean of the losses, not their sum, so the same `tol` stops it earlier.",
)
