"""The three classes of scorers, on the one that replaced them in 1.4."""

from typing import Any

from sklearn.metrics import _scorer


class _PredictScorer(_scorer._Scorer):
    response: Any = "predict"

    def __init__(self, score_func: Any, sign: int, kwargs: Any) -> None:
        super().__init__(score_func, sign, kwargs, self.response)


class _ProbaScorer(_PredictScorer):
    response = "predict_proba"


class _ThresholdScorer(_PredictScorer):
    response = ("decision_function", "predict_proba")
