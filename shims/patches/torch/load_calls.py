"""A call of `torch.load` that can be made again, from the same place in its stream."""

import os
from typing import Any, Callable, Dict, Optional, Tuple

from shims.support import trust


def position(stream: Any) -> Optional[int]:
    try:
        return stream.tell()
    except (AttributeError, OSError, ValueError):  # a path, or a stream that torch will refuse itself
        return None


class Load:
    def __init__(self, original: Callable[..., Any], args: Tuple[Any, ...], kwargs: Dict[str, Any]) -> None:
        self._original = original
        self.options = dict(zip(("f", "map_location", "pickle_module"), args), **kwargs)
        self.source = self.options.pop("f", None)
        self.start = position(self.source)

    @property
    def path(self) -> str:
        """The file, or "" for a buffer or a part of a file."""
        return "" if self.start else trust.real_path(self.source)

    @property
    def name(self) -> str:
        return trust.real_path(self.source) or "a buffer"

    @property
    def size(self) -> int:
        if self.start is None:
            return os.path.getsize(self.source)
        self.source.seek(0, os.SEEK_END)
        return self.source.tell() - self.start

    def again(self, **changes: Any) -> Any:
        if self.start is not None:
            self.source.seek(self.start)
        return self._original(self.source, **{**self.options, **changes})
