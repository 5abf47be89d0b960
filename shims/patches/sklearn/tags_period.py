import sys

import shims
from shims.core.hook import hidden_from_warnings
from shims.support.releases import changed_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@shims.patch(
    "sklearn-declared-tags",
    framework="sklearn",
    kind="period",
    cause="Since scikit-learn 1.6 a mixin that stands after BaseEstimator has no say in the tags, and neither "
    "have `_estimator_type`, `_more_tags` and `_pairwise`. Such a classifier gets folds that are not stratified.",
    change="The tags of an old class follow what it declares.",
    **changed_in("sklearn", "1.6"),
)
def declared_tags(sklearn: "Any", edits: "Edits") -> None:
    """`class Model(BaseEstimator, ClassifierMixin)` is a classifier."""

    def extend(module: "Any", edits: "Edits") -> None:
        @hidden_from_warnings
        def get_tags(original: "Any", estimator: "Any") -> "Any":
            tags = original(estimator)
            if not type(estimator).__module__.startswith("sklearn."):
                from shims.patches.sklearn import _tags

                if _tags.is_old_style(type(estimator)) and _tags.follow_declarations(estimator, tags):
                    edits.fired(f"the tags of {type(estimator).__name__} follow its declarations")
            return tags

        edits.wrap(module, "get_tags", get_tags)

    edits.on_import("sklearn.utils._tags", extend)


@shims.patch(
    "sklearn-inherited-tags",
    framework="sklearn",
    kind="period",
    symptoms=["'super' object has no attribute '_more_tags'"],
    limits="A feature check can see the method too.",
    **changed_in("sklearn", "1.7"),
)
def inherited_tags(sklearn: "Any", edits: "Edits") -> None:
    """`super()._more_tags()` works."""

    def _more_tags(estimator: "Any") -> "dict[str, Any]":
        if sys._getframe(1).f_code.co_name == "_more_tags":
            edits.fired("super()._more_tags()")
        return {}

    edits.on_import(
        "sklearn.base", lambda base, edits: edits.set(base.BaseEstimator, "_more_tags", _more_tags)
    )
