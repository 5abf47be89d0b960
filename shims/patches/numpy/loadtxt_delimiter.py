import os
from typing import Any, Iterator, Optional

from shims.tables import DECLINED, Call, Retry, table

SEPARATOR = "\x1f"  # ASCII's own separator of fields
PARAMETERS = "dtype comments delimiter converters skiprows usecols unpack ndmin encoding max_rows".split()
REFUSALS = (
    "Text reading control character must be a single unicode character or None",
    "control character 'delimiter' cannot be a newline",
)


def with_one_character(call: Call, fname: Any, *args: Any, **kwargs: Any) -> Any:
    """NumPy checks the delimiter before it reads, so a stream is still whole."""
    options = {**dict(zip(PARAMETERS, args)), **kwargs}
    delimiter = options.get("delimiter")
    delimiter = delimiter.decode("latin1") if isinstance(delimiter, bytes) else delimiter
    if not (isinstance(delimiter, str) and (len(delimiter) > 1 or delimiter in ("\n", "\r"))):
        return DECLINED
    call.fired(f"numpy.loadtxt(delimiter={delimiter!r})")
    encoding = options.get("encoding")
    lines = lines_of(fname, None if encoding == "bytes" else encoding)
    separated = (line.rstrip("\r\n").replace(delimiter, SEPARATOR) for line in lines)
    return call.again(separated, **{**options, "delimiter": SEPARATOR})


def lines_of(source: Any, encoding: Optional[str]) -> Iterator[str]:
    if isinstance(source, (str, os.PathLike)):
        from numpy.lib import _datasource  # what `loadtxt` opens with: it reads compressed files too

        with _datasource.open(os.fspath(source), "rt", encoding=encoding) as file:
            yield from file
    else:
        for line in source:
            yield line.decode(encoding or "latin1") if isinstance(line, bytes) else line


table(
    "numpy-loadtxt-delimiter",
    "numpy",
    # In place, since an array given as `like=` is handed the function itself, and may compare it with `is`.
    [Retry("numpy:loadtxt", TypeError, REFUSALS, with_one_character, "1.23", in_place=True)],
    summary="`np.loadtxt` takes a newline, or several characters, as its delimiter",
)
