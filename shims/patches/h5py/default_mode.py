from typing import Any

from shims.tables import Call, Meaning, table


def open_to_write(call: Call, self: Any, name: Any, mode: Any = None, *args: Any, **kwargs: Any) -> None:
    if mode is None and not kwargs.get("swmr") and not hasattr(name, "id"):
        try:
            call(self, name, "a", *args, **kwargs)
        except OSError:
            pass
        else:
            call.fired("h5py.File(mode='a')")
            return
    call(self, name, mode or "r", *args, **kwargs)


table(
    "h5py-default-mode",
    "h5py",
    [Meaning("h5py:File.__init__", open_to_write)],
    changed="3.0",
    summary="`File` without a mode can write",
    symptoms=["no write intent on file"],
    cause="h5py 3 opens a file read-only unless it is given a mode.",
    change="Without a mode the file is opened for writing, and created if it is missing. If that is not "
    "allowed, it is opened for reading.",
    apis=["h5py.File(!mode)"],
)
