"""Models that were saved under shims 0.1 name their classes by this module."""

from shims.patches.sklearn.old.scorers import _PredictScorer, _ProbaScorer, _ThresholdScorer

__all__ = ["_PredictScorer", "_ProbaScorer", "_ThresholdScorer"]
