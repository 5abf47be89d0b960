from typing import Any

from shims.tables import Call, Meaning, asking_frame, table

# The frames of `Dataset.asstr` and its kin, which convert what they read themselves.
VIEW_METHODS = ("__getitem__", "__array__")
READ_AS_TEXT = "UTF-8 text in a dataset is read as str"


def is_read_for_a_view() -> bool:
    frame = asking_frame()
    return (
        frame is not None
        and frame.f_globals.get("__name__", "").startswith("h5py.")
        and frame.f_code.co_name in VIEW_METHODS
    )


def holds_objects(args: Any, kwargs: Any) -> bool:
    return bool(args[0].dtype.hasobject)


def read(call: Call, dataset: Any, *args: Any, **kwargs: Any) -> Any:
    from .old.strings import decoded, holds_text

    data = call(dataset, *args, **kwargs)
    dtype = dataset.dtype
    if dtype.names and args and isinstance(args[0], str):  # one field
        dtype = dtype[args[0]]
    if not holds_text(dtype) or is_read_for_a_view():
        return data
    call.fired(READ_AS_TEXT)
    return decoded(data, dtype)


def read_direct(call: Call, dataset: Any, dest: Any, *args: Any, **kwargs: Any) -> None:
    from .old.strings import decoded, holds_text

    call(dataset, dest, *args, **kwargs)
    if dest.dtype.hasobject and holds_text(dataset.dtype):
        call.fired(READ_AS_TEXT)
        decoded(dest, dataset.dtype)


def read_attribute(call: Call, attributes: Any, name: Any) -> Any:
    import h5py

    from .old.strings import encoded

    data = call(attributes, name)
    may_be_text = type(data) is str or getattr(data, "dtype", None) == "O"
    if not may_be_text or h5py.check_vlen_dtype(attributes.get_id(name).dtype) is not bytes:
        return data
    call.fired("an ASCII attribute is read as bytes")
    return encoded(data)


def new_array(call: Call, data: Any, specified_dtype: Any = None) -> Any:
    import numpy as np

    first = data
    while isinstance(first, (list, tuple)) and first:
        first = first[0]
    if specified_dtype is None and first is not data and isinstance(first, bytes):
        call.fired("a list of bytes is stored with fixed length")
        data = np.asarray(data)
    return call(data, specified_dtype)


table(
    "h5py-strings",
    "h5py",
    [
        Meaning("h5py:Dataset.{__getitem__,__array__}", read, through="h5py", when=holds_objects),
        Meaning("h5py:Dataset.read_direct", read_direct, when=holds_objects),
        Meaning("h5py:AttributeManager.__getitem__", read_attribute, through="h5py"),
        Meaning("h5py._hl.base:array_for_new_object", new_array, through="h5py"),
    ],
    changed="3.0",
    summary="Text is read as `str` or `bytes` according to how it was stored",
    symptoms=["hdf5_format.py ... 'str' object has no attribute 'decode'"],
    cause="h5py 3 reads all text in datasets as `bytes` and all in attributes as `str`, and stores a list of "
    "`bytes` with variable length.",
    change="Old code reads UTF-8 as `str` and ASCII as `bytes`, and stores a list of `bytes` with fixed length.",
    apis=["h5py.File", "h5py.special_dtype"],
)
