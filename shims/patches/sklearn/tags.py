"""What old classes declare about themselves."""

import sys
from typing import Any, Dict

import shims
from shims.tables import Edits


@shims.patch(
    "sklearn-declared-tags",
    "sklearn",
    kind="period",
    changed="1.6",
    cause="Since scikit-learn 1.6 a mixin that stands after BaseEstimator has no say in the tags, and neither "
    "have `_estimator_type`, `_more_tags` and `_pairwise`. Such a classifier gets folds that are not stratified.",
    change="The tags of an old class follow what it declares.",
)
def declared_tags(sklearn: Any, edits: Edits) -> None:
    """`class Model(BaseEstimator, ClassifierMixin)` is a classifier."""

    # Not a rule, since the age of the class decides, whoever asks.
    def get_tags(original: Any, estimator: Any) -> Any:
        tags = original(estimator)
        if not type(estimator).__module__.startswith("sklearn."):
            from shims.patches.sklearn.old.tags import follow_declarations, is_old_style

            if is_old_style(type(estimator)) and follow_declarations(estimator, tags):
                edits.fired(f"the tags of {type(estimator).__name__} follow its declarations")
        return tags

    edits.on_import("sklearn.utils._tags", lambda module, edits: edits.wrap(module, "get_tags", get_tags))


@shims.patch(
    "sklearn-inherited-tags",
    "sklearn",
    kind="period",
    changed="1.7",
    symptoms=["'super' object has no attribute '_more_tags'"],
    limits="A feature check can see the method too.",
)
def inherited_tags(sklearn: Any, edits: Edits) -> None:
    """`super()._more_tags()` works."""

    def _more_tags(estimator: Any) -> Dict[str, Any]:
        if sys._getframe(1).f_code.co_name == "_more_tags":
            edits.fired("super()._more_tags()")
        return {}

    edits.on_import(
        "sklearn.base", lambda base, edits: edits.set(base.BaseEstimator, "_more_tags", _more_tags)
    )
