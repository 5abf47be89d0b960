"""Today's names for the option values that scikit-learn renamed."""

from typing import Any, Dict

RENAMED: Dict[str, Dict[Any, Any]] = {
    "algorithm": {"auto": "lloyd", "full": "lloyd"},
    "alphas": {None: 100},
    "categories": {None: "auto"},
    "contamination": {"legacy": 0.1},
    "criterion": {"mse": "squared_error", "mae": "absolute_error", "friedman_mse": "squared_error"},
    "gamma": {"auto_deprecated": "auto"},
    "l1_ratios": {None: (0.0,)},
    "loss": {
        "absolute_loss": "absolute_error",
        "auto": "log_loss",
        "binary_crossentropy": "log_loss",
        "categorical_crossentropy": "log_loss",
        "deviance": "log_loss",
        "lad": "absolute_error",
        "least_absolute_deviation": "absolute_error",
        "least_squares": "squared_error",
        "log": "log_loss",
        "ls": "squared_error",
        "squared_loss": "squared_error",
    },
    "n_features_to_select": {None: "auto"},
    "penalty": {"none": None},
    "solver": {"warn": "liblinear"},
    "whiten": {True: "arbitrary-variance"},
}
