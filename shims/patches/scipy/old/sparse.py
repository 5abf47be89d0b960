"""Attributes that sparse matrices lost."""

from typing import Any

A = property(lambda matrix: matrix.toarray())
H = property(lambda matrix: matrix.conjugate().transpose())


def update(matrix: Any, data: Any) -> None:
    """Stores entries unchecked, which is why code used it."""
    matrix._dict.update(data)
