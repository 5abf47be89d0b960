"""Removed functions of h5py."""

from typing import Any, Dict

import h5py

from .strings import decoded

value = property(lambda dataset: decoded(dataset[()], dataset.dtype))


def new_enum(dt_in: Any, enum_vals: Dict[str, int]) -> Any:
    return h5py.enum_dtype(enum_vals, basetype=dt_in)
