"""Finds a size among the options and configs that the running program holds. It runs none of their code."""

import os
import re
import sys
import time
import types
from collections import deque
from typing import Any, Iterator, List, Sequence, Tuple

from shims.support.shapes.size_sources import MAX_MATCHES, SIZE_WORDS, VOCABULARY_WORDS, Hint, rank

MAX_DEPTH = 9
MAX_ITEMS = 2_000
_SETTINGS = re.compile(r"conf|cfg|arg|opt(?!im)|h_?p|params|flag|setting|hyp|namespace", re.IGNORECASE)
_LIBRARIES = ("shims", "torch", "tensorflow", "tensorflow_core", "keras", "tf_keras", "paddle", "runpy")


def sizes_in_settings(sizes: Sequence[int], deadline: float) -> List[Hint]:
    found: List[Hint] = []
    waiting = deque((name, value, file, 0) for name, value, file in _variables())
    seen = set()
    while waiting and len(found) < MAX_MATCHES and time.monotonic() < deadline:
        path, value, file, depth = waiting.popleft()
        key, kind = path.rpartition(".")[2], type(value)
        if kind in (int, str):
            if depth or SIZE_WORDS.search(key):
                found += [
                    (_rank(key), size, f"{path} in {file}") for size in sizes if value in (size, str(size))
                ]
        elif kind in (list, tuple, dict) and len(value) in sizes and _is_list_of_names(key):
            found.append((1, len(value), f"{path} in {file}, which has {len(value)} entries"))
        elif id(value) not in seen and depth < MAX_DEPTH:
            if depth or _SETTINGS.search(f"{key} {kind.__name__}") or key == "self":
                seen.add(id(value))
                for name, part in _parts(value):
                    if key == "self" and not (_SETTINGS.search(name) or SIZE_WORDS.search(name)):
                        continue
                    # Private levels, such as OmegaConf's `_content` and `_val`, are no part of the key.
                    waiting.append(
                        (path if name.startswith("_") else f"{path}.{name}", part, file, depth + 1)
                    )
    return list(dict.fromkeys(found))


def _rank(key: str) -> int:
    return 3 if "batch" in key.lower() else rank(key)


def _is_list_of_names(key: str) -> bool:
    return key == "names" or VOCABULARY_WORDS.search(key) is not None and "state" not in key


def _variables() -> Iterator[Tuple[str, Any, str]]:
    frame: Any = sys._getframe()
    while frame is not None:
        if str(frame.f_globals.get("__name__")).split(".")[0] not in _LIBRARIES:
            file = os.path.basename(frame.f_code.co_filename)
            for name, value in {**frame.f_globals, **frame.f_locals}.items():
                if isinstance(name, str) and not name.startswith("__"):
                    yield name, value, file
        frame = frame.f_back


def _parts(holder: Any) -> List[Tuple[str, Any]]:
    kind = type(holder)
    if issubclass(kind, dict):
        items = dict.items(holder)
    elif issubclass(kind, type):  # a config written as a class
        items = vars(holder).items()
    elif kind is types.FunctionType or (kind is types.ModuleType and not _is_config_module(holder)):
        return []
    elif kind.__name__ in ("FlagValues", "_FlagValuesWrapper") and "absl.flags" in sys.modules:
        flags = vars(sys.modules["absl.flags"].FLAGS)["__flags"]
        items = {name: vars(flag).get("_value") for name, flag in flags.items()}.items()
    else:
        try:
            items = {**vars(kind), **object.__getattribute__(holder, "__dict__")}.items()
        except Exception:  # it has no attributes, or is a proxy; a hint must not hide the error
            return []
    if len(items) > MAX_ITEMS:
        return []
    hidden = ("_parent", "_actions", "_parameters", "_modules")
    return [
        (name, part)
        for name, part in items
        if isinstance(name, str) and not name.endswith("__") and name not in hidden
    ]


def _is_config_module(module: types.ModuleType) -> bool:
    return (
        re.search(r"(conf(ig)?s?|cfg|settings|params|options?)$", str(vars(module).get("__name__")))
        is not None
    )
