"""Stands in for what old code imports but may never use."""

from typing import Any, Union

from shims import UnsupportedError


class _Unavailable(type):
    path: str
    reason: Union[str, Exception]

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_") or name in ("autograph_info__", "path", "reason"):
            raise AttributeError(name)
        return placeholder(f"{cls.path}.{name}", cls.reason)

    def __call__(cls, *args: object, **kwargs: object) -> None:
        if isinstance(cls.reason, Exception):
            raise type(cls.reason)(f"{cls.path}: {cls.reason}")
        raise UnsupportedError(f"shims cannot restore {cls.path}: {cls.reason}")


def placeholder(path: str, reason: Union[str, Exception]) -> type:
    """A class that can be imported, subclassed and searched for attributes. A call raises the reason."""
    return _Unavailable(path.rpartition(".")[2], (), {"path": path, "reason": reason})
