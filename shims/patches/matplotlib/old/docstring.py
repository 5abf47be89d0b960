"""The decorators that `matplotlib.docstring` had beyond its private successor."""

import inspect

try:
    from matplotlib import _docstring
except ImportError:  # before 3.6
    from matplotlib import docstring as _docstring

from typing import Any, Callable


def Appender(addendum: str, join: str = "") -> Callable[[Any], Any]:
    def append(func: Any) -> Any:
        if func.__doc__:
            func.__doc__ += join + addendum
        return func

    return append


def dedent(func: Any) -> Any:
    func.__doc__ = func.__doc__ and inspect.cleandoc(func.__doc__)
    return func


def copy_dedent(source: Any) -> Callable[[Any], Any]:
    return lambda target: dedent(_docstring.copy(source)(target))


dedent_interpd = _docstring.interpd
