from typing import Any, Optional

import shims
from shims.tables import Edits


@shims.patch(
    "python-pickles-of-python2",
    framework="python",
    symptoms=[
        "pickle.load ... UnicodeDecodeError: 'ascii' codec can't decode byte",
        "Unpickling a python object failed: UnicodeDecodeError",
    ],
    cause="Python 2 pickled text and binary data, such as that of arrays, as the same kind of string. Python 3 "
    "decodes them all as ASCII.",
    change="`pickle.load`, and `np.load` through it, read the file again. A string in UTF-8 becomes text, any other "
    "stays bytes, and arrays and dates get their data.",
    limits="A call that chooses an `encoding` is left alone, and so are `pickle.loads` and streams that cannot seek. "
    "Objects that come before the first such string are built twice.",
    before="UnicodeDecodeError: 'ascii' codec can't decode byte 0x8b in position 6: ordinal not in range(128)",
    after='`batch["data"]` is the array that Python 2 gave.',
    reference="The `encoding` argument of `pickle.Unpickler` in Python's documentation",
)
def python2_pickles(python: Any, edits: Edits) -> None:
    """`pickle.load` and `np.load` read a data set that Python 2 pickled, such as CIFAR's."""

    # Not a `Retry`, since the stream's position must be noted before the first attempt.
    def load(original: Any, file: Any, *args: Any, **options: Any) -> Any:
        try:
            start = file.tell()
        except Exception:  # any object with `read` and `readline` will do for pickle
            start = None
        try:
            return original(file, *args, **options)
        except UnicodeDecodeError as error:
            # NumPy passes the default on by name.
            is_default = error.encoding == "ascii" and options.get("encoding", "ASCII") == "ASCII"
            if not (is_default and edits.serves(UnicodeDecodeError, "3.0") and _rewind(file, start)):
                raise
        from shims.support.plain_data import python2

        loaded = python2.load(file, **options)
        edits.fired("read the strings of a pickle from Python 2")
        return loaded

    # Where it is defined, since ported code often has `import _pickle as cPickle`.
    edits.on_import("_pickle", lambda module, edits: edits.wrap(module, "load", load))


def _rewind(file: Any, start: Optional[int]) -> bool:
    try:
        file.seek(start)
    except (AttributeError, OSError, TypeError, ValueError):
        return False
    return True
