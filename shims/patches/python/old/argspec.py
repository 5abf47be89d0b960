"""`inspect.getargspec` and `inspect.formatargspec`."""

import inspect
from collections import namedtuple
from typing import Any, Callable, Mapping, Optional, Sequence

from shims.tables import is_old_module

ArgSpec = namedtuple("ArgSpec", "args varargs keywords defaults", module="inspect")


def getargspec(func: Any) -> ArgSpec:
    full = inspect.getfullargspec(func)
    if full.kwonlyargs or full.annotations:
        if is_old_module(str(getattr(func, "__module__", ""))):
            raise ValueError(
                "Function has keyword-only parameters or annotations, "
                "use inspect.signature() API which can support them"
            )
    # Today's libraries have made many ordinary parameters keyword-only.
    defaults = dict(zip(reversed(full.args), reversed(full.defaults or ())), **(full.kwonlydefaults or {}))
    names = sorted(full.args + full.kwonlyargs, key=defaults.__contains__)
    return ArgSpec(
        names, full.varargs, full.varkw, tuple(defaults[n] for n in names if n in defaults) or None
    )


def formatargspec(
    args: Sequence[str],
    varargs: Optional[str] = None,
    varkw: Optional[str] = None,
    defaults: Optional[Sequence[Any]] = None,
    kwonlyargs: Optional[Sequence[str]] = (),
    kwonlydefaults: Optional[Mapping[str, Any]] = None,
    annotations: Optional[Mapping[str, Any]] = None,
    formatarg: Callable[[str], str] = str,
    formatvarargs: Callable[[str], str] = "*{}".format,
    formatvarkw: Callable[[str], str] = "**{}".format,
    formatvalue: Callable[[Any], str] = "={!r}".format,
    formatreturns: Callable[[str], str] = " -> {}".format,
    formatannotation: Callable[[Any], str] = inspect.formatannotation,
) -> str:
    values = dict(zip(reversed(args), reversed(defaults or ())), **(kwonlydefaults or {}))
    types = annotations or {}

    def parameter(name: str) -> str:
        annotation = ": " + formatannotation(types[name]) if name in types else ""
        return formatarg(name) + annotation + (formatvalue(values[name]) if name in values else "")

    parts = [parameter(name) for name in args]
    if varargs is not None or kwonlyargs:
        parts.append("*" if varargs is None else formatvarargs(parameter(varargs)))
    parts += map(parameter, kwonlyargs or ())
    if varkw is not None:
        parts.append(formatvarkw(parameter(varkw)))
    returns = formatreturns(formatannotation(types["return"])) if "return" in types else ""
    return f"({', '.join(parts)}){returns}"
