from importlib import import_module
from typing import Any

from shims.tables import Call, Retry, table


def with_sparse_linalg(call: Call, *args: Any, **kwargs: Any) -> Any:
    call.fired("scipy.sparse.linalg is imported for networkx")
    import_module("scipy.sparse.linalg")
    return call(*args, **kwargs)


table(
    "networkx-laplacian-import",
    "networkx",
    [
        Retry(
            "networkx:{directed,directed_combinatorial}_laplacian_matrix",
            AttributeError,
            "module 'scipy.sparse' has no attribute 'linalg'",
            with_sparse_linalg,
            "2.6",
        )
    ],
    versions="==2.6.*",
    scan_rows=False,
    summary="The Laplacians of a directed graph work in networkx 2.6",
    cause="That release uses `scipy.sparse.linalg` without importing it.",
)
