"""Picks the one checkpoint that a path stands for, or says what is there instead."""

import os
import re
from itertools import islice
from typing import Collection, Iterable, List, Optional, Sequence, Set, Tuple

from shims.support.checkpoints import damage, listings, search, state_file
from shims.support.checkpoints.listings import contents, listing
from shims.support.checkpoints.search import INFERENCE, KINDS, PARAMETERS, TENSORFLOW, VARIABLES, Checkpoint
from shims.support.checkpoints.tensor_files import tensors_in

MAX_PATH_LENGTH = 4096
_SUFFIX = re.compile(r"\.(pdparams|pdopt|pdmodel|pdiparams|info|json|index|meta|data(-\d{5}-of-\d{5})?)$")
_ARCHIVE_SUFFIXES = ("", ".tar", ".tar.gz", ".tgz", ".zip", ".gz", ".tar.bz2", ".tar.xz", ".7z", ".rar")
_VARIABLE_NAME = re.compile(r"(\.[wb]_\d+|_(weights|bias|offset|scale|mean|variance))$")


class CheckpointError(ValueError):
    """A path stands for no checkpoint, for several, or for one that cannot be read."""


class NoCheckpointError(CheckpointError, FileNotFoundError):
    """Nothing at or under the path looks like a checkpoint."""


def is_remote(path: str) -> bool:
    return re.match(r"[A-Za-z][A-Za-z0-9+.-]+://", path) is not None


def resolve(path: str, kinds: Sequence[str] = KINDS, names: Optional[Collection[str]] = None) -> Checkpoint:
    """`kinds` are those that the caller can load, best first. `names` are the variables that it wants."""
    if not path.strip() or len(path) > MAX_PATH_LENGTH or not _can_name_a_file(path):
        raise NoCheckpointError(
            f"{path[:200]!r} cannot be a checkpoint's path: it is empty, too long or not text"
        )
    stems, unfit = _stems(path), []
    for stem in stems:
        found, walked = _by_prefix(stem), None
        # A prefix wins over a folder of the same name, unless a closing slash speaks for the folder.
        slash = path.rstrip().endswith(("/", os.sep))
        if os.path.isdir(stem) and (slash or not any(one.kind in kinds for one in found)):
            decided = search.decided_by_state_file(stem) if TENSORFLOW in kinds else None
            walked = None if decided else _walk(path, stem)
            found += [decided] if decided else walked.checkpoints(names) if walked else []
        fitting = _distinct(one for kind in kinds for one in found if one.kind == kind)
        if len(fitting) > 1:
            listed = listing(one.path for one in fitting)
            note = state_file.why_unread(stem) if TENSORFLOW in kinds else ""
            raise CheckpointError(
                f"{path} stands for {len(fitting)} checkpoints{note}; name one of them: {listed}"
            )
        if fitting:
            problem = problem_of(fitting[0], names)
            if problem:
                raise CheckpointError(f"cannot load {path}: {problem}")
            return fitting[0]
        unfit += [f"{one.path} is {one.kind}, which this call cannot load" for one in found]
        unfit += _findings(walked) if walked else []
    there = [] if unfit and not os.path.lexists(stems[0]) else _what_is_there(stems)
    raise NoCheckpointError(f"no checkpoint to load at {path}: " + "; ".join(unfit[:4] + there))


def _can_name_a_file(path: str) -> bool:
    try:
        return b"\0" not in os.fsencode(path)
    except UnicodeError:
        return False


def _stems(path: str) -> List[str]:
    """The path without closing slashes, then with one suffix after another taken off."""
    stem = path if os.path.lexists(path) else os.path.expanduser(path.strip())
    stems: List[str] = []
    while stem and stem not in stems:
        stems.append(stem.rstrip("/" + os.sep) or stem)
        stem = _SUFFIX.sub("", stems[-1])
    return stems


def _by_prefix(stem: str) -> List[Checkpoint]:
    found = [Checkpoint(TENSORFLOW, stem)] if state_file.is_prefix(stem) else []
    if os.path.basename(stem) == state_file.NAME and os.path.isfile(stem) and not found:
        found += filter(None, [search.decided_by_state_file(os.path.dirname(stem) or os.curdir)])
    if os.path.isfile(stem + ".pdiparams"):
        found.append(Checkpoint(INFERENCE, stem))
    # `save(program, "best.pdparams")` writes best.pdparams.pdparams.
    for prefix in (stem, stem + ".pdparams"):
        if os.path.isfile(prefix + ".pdparams"):
            return [Checkpoint(PARAMETERS, prefix), *found]
    return found


def _walk(path: str, folder: str) -> search.FolderContents:
    inside = search.FolderContents(folder)
    if inside.too_large:
        limit = f"more than {listings.MAX_ENTRIES} entries, too many to search"
        raise CheckpointError(f"cannot load {path}: the folder has {limit}; name the checkpoint itself")
    return inside


def _distinct(found: Iterable[Checkpoint]) -> List[Checkpoint]:
    """One per prefix, and one per file that links lead to."""
    distinct = []
    seen: Set[Tuple[str, str, bool]] = set()
    for one in found:
        keys = {("stem", one.stem, one.kind in search.SUFFIXES), ("file", os.path.realpath(one.file), True)}
        if seen.isdisjoint(keys):
            distinct.append(one)
        seen |= keys
    return distinct


def problem_of(checkpoint: Checkpoint, names: Optional[Collection[str]] = None) -> str:
    """A sentence on the checkpoint's first faulty file, or ""."""
    if checkpoint.problem:
        return checkpoint.problem
    if checkpoint.kind == TENSORFLOW:
        return damage.bundle_problem(checkpoint.stem) if os.path.lexists(checkpoint.file) else ""
    if checkpoint.kind == VARIABLES:
        return variables_problem(
            checkpoint.stem, variable_files(search.FolderContents(checkpoint.stem), names)
        )
    fault = damage.pickle_fault(checkpoint.file) if checkpoint.kind in search.SUFFIXES else ""
    return fault and f"{checkpoint.file} {fault}"


def variable_files(inside: search.FolderContents, names: Optional[Collection[str]] = None) -> List[str]:
    """The files that should hold a variable: those wanted, or else all that are or are named like one."""
    if names is not None:
        return [name for name in inside.tensors + inside.others if name in names]
    return inside.tensors + [name for name in inside.others if _VARIABLE_NAME.search(name)]


def variables_problem(folder: str, names: Iterable[str]) -> str:
    for name in names:
        file = os.path.join(folder, name)
        fault = damage.tensor_fault(file) if os.path.isfile(file) else ""
        if fault and (fault == damage.CUT_SHORT or not damage.may_be_sparse(file)):
            return f"{file} {fault}"
    return ""


def _findings(inside: search.FolderContents) -> List[str]:
    findings = []
    if inside.tensors:
        findings.append(f"no variable that is wanted is among its variable files ({listing(inside.tensors)})")
    archives = (name for name in inside.others if damage.is_archive(inside.path_of(name)))
    findings += [f"{inside.path_of(name)} {damage.PACKED}" for name in islice(archives, 3)]
    findings += filter(None, [variables_problem(inside.folder, variable_files(inside))])
    if inside.too_deep:
        findings.append(f"folders more than {search.MAX_DEPTH} levels down were not searched")
    return findings


def _what_is_there(stems: List[str]) -> List[str]:
    for stem in stems:
        if os.path.isdir(stem):
            return [contents(stem)]
        for file in (stem + suffix for suffix in _ARCHIVE_SUFFIXES):
            if damage.is_archive(file):
                return [f"{file} {damage.PACKED}"]
        if tensors_in(stem):
            return [f"{stem} holds values without their names, so it needs a list of variables"]
    place = stems[0]
    if os.path.lexists(place):
        return [f"it {damage.stand_in_fault(place) or 'is not one'}", contents(os.path.dirname(place))]
    while place != os.path.dirname(place) and not os.path.isdir(place):
        place = os.path.dirname(place)
    return ["it does not exist", contents(place, like=os.path.basename(stems[-1]))]


def restated(error: Exception, message: str) -> Exception:
    """An error of the same type, so that `except` clauses still match, with a clearer message."""
    if isinstance(error, OSError) and error.errno:
        return type(error)(error.errno, message)
    if isinstance(error, UnicodeDecodeError):
        return UnicodeDecodeError(error.encoding, error.object, error.start, error.end, message)
    try:
        return type(error)(message)
    except TypeError:
        return CheckpointError(message)
