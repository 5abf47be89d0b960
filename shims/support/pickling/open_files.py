"""Sends a worker the place of an open HDF5 or LMDB file, where a forked one would have inherited the handle."""

import functools
import gc
import os
import sys
from typing import Any, Dict, List, Optional, Tuple

from shims.support.pickling.receiving import Call, NotSent

MAX_DATABASES = 128  # in one LMDB file; an open one does not tell its own limit


class OpenFiles:
    """The handles that one pickle has met."""

    def __init__(self) -> None:
        self._environments: List[Tuple[Any, Call]] = []

    def stand_in(self, obj: Any) -> Optional[Call]:
        """What unpickles as the same handle, opened anew. None if it is no handle, or cannot be reopened."""
        h5py, lmdb, kind = sys.modules.get("h5py"), sys.modules.get("lmdb"), type(obj)
        if h5py and kind in (h5py.File, h5py.Group, h5py.Dataset):
            return _hdf5(obj, kind is h5py.File)
        if lmdb and kind in (lmdb.Environment, lmdb.Transaction):
            try:
                return self._environment(obj) if kind is lmdb.Environment else self._transaction(obj)
            except lmdb.Error:
                return Call(NotSent, "a worker process uses an LMDB handle that is closed")
        return None

    def _environment(self, environment: Any) -> Call:
        info = environment.info()
        options = dict(environment.flags(), map_size=info["map_size"], max_readers=info["max_readers"])
        stand_in = Call(open_lmdb, os.path.abspath(environment.path()), options)
        self._environments.append((environment, stand_in))
        return stand_in

    def _transaction(self, transaction: Any) -> Optional[Call]:
        """It does not know its environment, so that must be the only one so far whose contents look the same."""
        contents, matches = _fingerprint(transaction), []
        for environment, stand_in in self._environments:
            with environment.begin() as fresh:
                if _fingerprint(fresh) == contents:
                    matches.append(stand_in)
        if len(matches) != 1:
            return None
        cursor = transaction.cursor()
        return Call(begin, matches[0], cursor.first() and not isinstance(cursor.key(), bytes))


def _fingerprint(transaction: Any) -> List[Any]:
    cursor = transaction.cursor()
    ends = [move() and tuple(map(bytes, cursor.item())) for move in (cursor.first, cursor.last)]
    return [transaction.id(), transaction.stat(), ends]


def _hdf5(obj: Any, is_file: bool) -> Optional[Call]:
    if not obj.id.valid:
        return Call(NotSent, "a worker process uses an HDF5 file that is closed")
    file = obj.file
    path = os.path.abspath(file.filename)
    if obj.name is None or file.driver not in ("sec2", "windows") or not os.path.isfile(path):
        return None
    if os.name == "posix" and not os.path.samestat(os.fstat(file.id.get_vfd_handle()), os.stat(path)):
        return None  # the working folder has changed, or the file was replaced
    is_writable = file.mode != "r"
    if is_writable:
        file.flush()
    return Call(open_hdf5, path, is_writable, file.swmr_mode, None if is_file else obj.name)


def open_hdf5(path: str, is_locked: bool, swmr: bool, name: Optional[str]) -> Any:
    file = _hdf5_file(path, is_locked, swmr)
    return file if name is None else file[name]


@functools.lru_cache(maxsize=None)
def _hdf5_file(path: str, is_locked: bool, swmr: bool) -> Any:
    """Only for reading: HDF5 does not allow two writers."""
    import h5py

    unlocked = {"locking": False} if is_locked and h5py.version.version_tuple >= (3, 5) else {}
    return h5py.File(path, "r", swmr=swmr, **unlocked)


def open_lmdb(path: str, options: Dict[str, Any]) -> Any:
    import lmdb

    try:
        return lmdb.open(path, create=False, max_dbs=MAX_DATABASES, **options)
    except lmdb.Error:  # LMDB allows one handle in a process, and an import may have opened it
        for held in gc.get_referents(*gc.get_objects()):
            if type(held) is lmdb.Environment and os.path.abspath(held.path()) == path:
                return held
        raise


def begin(environment: Any, buffers: bool) -> Any:
    return environment.begin(buffers=buffers)
