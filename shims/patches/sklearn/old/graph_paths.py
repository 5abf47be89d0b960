"""What `sklearn.utils.graph_shortest_path` offered."""

from typing import Any

import numpy as np
from scipy.sparse.csgraph import shortest_path


def graph_shortest_path(dist_matrix: Any, directed: bool = True, method: str = "auto") -> Any:
    """A pair without a path had the distance 0."""
    distances = shortest_path(dist_matrix, method=method, directed=directed)
    return np.where(np.isinf(distances), 0.0, distances)
