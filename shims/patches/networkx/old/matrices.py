"""The functions of networkx 2 that took or gave matrices, where today's use arrays."""

from typing import Any, Dict, Tuple

import networkx
import numpy

from shims.tables import written_before

Scores = Dict[Any, float]


def as_matrix(array: Any) -> Any:
    if isinstance(array, numpy.ndarray):
        return array.view(numpy.matrix)
    from scipy import sparse

    # Built from its parts, so that the indices are of 32 bits again, as scikit-learn needs them.
    cells = array.tocoo()
    return sparse.coo_matrix((cells.data, (cells.row, cells.col)), cells.shape).asformat(array.format)


def with_nodes(graph: Any, nodelist: Any) -> Any:
    """A listed node that the graph lacks used to get an empty row."""
    absent = [node for node in (() if nodelist is None else nodelist) if node not in graph]
    if absent:
        graph = graph.copy()
        graph.add_nodes_from(absent)
    return graph


def to_numpy_matrix(G: Any, nodelist: Any = None, *args: Any, **kwargs: Any) -> Any:
    return as_matrix(networkx.to_numpy_array(with_nodes(G, nodelist), nodelist, *args, **kwargs))


def from_numpy_matrix(A: Any, parallel_edges: bool = False, create_using: Any = None) -> Any:
    if hasattr(A, "tocoo"):
        A = A.toarray()
    return networkx.from_numpy_array(numpy.asarray(A), parallel_edges, create_using)


def to_scipy_sparse_matrix(G: Any, nodelist: Any = None, *args: Any, **kwargs: Any) -> Any:
    return as_matrix(networkx.to_scipy_sparse_array(with_nodes(G, nodelist), nodelist, *args, **kwargs))


def adj_matrix(G: Any, nodelist: Any = None, *args: Any, **kwargs: Any) -> Any:
    has_dtype_first = written_before("networkx", "3.0") and not written_before("networkx", "2.6")
    order = ("dtype", "weight") if has_dtype_first else ("weight", "dtype")
    return to_scipy_sparse_matrix(G, nodelist, **dict(zip(order, args)), **kwargs)


def _leading_eigenvector(matrix: Any) -> Any:
    values, vectors = numpy.linalg.eig(numpy.asarray(matrix))
    return vectors[:, values.argsort()[-1]].real


def _scores(graph: Any, vector: Any, divisor: float) -> Scores:
    return dict(zip(graph, (vector / divisor).tolist()))


def pagerank_numpy(
    G: Any,
    alpha: float = 0.85,
    personalization: Any = None,
    weight: Any = "weight",
    dangling: Any = None,
) -> Scores:
    if not len(G):
        return {}
    steps = networkx.google_matrix(G, alpha, personalization, weight=weight, dangling=dangling)
    ranks = _leading_eigenvector(steps.T)
    return _scores(G, ranks, ranks.sum())


def pagerank_scipy(G: Any, *args: Any, **kwargs: Any) -> Scores:
    if len(args) > 4 and isinstance(args[4], str):  # `weight`, before `nstart` took its place
        args = (*args[:4], None, *args[4:])
    return networkx.pagerank(G, *args, **kwargs)


def hub_matrix(G: Any, nodelist: Any = None) -> Any:
    links = to_numpy_matrix(G, nodelist)
    return links @ links.T


def authority_matrix(G: Any, nodelist: Any = None) -> Any:
    links = to_numpy_matrix(G, nodelist)
    return links.T @ links


def hits_numpy(G: Any, normalized: bool = True) -> Tuple[Scores, ...]:
    if not len(G):
        return {}, {}
    vectors = [_leading_eigenvector(product(G)) for product in (hub_matrix, authority_matrix)]
    return tuple(_scores(G, vector, vector.sum() if normalized else vector.max()) for vector in vectors)


def hits_scipy(G: Any, max_iter: int = 100, tol: float = 1e-6, normalized: bool = True) -> Tuple[Scores, ...]:
    if not len(G):
        return {}, {}
    links = networkx.to_scipy_sparse_array(G)
    authorities = numpy.full(len(G), 1 / len(G))
    for _ in range(max_iter + 2):
        previous, authorities = authorities, links.T @ (links @ authorities)
        authorities /= authorities.max()
        if abs(authorities - previous).sum() < tol:
            vectors = links @ authorities, authorities
            return tuple(_scores(G, vector, vector.sum() if normalized else 1) for vector in vectors)
    raise networkx.PowerIterationFailedConvergence(max_iter)
