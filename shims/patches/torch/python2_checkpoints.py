from typing import Any

import shims
from shims.patches.torch.load_calls import Load
from shims.tables import Edits, would_die


@shims.patch(
    "torch-python2-checkpoints",
    framework="torch",
    versions=">=1.1",
    symptoms=["serialization.py ... UnicodeDecodeError ... codec can't decode byte"],
    cause="Python 2 pickled text and the data of NumPy values as the same kind of string. `torch.load` decodes "
    "them all as text.",
    change="The file is read again. A string in UTF-8 becomes text, any other stays bytes, and NumPy gets its data.",
    limits="A call that passes `encoding` or `pickle_module` is left alone.",
    before="UnicodeDecodeError: 'utf-8' codec can't decode byte 0xd3 in position 6: invalid continuation byte",
    after="The checkpoint loads, with the values that Python 2 saved.",
    reference="`load` in `torch/serialization.py`",
)
def python2_checkpoints(torch: Any, edits: Edits) -> None:
    """`torch.load` reads the NumPy values in a checkpoint from Python 2."""

    def load(original: Any, *args: Any, **kwargs: Any) -> Any:
        call = Load(original, args, kwargs)
        try:
            return original(*args, **kwargs)
        except UnicodeDecodeError as error:
            # Only a load that could already run code may be repeated in full.
            weights_only = call.options.get("weights_only")
            if weights_only or (weights_only is None and edits.release >= (2, 6)):
                raise
            if not would_die(UnicodeDecodeError):
                raise
            return load_again(edits, call, error)

    edits.wrap(torch, "load", load)


def load_again(edits: Edits, load: Load, error: UnicodeDecodeError) -> Any:
    from shims.support.plain_data import python2

    if "encoding" in load.options or load.options.get("pickle_module") is not None:
        raise error
    in_full = {"weights_only": False} if edits.release >= (1, 13) else {}
    try:
        loaded = load.again(pickle_module=python2, **in_full)
    except (KeyError, IndexError):  # bytes that are no pickle
        raise error from None
    edits.fired(f"read the Python 2 strings of {load.name}")
    return loaded
