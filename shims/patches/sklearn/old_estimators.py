"""Estimators that follow only the old conventions."""

from typing import Any

from shims.tables import DECLINED, Call, Edits, Retry, asking_frame, table, would_die, written_before


def without_base_class(call: Call, estimator: Any) -> Any:
    from sklearn import utils

    from shims.patches.sklearn.old.tags import follow_declarations, is_old_style

    methods = "fit", "predict", "transform", "predict_proba"
    if not is_old_style(type(estimator)) or not any(hasattr(type(estimator), name) for name in methods):
        return DECLINED
    call.fired(f"built the tags of {type(estimator).__name__}")
    tags = utils.Tags(estimator_type=None, target_tags=utils.TargetTags(required=False))
    follow_declarations(estimator, tags)
    return tags


def without_classes(
    call: Call,
    estimator: Any,
    X: Any,
    response_method: Any,
    pos_label: Any = None,
    return_response_method_used: bool = False,
) -> Any:
    from sklearn.utils.validation import _check_response_method

    from shims.patches.sklearn.old.tags import is_old_style, last_step

    if not is_old_style(type(last_step(estimator))):
        return DECLINED
    call.fired(f"{type(estimator).__name__} has no classes_")
    method = _check_response_method(estimator, response_method)
    response = method(X)
    if method.__name__ == "predict_proba" and response.ndim == 2 and response.shape[1] == 2:
        response = response[:, 1]
    return (response, pos_label, method.__name__)[: 3 if return_response_method_used else 2]


def _unset_parameter(estimator: Any, name: str) -> Any:
    """A parameter that scikit-learn's own code asks for, and that an old subclass's constructor never set."""
    import inspect

    from shims.patches.sklearn.old.tags import is_built_in, is_old_style

    asking = asking_frame()
    if asking is None or not asking.f_globals.get("__name__", "").startswith("sklearn."):
        return None
    if not is_old_style(type(estimator)) or name in inspect.signature(type(estimator).__init__).parameters:
        return None
    base: Any = next(base for base in type(estimator).__mro__ if is_built_in(base))
    parameter = inspect.signature(base.__init__).parameters.get(name)
    return None if parameter is None or parameter.default is parameter.empty else parameter


def serve_new_attributes(sklearn: Any, edits: Edits) -> None:
    def is_needed() -> bool:
        return written_before("sklearn", edits.version) or would_die(AttributeError)

    def get_attribute(original: Any, estimator: Any, name: str) -> Any:
        if name == "estimator_" and "base_estimator_" in vars(estimator) and is_needed():
            edits.fired(f"{type(estimator).__name__}.estimator_ is its base_estimator_")
            return estimator.base_estimator_
        if name[-1:] != "_" and name[:1] != "_" and not type(estimator).__module__.startswith("sklearn."):
            parameter = _unset_parameter(estimator, name)
            if parameter is not None and is_needed():
                edits.fired(f"{type(estimator).__name__}.{name} has its default")
                return parameter.default
        return original(estimator, name)

    def missing(estimator: Any, name: str) -> Any:
        later = getattr(super(sklearn.base.BaseEstimator, estimator), "__getattr__", None)
        return later(name) if later else estimator.__getattribute__(name)

    def allow_setting(module: Any, edits: Edits) -> None:
        def store(ensemble: Any, member: Any) -> None:
            edits.fired(f"{type(ensemble).__name__} sets its base_estimator_")
            is_property = "estimator_" in vars(module.BaseEnsemble)  # in the first releases of 1.2
            setattr(ensemble, "_estimator" if is_property else "estimator_", member)

        edits.set(module.BaseEnsemble, "base_estimator_", module.BaseEnsemble.base_estimator_.setter(store))

    if (1, 2) <= edits.release < (1, 4):  # it is a read-only property there
        edits.on_import("sklearn.ensemble._base", allow_setting)
    edits.on_import(
        "sklearn.base",
        lambda base, edits: edits.wrap(base.BaseEstimator, "__getattr__", get_attribute, absent=missing),
    )


table(
    "sklearn-old-estimators",
    "sklearn",
    [
        Retry(
            "sklearn.utils._tags:get_tags",
            AttributeError,
            "object has no attribute '__sklearn_tags__'",
            without_base_class,
            "1.7",
            through="sklearn",
        ),
        Retry(
            "sklearn.utils._response:_get_response_values",
            AttributeError,
            "object has no attribute 'classes_'",
            without_classes,
            "1.3",
            through="sklearn",
        ),
    ],
    versions=">=1.0",
    function=serve_new_attributes,
    summary="Estimators that only follow the old conventions work in pipelines and searches",
    cause="scikit-learn now demands `__sklearn_tags__` of every estimator, and `classes_` of a classifier.",
    change="Missing tags are built from `_estimator_type`, the mixins, `_more_tags` and `_pairwise`, so a "
    "classifier still gets stratified folds. An old classifier needs no `classes_`. "
    "A subclass that does not call its base's constructor gets the defaults of the parameters that it lacks, "
    "and its `base_estimator_` serves as `estimator_`.",
)


def stateless_last_step(call: Call, pipeline: Any, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.sklearn.old.tags import is_old_style, last_step

    last = last_step(pipeline)
    if last is pipeline or not is_old_style(type(last)):
        return DECLINED
    call.fired(f"{type(last).__name__} need not show that it is fitted")
    return None


table(
    "sklearn-stateless-last-step",
    "sklearn",
    [
        Retry(
            "sklearn.pipeline:check_is_fitted",
            ValueError,
            "This Pipeline instance is not fitted yet",
            stateless_last_step,
            "1.8",
            through="sklearn",
        )
    ],
    changed="1.8",
    summary="A pipeline does not ask a last step of your own whether it is fitted",
    cause="scikit-learn 1.8 takes a last step with no attribute that ends in an underscore for unfitted.",
    limits="As before 1.8, such a pipeline then runs even if `fit` was never called.",
)
