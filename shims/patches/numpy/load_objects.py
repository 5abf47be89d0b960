from typing import Any

import shims
from shims.tables import Edits

# On an .npz file that was opened without a word on pickles: what it was opened from.
SOURCE = "_shims_source"


@shims.patch(
    "numpy-load-objects",
    "numpy",
    ">=1.16.3",
    kind="restore",
    symptoms=[
        "Object arrays cannot be loaded when allow_pickle=False",
        "This file contains pickled (object) data",
        "Cannot load file containing pickled data when allow_pickle=False",
    ],
    cause="Since NumPy 1.16.3 `np.load` refuses pickled objects by default, since a pickle can run code.",
    change=(
        "When old code does not pass `allow_pickle`, plain data loads: arrays, NumPy scalars, standard "
        "containers and `argparse.Namespace`. Anything else loads only from a file in `SHIMS_TRUST`."
    ),
    limits="An explicit `allow_pickle` is left alone.",
    apis=["numpy.load(!allow_pickle)"],
)
def load_objects(numpy: Any, edits: Edits) -> None:
    """`np.load` reads object arrays of plain data, and trusted files in full."""

    def is_served(error: ValueError) -> bool:
        return "allow_pickle" in str(error) and edits.serves(ValueError, "1.17")

    # Not a `Retry`, since a stream's position must be noted before the first attempt.
    def load(original: Any, file: Any, *args: Any, **kwargs: Any) -> Any:
        if len(args) > 1 or "allow_pickle" in kwargs:
            return original(file, *args, **kwargs)
        try:
            start = file.tell()
        except (AttributeError, OSError, ValueError):  # a path, or a stream that NumPy will report
            start = None
        try:
            loaded = original(file, *args, **kwargs)
        except ValueError as error:
            if not is_served(error):
                raise
        else:
            if isinstance(loaded, archive):
                setattr(loaded, SOURCE, file)
            return loaded
        from .old import pickled_objects

        return pickled_objects.from_file(edits, file, start, kwargs)

    def member(original: Any, self: Any, key: str) -> Any:
        try:
            return original(self, key)
        except ValueError as error:
            if not (SOURCE in vars(self) and is_served(error)):
                raise
        from .old import pickled_objects

        return pickled_objects.from_archive(edits, self, key, getattr(self, SOURCE))

    archive = numpy.lib.npyio.NpzFile
    edits.wrap(numpy, "load", load)
    edits.wrap(archive, "__getitem__", member)
