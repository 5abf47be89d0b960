"""The epochs and the shuffling of stochastic gradient descent."""

from typing import Any

from shims.tables import Call, Meaning, table


def five_epochs(call: Call, model: Any, *args: Any, **kwargs: Any) -> None:
    if "tol" not in kwargs or kwargs.get("max_iter") is None:
        tolerance = kwargs.setdefault("tol", None)
        kwargs["max_iter"] = kwargs.get("max_iter") or (5 if tolerance is None else 1000)
        call.fired(f"{type(model).__name__}(max_iter={kwargs['max_iter']}, tol={tolerance})")
    call(model, *args, **kwargs)


table(
    "sklearn-sgd-epochs",
    "sklearn",
    [Meaning("sklearn.linear_model:{Perceptron,SGDClassifier,SGDRegressor}.__init__", five_epochs)],
    changed="0.21",
    summary="Stochastic gradient descent runs five epochs, with no test for convergence",
)


def with_one_seed(call: Call, model: Any, *args: Any, **kwargs: Any) -> Any:
    """Every class was shuffled by the first number that the estimator's seed gave."""
    import numpy as np
    from sklearn.utils import check_random_state

    if model.shuffle:
        call.fired("shuffled by the old seed")
    seed = check_random_state(model.random_state).randint(np.iinfo(np.int32).max)

    class SameSeed(np.random.RandomState):
        def randint(self, *args: Any, **kwargs: Any) -> Any:
            return seed

    return call(model, *args, **{**kwargs, "random_state": SameSeed(seed)})


table(
    "sklearn-sgd-seeding",
    "sklearn",
    [
        Meaning(
            f"sklearn.linear_model.{module}:fit_binary",
            with_one_seed,
            through="sklearn",
            versions=versions,
            public="sklearn.linear_model.SGDClassifier",
        )
        for module, versions in (("stochastic_gradient", "<0.22"), ("_stochastic_gradient", ">=0.22"))
    ],
    changed="0.21",
    summary="A seed gives the classifiers of stochastic gradient descent the same order of samples",
)
