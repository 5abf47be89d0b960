"""Input that networkx used to take, and now refuses since it may be a mistake."""

import re
from typing import Any

from shims.tables import DECLINED, Call, Retry, table


def without_unknown_keywords(call: Call, *args: Any, **kwargs: Any) -> Any:
    match = re.search(r"(?:keyword argument '|invalid argument\(s\): )([\w, ]+)", str(call.error))
    unknown = match[1].split(", ") if match else []
    if not unknown or not set(unknown) <= set(kwargs):
        return DECLINED
    call.tell(f"{call.name} passes over {', '.join(unknown)}, as it used to")
    return call.again(*args, **{key: value for key, value in kwargs.items() if key not in unknown})


def with_empty_rows(call: Call, G: Any, nodelist: Any = None, *args: Any, **kwargs: Any) -> Any:
    from .old.matrices import with_nodes

    call.fired(f"{call.name} gives empty rows to nodes that the graph lacks")
    return call.again(with_nodes(G, nodelist), nodelist, *args, **kwargs)


def of_a_disconnected_graph(
    call: Call, G: Any, weight: Any = None, max_iter: int = 50, tol: float = 0
) -> Any:
    import numpy
    from scipy.sparse.linalg import eigs

    links = call.owner.to_scipy_sparse_array(G, weight=weight, dtype=float)
    leading = eigs(links.T, 1, which="LR", maxiter=max_iter, tol=tol)[1][:, 0].real
    call.fired("eigenvector_centrality_numpy of a disconnected graph")
    return dict(zip(G, (leading * numpy.sign(leading.sum()) / numpy.linalg.norm(leading)).tolist()))


def from_links(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    if call.error.args != ("edges",) or "edges" in kwargs or "links" not in data:
        return DECLINED
    call.fired('node_link_graph finds the edges under "links"')
    return call.again(data, *args, edges="links", **kwargs)


table(
    "networkx-calls",
    "networkx",
    [
        Retry(
            "networkx:draw_networkx networkx:draw_networkx_{nodes,edges,labels,edge_labels}",
            (TypeError, ValueError),
            ("Received invalid argument(s)", "draw_networkx_ ... got an unexpected keyword argument"),
            without_unknown_keywords,
            "2.5",
            through="networkx",
        ),
        *(
            Retry(places, Exception, "in nodelist is not in G", with_empty_rows, "2.6", versions=versions)
            for places, versions in (
                ("networkx:{to_numpy_array,adjacency_matrix}", ""),
                ("networkx:{to_numpy_matrix,to_scipy_sparse_matrix,adj_matrix}", "<3"),
            )
        ),
        Retry(
            "networkx:eigenvector_centrality_numpy",
            Exception,
            "does not give consistent results for disconnected graphs",
            of_a_disconnected_graph,
            "3.4",
        ),
        Retry("networkx:node_link_graph", KeyError, "", from_links, "3.6"),
    ],
    kind="period",
    summary='Stray keywords in `draw`, JSON with "links", and other calls that became errors',
    symptoms=["node_link.py ... KeyError: 'edges'"],
    cause="networkx 2.5 to 3.6 turned these calls into errors.",
    change="A call that fails is repeated in its old meaning: drawing passes over keywords that it does not know, "
    "and says so; a listed node that the graph lacks gets an empty row; and `eigenvector_centrality_numpy` "
    "takes a disconnected graph.",
)
