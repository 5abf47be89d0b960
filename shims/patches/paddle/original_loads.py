"""Calls Paddle's own loaders for `paddle-pretrain-path`, and rewords their errors without changing the type."""

import contextlib
import os
import pickle
import re
import sys
import threading
from typing import Any, Callable, Dict, Iterator, Optional, Tuple

from shims.support.checkpoints import damage
from shims.support.checkpoints.resolver import CheckpointError, restated
from shims.tables import Edits

_inside = threading.local()


def inside_original_load() -> bool:
    return getattr(_inside, "loader", False)


@contextlib.contextmanager
def original_load(edits: Edits, *files: str) -> Iterator[None]:
    """Runs Paddle's loader, whose own calls of `load_vars` are left alone, and names a damaged file."""
    for file in filter(damage.is_cut_tensor, files):  # Paddle would fill in the rest from stray memory
        edits.fired(f"{file} {damage.CUT_SHORT}")
        raise RuntimeError(f"{file} {damage.CUT_SHORT}")
    outer, _inside.loader = inside_original_load(), True
    try:
        yield
    except Exception as error:
        problem = _damage_behind(error, files)
        if not problem:
            raise
        edits.fired(problem)
        raise restated(error, problem) from error
    finally:
        _inside.loader = outer


def _damage_behind(error: Exception, files: Tuple[str, ...]) -> str:
    unreadable = isinstance(error, (pickle.UnpicklingError, EOFError))
    present = [file for file in files if os.path.isfile(file)]
    for file in present:
        # paddle.load also takes other formats, and a bad argument is not the file's fault.
        weights = unreadable or file.endswith((".pdparams", ".pdopt", ".pdiparams"))
        fault = damage.pickle_fault(file) if weights else damage.stand_in_fault(file)
        if fault:
            return f"{file} {fault}"
    return f"{' or '.join(present)} is damaged: {error}" if unreadable and present else ""


def refuse(edits: Edits, problem: CheckpointError, attempt: Callable[[], Any]) -> Any:
    """Raise the problem, as the type of error that Paddle raises. What Paddle can load after all is returned."""
    error: Exception = problem
    try:
        with original_load(edits):
            result = attempt()
        if any(result) if isinstance(result, tuple) else result is not None and result != {}:
            return result
    except Exception as original:
        error = restated(original, str(problem))
    edits.fired(str(problem))
    raise error from None


def announce(edits: Edits, path: object, chosen: str, note: str = "") -> None:
    edits.tell(f"{path} is not a checkpoint that this call can read; loading {chosen}{note}")


def text_of(path: object) -> Optional[str]:
    return os.fsdecode(path) if isinstance(path, (str, os.PathLike)) else None


def pickles_of(path: str) -> Tuple[str, str]:
    prefix = re.sub(r"\.(pdparams|pdopt|pdmodel)$", "", path)
    return prefix + ".pdparams", prefix + ".pdopt"


def read_pickle(edits: Edits, file: str) -> Dict[str, Any]:
    """The state without the `.pdopt` that Paddle would merge in. The program did not ask to run its code."""
    from shims.support import plain_data, trust

    state, refusal = None, "it holds no dict of arrays"
    with original_load(edits, file), open(file, "rb") as stream:
        trusted = trust.why_trusted(file)
        if trusted:
            edits.fired(trusted)
        try:
            state = (pickle.Unpickler if trusted else plain_data.PlainUnpickler)(
                stream, encoding="latin1"
            ).load()
        except plain_data.NotPlainData as error:
            refusal = f"it asks for {error}. That is {error.why}. {trust.how_to_trust(file)}"
    if not isinstance(state, dict):
        edits.fired(f"refused {file}")
        raise RuntimeError(f"cannot load {file}: {refusal}")
    if "UnpackBigParamInfor@@" in state:
        state = sys.modules["paddle.framework.io"]._pack_loaded_dict(state)
    return state
