"""Stands in for what old code imports but may never use."""

from shims.core.errors import UnsupportedError


def placeholder(path: str, reason: "str | Exception", with_members: bool = True) -> type:
    """A class that can be imported, subclassed and tested for. A call raises the reason.

    Each of its public attributes is another placeholder, or without `with_members` raises too.
    """

    def refuse(*args: object, **kwargs: object) -> None:
        if isinstance(reason, Exception):
            raise type(reason)(f"{path}: {reason}")
        raise UnsupportedError(f"shims cannot restore {path}: {reason}")

    def attribute(cls: type, name: str) -> type:
        if name.startswith("_") or name.endswith("__"):  # AutoGraph looks for `autograph_info__`
            raise AttributeError(name)
        if not with_members:
            refuse()
        return placeholder(f"{path}.{name}", reason)

    methods = {"__getattr__": attribute, "__getitem__": refuse, "__call__": refuse}
    module, _, name = path.rpartition(".")
    return type("Unsupported", (type,), methods)(name, (), {"__module__": module or __name__})
