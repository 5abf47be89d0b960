"""Reads the pickle in a NumPy file: in full if the file is trusted, else only if it is plain data."""

import contextlib
import pickle
from typing import Any, Dict, Optional

from numpy.lib import format as npy

from shims.support import trust
from shims.support.plain_data import NotPlainData, PlainUnpickler
from shims.tables import Edits


def from_file(edits: Edits, file: Any, start: Optional[int], keywords: Dict[str, Any]) -> Any:
    options: Dict[str, Any] = {
        name: keywords[name] for name in ("encoding", "fix_imports") if name in keywords
    }
    with contextlib.ExitStack() as stack:
        stream = stack.enter_context(open(file, "rb")) if start is None else file
        stream.seek(start or 0)
        return _read(edits, stream, stream, options)


def from_archive(edits: Edits, archive: Any, key: str, source: Any) -> Any:
    # The open file, where there is one: a relative path may mean another file by now.
    opened = source if archive.fid is None else archive.fid
    with archive.zip.open(key if key in archive.zip.namelist() else key + ".npy") as stream:
        return _read(edits, stream, opened, archive.pickle_kwargs or {}, is_array=True)


def _read(edits: Edits, stream: Any, source: Any, options: Dict[str, Any], is_array: bool = False) -> Any:
    if not is_array:
        start = stream.tell()
        is_array = stream.read(len(npy.MAGIC_PREFIX)) == npy.MAGIC_PREFIX
        stream.seek(start)
    if is_array:
        major, _ = npy.read_magic(stream)
        # NumPy has checked the header already, and the pickle repeats what it says.
        stream.read(int.from_bytes(stream.read(2 if major == 1 else 4), "little"))
    reason = trust.why_trusted(source)
    if reason:
        edits.fired(f"numpy.load read pickled objects in full: {reason}", "1.16.3")
        loaded = pickle.load(stream, **options)
    else:
        loaded = _plain_data(stream, source, options)
        edits.fired(f"numpy.load read pickled plain data from {_name(source)}", "1.16.3")
    return loaded


def _plain_data(stream: Any, source: Any, options: Dict[str, Any]) -> Any:
    try:
        return PlainUnpickler(stream, **options).load()
    except NotPlainData as error:
        raise ValueError(
            f"{_name(source)} cannot be loaded when allow_pickle=False: it asks for {error}. "
            f"That is {error.why}. {trust.how_to_trust(source)}"
        ) from None
    except UnicodeError as error:
        raise UnicodeError(f"{_name(source)} was written by Python 2: pass encoding='latin1'") from error
    except (
        Exception
    ) as error:  # the pure-Python unpickler raises nearly anything for bytes that are no pickle
        raise ValueError(
            f"{_name(source)} is neither a NumPy array nor a readable pickle, with or without allow_pickle: "
            f"{type(error).__name__}: {error}"
        ) from None


def _name(source: Any) -> str:
    return trust.real_path(source) or "the stream"
