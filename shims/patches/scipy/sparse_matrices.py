"""Older meanings in `scipy.sparse`."""

from typing import Any

from shims.tables import Call, Meaning, table


def dense_quotient(call: Call, self: Any, other: Any) -> Any:
    import numpy as np
    from scipy import sparse

    if not (isinstance(other, np.ndarray) and other.ndim and sparse.isspmatrix(self)):
        return call(self, other)
    call.fired("a sparse matrix over a dense one gave a dense matrix")
    return np.true_divide(self.todense(), other)


table(
    "scipy-sparse-division",
    "scipy",
    [
        Meaning(
            "scipy.sparse._base:_spbase.__truediv__",
            dense_quotient,
            public="scipy.sparse.spmatrix.__truediv__",
        )
    ],
    changed="1.11",
    summary="A sparse matrix divided by a dense one is a dense matrix",
)


def find_by_column(call: Call, A: Any) -> Any:
    import numpy as np
    from scipy import sparse

    rows, columns, values = call(A)
    if (columns[:-1] <= columns[1:]).all():
        return rows, columns, values
    call.fired("scipy.sparse.find listed the entries by column")
    order = sparse.csc_matrix((np.arange(len(rows)), (rows, columns))).data  # in linear time, unlike a sort
    return rows[order], columns[order], values[order]


table(
    "scipy-sparse-find-order",
    "scipy",
    [Meaning("scipy.sparse:find", find_by_column)],
    changed="1.11",
    summary="`sparse.find` lists the entries column by column",
)
