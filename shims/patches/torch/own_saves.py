"""Remembers what this process saved with `torch.save`, by content, since checkpoints are renamed and copied."""

import argparse
import collections
import contextlib
import hashlib
import os
import sys
from typing import Any, Callable, Dict, Optional

from shims.patches.torch.load_calls import Load, position
from shims.support import trust

MAX_REMEMBERED = 10_000
_CHUNK_BYTES = 1 << 20
_SCALARS = (type(None), bool, int, float, str)
# By digest, the size.
_saved: Dict[bytes, int] = {}


def save(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    given = dict(zip(("obj", "f"), args), **kwargs)
    target = given.get("f")
    start = position(target)
    result = original(*args, **kwargs)
    if not _is_only_weights(given["obj"]):  # those load anyway, and reading them back takes time
        with contextlib.suppress(AttributeError, OSError, TypeError, ValueError):  # it cannot be read back
            _remember(target, start)
    return result


def is_own(load: Load) -> bool:
    size = load.size
    return size in _saved.values() and _digest(load.source, load.start, size) in _saved


def _is_only_weights(saved: object) -> bool:
    torch, waiting, seen = sys.modules["torch"], [saved], set()
    while waiting:
        value: Any = waiting.pop()
        kind = type(value)
        if kind in _SCALARS or id(value) in seen:
            continue
        seen.add(id(value))
        if kind in (dict, collections.OrderedDict):
            waiting += [*value, *value.values()]
        elif kind in (list, tuple):
            waiting += value
        elif kind not in (torch.Tensor, torch.nn.Parameter, argparse.Namespace):
            return False
        waiting += getattr(value, "__dict__", {}).values()
    return True


def _remember(target: Any, start: Optional[int]) -> None:
    path = trust.real_path(target)
    if path and not os.path.isfile(path):  # reading a pipe would block
        return
    if start is None:
        size = os.path.getsize(path)
    else:
        target.flush()
        size = target.tell() - start
    _saved[_digest(path or target, start, size)] = size  # by its path, as it may be open only for writing
    if len(_saved) > MAX_REMEMBERED:
        del _saved[next(iter(_saved))]


def _digest(source: Any, start: Optional[int], size: int) -> bytes:
    digest = hashlib.sha256()
    with contextlib.ExitStack() as stack:
        if isinstance(source, (str, bytes, os.PathLike)):
            source = stack.enter_context(open(source, "rb"))
        stack.callback(source.seek, source.tell())
        source.seek(start or 0)
        for done in range(0, size, _CHUNK_BYTES):
            digest.update(source.read(min(_CHUNK_BYTES, size - done)))
    return digest.digest()
