"""Metrics that are added up in NumPy, from fetched values."""

import copy
from typing import Any, Dict, List, Optional, Tuple

import numpy as np


class MetricBase:
    def __init__(self, name: Optional[str]) -> None:
        self._name = type(self).__name__ if name is None else str(name)

    def __str__(self) -> str:
        return self._name

    def _states(self) -> Dict[str, Any]:
        return {key: value for key, value in vars(self).items() if not key.startswith("_")}

    def reset(self) -> None:
        for key, value in self._states().items():
            if isinstance(value, (int, float)):
                setattr(self, key, type(value)(0))
            else:
                setattr(
                    self, key, np.zeros_like(value) if isinstance(value, (np.ndarray, np.generic)) else None
                )

    def get_config(self) -> Dict[str, Any]:
        return {"name": self._name, "states": copy.deepcopy(self._states())}


class CompositeMetric(MetricBase):
    def __init__(self, name: Optional[str] = None) -> None:
        super().__init__(name)
        self._metrics: List[Any] = []

    def add_metric(self, metric: MetricBase) -> None:
        self._metrics.append(metric)

    def update(self, preds: Any, labels: Any) -> None:
        for metric in self._metrics:
            metric.update(preds, labels)

    def eval(self) -> List[Any]:
        return [metric.eval() for metric in self._metrics]


def _positives(preds: Any, labels: Any) -> Tuple[Any, Any]:
    return np.rint(preds).ravel() == 1, np.ravel(labels) == 1


class Precision(MetricBase):
    def __init__(self, name: Optional[str] = None) -> None:
        super().__init__(name)
        self.tp = self.fp = 0

    def update(self, preds: Any, labels: Any) -> None:
        said, true = _positives(preds, labels)
        self.tp, self.fp = self.tp + int((said & true).sum()), self.fp + int((said & ~true).sum())

    def eval(self) -> float:
        return self.tp / (self.tp + self.fp or 1)


class Recall(MetricBase):
    def __init__(self, name: Optional[str] = None) -> None:
        super().__init__(name)
        self.tp = self.fn = 0

    def update(self, preds: Any, labels: Any) -> None:
        said, true = _positives(preds, labels)
        self.tp, self.fn = self.tp + int((said & true).sum()), self.fn + int((~said & true).sum())

    def eval(self) -> float:
        return self.tp / (self.tp + self.fn or 1)


class Accuracy(MetricBase):
    def __init__(self, name: Optional[str] = None) -> None:
        super().__init__(name)
        self.value = self.weight = 0.0

    def update(self, value: Any, weight: Any) -> None:
        self.value, self.weight = self.value + value * weight, self.weight + weight

    def eval(self) -> Any:
        if self.weight == 0:
            raise ValueError("There is no data in Accuracy Metrics.")
        return self.value / self.weight


class ChunkEvaluator(MetricBase):
    def __init__(self, name: Optional[str] = None) -> None:
        super().__init__(name)
        self.num_infer_chunks = self.num_label_chunks = self.num_correct_chunks = 0

    def update(self, num_infer_chunks: Any, num_label_chunks: Any, num_correct_chunks: Any) -> None:
        self.num_infer_chunks += num_infer_chunks
        self.num_label_chunks += num_label_chunks
        self.num_correct_chunks += num_correct_chunks

    def eval(self) -> Tuple[Any, Any, Any]:
        correct = float(np.sum(self.num_correct_chunks))
        precision, recall = (
            correct / count if count else 0 for count in (self.num_infer_chunks, self.num_label_chunks)
        )
        return (
            precision,
            recall,
            float(np.sum(2 * precision * recall)) / (precision + recall) if correct else 0,
        )


class EditDistance(MetricBase):
    def __init__(self, name: Optional[str]) -> None:
        super().__init__(name)
        self.total_distance, self.seq_num, self.instance_error = 0.0, 0, 0

    def update(self, distances: Any, seq_num: Any) -> None:
        self.total_distance += np.sum(distances)
        self.seq_num += seq_num
        self.instance_error += seq_num - np.sum(distances == 0)

    def eval(self) -> Tuple[Any, Any]:
        if self.seq_num == 0:
            raise ValueError("There is no data in EditDistance Metric.")
        return self.total_distance / self.seq_num, self.instance_error / self.seq_num


class Auc(MetricBase):
    def __init__(self, name: Optional[str], curve: str = "ROC", num_thresholds: int = 4095) -> None:
        super().__init__(name)
        self._num_thresholds = num_thresholds
        self._stat_pos, self._stat_neg = np.zeros(num_thresholds + 1), np.zeros(num_thresholds + 1)

    def update(self, preds: Any, labels: Any) -> None:
        buckets, true = (
            (preds[:, 1].astype("float64") * self._num_thresholds).astype(int),
            np.ravel(labels) != 0,
        )
        np.add.at(self._stat_pos, buckets[true], 1)
        np.add.at(self._stat_neg, buckets[~true], 1)

    def eval(self) -> float:
        positives, negatives = self._stat_pos, self._stat_neg
        ranked_higher = positives.sum() - np.cumsum(positives) + positives / 2
        return float(ranked_higher @ negatives / (positives.sum() * negatives.sum() or 1))
