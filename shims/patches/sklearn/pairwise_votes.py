from typing import Any

from shims.patches.sklearn.saved_models import has_many_classes, require_when_loaded
from shims.tables import Call, Edits, Meaning, table


def votes_and_confidences(call: Call, predictions: Any, confidences: Any, n_classes: int) -> Any:
    import numpy as np

    call.fired("scaled the confidences by the largest")
    firsts, seconds = (np.eye(n_classes)[members] for members in np.triu_indices(n_classes, 1))
    votes = (predictions == 0) @ firsts + (predictions == 1) @ seconds
    sums = confidences @ (seconds - firsts)
    return votes if sums.max() == sums.min() else votes + sums * (0.5 - np.finfo(float).eps) / abs(sums).max()


def _adds_up_votes(model: Any) -> bool:
    return has_many_classes(model) and model.decision_function_shape == "ovr"


def guard_saved_models(sklearn: Any, edits: Edits) -> None:
    require_when_loaded(edits, "sklearn.svm", "SVC", _adds_up_votes)
    require_when_loaded(edits, "sklearn.svm", "NuSVC", _adds_up_votes)
    require_when_loaded(edits, "sklearn.multiclass", "OneVsOneClassifier", has_many_classes)


table(
    "sklearn-pairwise-votes",
    "sklearn",
    [
        Meaning(
            "sklearn.utils.multiclass:_ovr_decision_function",
            votes_and_confidences,
            through="sklearn",
            public="sklearn.svm.SVC.decision_function",
        )
    ],
    function=guard_saved_models,
    changed="0.21",
    summary="An SVM on many classes scales its confidences by the largest of them",
    limits="A saved model of more than two classes refuses to load without this patch.",
)
