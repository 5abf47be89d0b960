"""What `torch._six` offered on Python 3."""

import builtins
import collections.abc
import io
import math
import queue as queue
import types
from typing import Any, Dict, Optional

PY2, PY3, PY37 = False, True, True
inf, nan = math.inf, math.nan
string_classes = (str, bytes)
int_classes = int
container_abcs = collections.abc
FileNotFoundError = builtins.FileNotFoundError
StringIO = io.StringIO
imap = map
exec_ = exec


def with_metaclass(meta: Any, *bases: type) -> type:
    """A stand-in base: the class derived from it gets `meta` and `bases`."""

    class Substituting(meta):
        def __new__(cls, name: str, _: object, namespace: Dict[str, Any]) -> Any:
            return meta(name, bases, namespace)

    return type.__new__(Substituting, "stand_in", (), {})


def raise_from(error: BaseException, cause: Optional[BaseException]) -> None:
    raise error from cause


def get_function_from_type(cls: type, name: str) -> Any:
    return getattr(cls, name, None)


def istuple(value: object) -> bool:
    return isinstance(value, tuple)


def bind_method(function: Any, instance: object, owner: type) -> Any:
    return types.MethodType(function, instance)
