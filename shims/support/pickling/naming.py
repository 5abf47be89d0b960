"""Says what could not be pickled, and through which attributes and variables it is held."""

import collections
import contextlib
import functools
import itertools
import types
from typing import Any, Iterator, List, Tuple

from shims.support.pickling.state import IMMUTABLE

MAX_OBJECTS = 200_000
MAX_ITEMS = 10_000


def describe(obstacle: object, root: object, root_name: str = "") -> str:
    """Such as "the sqlite3.Connection at Rows.transform -> variable 'database' of main.<locals>.find"."""
    kind = type(obstacle)
    name = kind.__qualname__ if kind.__module__ == "builtins" else f"{kind.__module__}.{kind.__qualname__}"
    steps = _path(root, obstacle)
    if root_name:
        steps.insert(0, root_name)
    else:  # the way through the process's own arguments means nothing to the user
        steps = list(itertools.dropwhile(lambda step: step[0] == "[" or "Process._" in step, steps))
    return f"the {name} at {' -> '.join(steps)}" if steps else f"a {name}"


def _path(root: object, wanted: object) -> List[str]:
    seen = {id(root): root}
    waiting: "collections.deque[Tuple[object, List[str]]]" = collections.deque([(root, [])])
    while waiting and len(seen) < MAX_OBJECTS:
        holder, steps = waiting.popleft()
        if holder is wanted:
            return steps
        for step, part in itertools.islice(_parts(holder), MAX_ITEMS):
            if id(part) not in seen and (type(part) is tuple or type(part) not in IMMUTABLE):
                seen[id(part)] = part
                waiting.append((part, [*steps, step]))
    return []


def _parts(holder: Any) -> Iterator[Tuple[str, object]]:
    kind = type(holder)
    if issubclass(kind, dict):
        yield from ((f"[{key!r:.60}]", value) for key, value in dict.items(holder))
    elif kind in (list, tuple, set, frozenset, collections.deque):
        yield from ((f"[{index}]", value) for index, value in enumerate(holder))
    elif kind is types.FunctionType:
        for name, cell in zip(holder.__code__.co_freevars, holder.__closure__ or ()):
            with contextlib.suppress(ValueError):  # not assigned yet
                yield f"variable {name!r} of {holder.__qualname__}", cell.cell_contents
        for value in (*(holder.__defaults__ or ()), *(holder.__kwdefaults__ or {}).values()):
            yield f"a default argument of {holder.__qualname__}", value
    elif kind is functools.partial:
        for value in (holder.func, *holder.args, *holder.keywords.values()):
            yield "an argument of a partial", value
    elif kind is types.MethodType:
        yield "the object of a method", holder.__self__
    if issubclass(kind, type):
        if "<locals>" in holder.__qualname__:
            yield from ((f"{holder.__name__}.{name}", value) for name, value in vars(holder).items())
    elif not issubclass(kind, types.ModuleType):
        with contextlib.suppress(AttributeError):
            for name, value in object.__getattribute__(holder, "__dict__").items():
                yield f"{kind.__name__}.{name}", value
        yield "its class", kind
