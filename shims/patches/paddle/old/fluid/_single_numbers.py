"""A loss is an array of shape [1], which code of the time prints with `%f`. NumPy 2.4 refuses that."""

from typing import Any

import numpy as np

from shims.tables import release

_IS_REFUSED = release(np.__version__) >= (2, 4)


class SingleNumber(np.ndarray):
    """An array that passes for a number while it has one element. It prints and pickles as a plain one."""

    def __float__(self) -> float:
        return float(self.item() if self.size == 1 else np.asarray(self))

    def __int__(self) -> int:
        return int(self.item() if self.size == 1 else np.asarray(self))

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return as_number(np.asarray(array)) if array.ndim else array[()]

    def __repr__(self) -> str:
        return repr(np.asarray(self))

    def __reduce_ex__(self, protocol: Any) -> Any:
        return np.asarray(self).__reduce_ex__(protocol)


def as_number(array: Any) -> Any:
    is_single = _IS_REFUSED and type(array) is np.ndarray and array.size == 1 and array.ndim
    return array.view(SingleNumber) if is_single else array
