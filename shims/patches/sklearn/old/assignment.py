"""What `sklearn.utils.linear_assignment_` offered."""

from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment


def linear_assignment(X: Any) -> Any:
    """One row of (row, column) for each pair, where SciPy gives the rows and the columns apart."""
    return np.column_stack(linear_sum_assignment(np.atleast_2d(X)))
