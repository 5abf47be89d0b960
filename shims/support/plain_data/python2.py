"""Reads the pickles of Python 2, whose one `str` held both text and binary data.

No `encoding=` suits them: "bytes" turns every key into bytes, and "latin1" garbles text in UTF-8.
This module can serve as the `pickle_module` of `torch.load`.
"""

import pickle
from typing import Any, Dict, Tuple

_PythonUnpickler: Any = pickle._Unpickler
#: What `pickle.load` and `torch.load` pass when the program has chosen nothing.
DEFAULT_ENCODINGS = ("ASCII", "utf-8")


class Unpickler(_PythonUnpickler):
    """A string becomes text if it is UTF-8, and else stays bytes. Arrays and dates always get the bytes.

    It builds on the unpickler written in Python, since only its single steps can be overridden.
    """

    def __init__(self, file: Any, **options: Any) -> None:
        super().__init__(file, **options)
        self.dispatch = {
            code: getattr(type(self), step.__name__, step) for code, step in _PythonUnpickler.dispatch.items()
        }
        # By id: the bytes, and the text, which must stay alive for its id to stay unique.
        self._decoded: Dict[int, Tuple[bytes, str]] = {}

    def _decode_string(self, value: bytes) -> Any:
        if self.encoding not in DEFAULT_ENCODINGS or self.errors != "strict":
            return super()._decode_string(value)
        try:
            text = value.decode("utf-8")
        except UnicodeDecodeError:
            return value
        if len(text) != len(value):
            self._decoded[id(text)] = value, text
        return text

    def load_reduce(self) -> None:
        function = self.stack[-2]
        if self._decoded and getattr(function, "__name__", "").lstrip("_") in (
            "scalar",
            "date",
            "datetime",
            "time",
        ):
            self.restore_bytes()
        super().load_reduce()

    def load_build(self) -> None:
        if self._decoded and hasattr(type(self.stack[-2]), "__array_interface__"):
            self.restore_bytes()
        super().load_build()

    def restore_bytes(self) -> None:
        """In the tuple on top of the stack, undo the decoding of data that only looked like text."""
        if type(self.stack[-1]) is tuple:
            self.stack[-1] = tuple(self._decoded.get(id(item), (item,))[0] for item in self.stack[-1])


def load(file: Any, **options: Any) -> Any:
    return Unpickler(file, **options).load()
