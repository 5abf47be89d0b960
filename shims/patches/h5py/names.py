from operator import attrgetter

from shims.tables import Module, Name, table

table(
    "h5py-names",
    "h5py",
    [
        Name("h5py:Dataset.value", ".old.names:value", "3.0"),
        Name("h5py:File.fid", property(attrgetter("id")), "3.0"),
        Name("h5py:new_vlen", "h5py:vlen_dtype", "3.0"),
        Name("h5py:get_vlen", "h5py:check_vlen_dtype", "3.0"),
        Name("h5py:new_enum", ".old.names:new_enum", "3.0"),
        Name("h5py:get_enum", "h5py:check_enum_dtype", "3.0"),
        Module("h5py.highlevel", "h5py", "3.0"),
    ],
    summary="`Dataset.value`, `File.fid`, `h5py.highlevel` and the old helpers for types",
    cause="h5py 3 removed them.",
    change="`value` gives text as `str`, as it did.",
)
