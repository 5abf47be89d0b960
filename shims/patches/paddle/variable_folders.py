"""Folders with one file per variable, where a subfolder may or may not be a part of the names."""

import contextlib
import os
import weakref
from typing import Any, Callable, Collection, Dict, Iterable, Iterator, Mapping, Optional, Set, Tuple

from shims.patches.paddle import programs
from shims.support.checkpoints import damage, listings, resolver
from shims.support.checkpoints.search import FolderContents
from shims.support.checkpoints.tensor_files import read_array, tensors_in
from shims.tables import Edits

# Of a folder that is too large to search.
SAMPLED_ENTRIES = 100
# The folder that was read last, and those of its arrays that are still in use.
_last_read: Tuple[str, Mapping[str, Any]] = ("", {})


def _check(edits: Edits, folder: str, names: Iterable[str]) -> None:
    """Paddle may skip a file that is cut short, or fill in what it lacks."""
    problem = resolver.variables_problem(folder, names)
    if problem:
        edits.fired(problem)
        raise RuntimeError(f"cannot load {folder}: {problem}")


def _holds_variable(path: str) -> bool:
    if not os.path.isdir(path):
        return os.path.isfile(path)
    # A sparse table is a folder of blocks, each with a file `Param`.
    return any(os.path.isfile(os.path.join(path, block, "Param")) for block in listings.names_in(path))


def holds_any(
    edits: Edits, folder: str, names: Collection[str], loaded: Optional[Collection[str]] = None
) -> bool:
    """Whether the folder works for these variables. Raises if one that is to be loaded is damaged."""
    if not any(_holds_variable(os.path.join(folder, name)) for name in names):
        return False
    _check(edits, folder, names if loaded is None else loaded)
    return True


def is_readable(folder: str) -> bool:
    """Whether Paddle finds variables here, or may: what is too large to search is left to it."""
    if not os.path.isdir(folder):
        return False
    contents = FolderContents(folder)
    mixed = any(name.endswith((".pdparams", ".pdiparams")) for name in contents.others)
    if contents.too_large:
        return _starts_with_variables(folder)
    return any("/" not in name for name in contents.tensors) or (bool(contents.tensors) and not mixed)


def _starts_with_variables(folder: str) -> bool:
    return any(tensors_in(entry.path) for entry in listings.entries_in(folder, SAMPLED_ENTRIES))


def folder_of_state(
    edits: Edits, path: str, names: Optional[Set[str]]
) -> Tuple[Optional[str], Optional[Set[str]]]:
    """The path if `load_program_state` should read it as it is, and the names to resolve it by if not."""
    if names is not None:
        return path if holds_any(edits, path, names) else None, names
    if not os.path.isdir(path):
        return None, None
    contents = FolderContents(path)
    if contents.tensors and all("/" in name for name in contents.tensors):
        known = programs.names_of(programs.saved_variables(programs.default_program()))
        if known.isdisjoint(contents.tensors):
            known = programs.names_in_every_program()
        roots = contents.variable_roots(known)
        if roots:
            return path if roots == [""] else None, known
    return path if is_readable(path) else None, None


def read(
    edits: Edits, folder: str, names: Optional[Collection[str]], by_paddle: Optional[Callable[[], Any]]
) -> Dict[str, Any]:
    """The folder's state: from Paddle's loader where that can read it, and else straight from the files."""
    global _last_read
    contents = FolderContents(folder)
    _check(edits, folder, resolver.variable_files(contents, names))
    absent = sorted(name for name in names or () if not os.path.exists(os.path.join(folder, name)))
    if absent:
        edits.fired(f"{folder} lacks {len(absent)} of the variables asked for")
        raise RuntimeError(f"cannot load {folder}: it has no file for {listings.listing(absent)}")
    strays = contents.litter + contents.others if names is None else []
    sparse = any(damage.may_be_sparse(contents.path_of(name)) for name in contents.others)
    if by_paddle is None or (contents.tensors and not sparse and (strays or programs.in_pir_mode())):
        state = {
            name: read_array(contents.path_of(name))
            for name in (contents.tensors if names is None else names)
        }
        passed_over = f", passing over {listings.listing(strays)}" if strays else ""
        edits.fired(f"read the variable files of {folder}{passed_over}")
    else:
        state = by_paddle()
    _last_read = folder, weakref.WeakValueDictionary(state)
    return state


def source_of(state: object) -> str:
    """The folder that this state, or a part of it, was just read from, or ""."""
    folder, arrays = _last_read
    items = state.items() if isinstance(state, dict) else ()
    return folder if items and all(arrays.get(name) is array for name, array in items) else ""


@contextlib.contextmanager
def seen_at(wrong: str, right: str, pickled: Optional[Collection[str]]) -> Iterator[None]:
    """Makes the checkpoint's variables seem to be files under the wrong path, for the program's predicate.

    The usual predicate holds that path itself and asks `os.path.exists`. It may also leave out a model's
    head, so it cannot just be dropped.
    """
    stat, start = os.stat, os.path.join(os.path.abspath(wrong), "")

    def redirected(path: Any, **options: Any) -> Any:
        full = os.path.abspath(path) if isinstance(path, (str, os.PathLike)) else ""
        if isinstance(full, str) and full.startswith(start):
            name = full[len(start) :].replace(os.sep, "/")
            if pickled is None and os.path.lexists(os.path.join(right, name)):
                path = os.path.join(right, name)
            elif pickled is not None and name in pickled:
                path = right
        return stat(path, **options)

    vars(os)["stat"] = redirected
    try:
        yield
    finally:
        vars(os)["stat"] = stat
