from shims.tables import Call, Meaning, table


def raise_os_error(call: Call, loader: object, name: str) -> object:
    try:
        return call(loader, name)
    except AttributeError as error:
        if not isinstance(error.__context__, OSError):
            raise
        call.fired(f"OSError for the missing library {name}")
        raise error.__context__ from None


table(
    "python-ctypes-missing-library",
    "python",
    [Meaning("ctypes:LibraryLoader.__getattr__", raise_os_error)],
    changed="3.12",
    summary="`ctypes.cdll.name` raises OSError for a library that is missing",
    symptoms=["ctypes.cdll ... AttributeError: msvcrt"],
    cause="Python 3.12 raises AttributeError, which the usual test for Windows does not catch.",
    change="Old code gets the OSError.",
)
