"""Translates between the old ways in which an estimator described itself, and today's tags."""

from typing import Any, Dict, Optional

from sklearn import utils

from shims.tables import is_old_module

MIXINS = {
    "ClassifierMixin": "classifier",
    "ClusterMixin": "clusterer",
    "DensityMixin": "density_estimator",
    "OutlierMixin": "outlier_detector",
    "RegressorMixin": "regressor",
}
# The old name of a tag, and the group and field that hold it today.
FIELDS = {
    "allow_nan": ("input_tags", "allow_nan"),
    "multilabel": ("classifier_tags", "multi_label"),
    "multioutput": ("target_tags", "multi_output"),
    "no_validation": ("", "no_validation"),
    "non_deterministic": ("", "non_deterministic"),
    "pairwise": ("input_tags", "pairwise"),
    "requires_fit": ("", "requires_fit"),
    "requires_positive_X": ("input_tags", "positive_only"),
    "requires_positive_y": ("target_tags", "positive_only"),
    "requires_y": ("target_tags", "required"),
}


def is_built_in(cls: type) -> bool:
    return cls.__module__.startswith("sklearn.") and ".tests." not in cls.__module__


def is_old_style(cls: type) -> bool:
    """Whether the class comes from old code, and knows nothing of today's tags."""
    own = [base for base in cls.__mro__ if not is_built_in(base)]
    knows_tags = any("__sklearn_tags__" in vars(base) for base in own)
    return not (is_built_in(cls) or knows_tags) and is_old_module(cls.__module__)


def declared_type(cls: type) -> Optional[str]:
    return next((MIXINS[b.__name__] for b in cls.__mro__ if is_built_in(b) and b.__name__ in MIXINS), None)


def _declared(estimator: Any, name: str) -> Any:
    """An attribute of the estimator's own, not one that shims serves."""
    try:
        return object.__getattribute__(estimator, name)
    except AttributeError:
        return None


def _declared_tags(estimator: Any) -> Dict[str, Any]:
    tags: Dict[str, Any] = {}
    for base in reversed(type(estimator).__mro__):
        if "_more_tags" in vars(base):
            tags.update(vars(base)["_more_tags"](estimator))
    return tags


def follow_declarations(estimator: Any, tags: Any) -> bool:
    """Change the tags to what the estimator declares. True if that differs from what they said."""
    declared, changed = _declared_tags(estimator), False
    kind = _declared(estimator, "_estimator_type") or tags.estimator_type or declared_type(type(estimator))
    if kind != tags.estimator_type:
        tags.estimator_type, changed = kind, True
    if kind == "classifier":
        tags.classifier_tags = tags.classifier_tags or utils.ClassifierTags()
    if kind == "regressor":
        tags.regressor_tags = tags.regressor_tags or utils.RegressorTags()
    if hasattr(type(estimator), "transform"):
        tags.transformer_tags = tags.transformer_tags or utils.TransformerTags()
    if _declared(estimator, "_pairwise"):
        declared["pairwise"] = True
    if declared.get("stateless"):
        declared["requires_fit"] = False
    for name, (group, field) in FIELDS.items():
        holder = getattr(tags, group) if group else tags
        if name in declared and holder is not None and getattr(holder, field) != declared[name]:
            setattr(holder, field, declared[name])
            changed = True
    return changed


def old_style_tags(estimator: Any) -> Dict[str, Any]:
    tags = utils.get_tags(estimator)
    old = {
        name: getattr(getattr(tags, group) if group else tags, field, False)
        for name, (group, field) in FIELDS.items()
    }
    absent = dict.fromkeys(
        ("_skip_test", "_xfail_checks", "binary_only", "multioutput_only", "poor_score"), False
    )
    return {
        **absent,
        **old,
        "stateless": not tags.requires_fit,
        "X_types": ["2darray"],
        **_declared_tags(estimator),
    }


def last_step(estimator: Any) -> Any:
    while is_built_in(type(estimator)) and hasattr(estimator, "steps"):
        estimator = estimator.steps[-1][1]
    return estimator
