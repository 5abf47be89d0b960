"""The node classes that `ast.Constant` replaced."""

import ast
from operator import attrgetter
from typing import Any, Dict

from shims.tables import Edits, is_old_module

_KINDS: Dict[type, str] = {
    int: "Num",
    float: "Num",
    complex: "Num",
    str: "Str",
    bytes: "Bytes",
    bool: "NameConstant",
    type(None): "NameConstant",
    type(...): "Ellipsis",
}

value = property(attrgetter("value"))


def _unreadable(node: ast.Constant) -> None:
    """Leaves reading to the rows, which know who may be served."""
    raise AttributeError


def _assign(node: ast.Constant, new: Any) -> None:
    node.value = new


assignable = property(_unreadable, _assign)


class _Kind(type):
    def __instancecheck__(cls, node: object) -> bool:
        return isinstance(node, ast.Constant) and _KINDS.get(type(node.value)) == cls.__name__

    def __call__(cls, *args: Any, **fields: Any) -> ast.Constant:
        fields = {"value" if name in ("n", "s") else name: field for name, field in fields.items()}
        return ast.Constant(*((...,) if cls.__name__ == "Ellipsis" else args), **fields)


Num, Str, Bytes, NameConstant, Ellipsis = (
    _Kind(name, (ast.expr,), {"__module__": "ast"})
    for name in ("Num", "Str", "Bytes", "NameConstant", "Ellipsis")
)


def visit(visitor: Any, node: Any, edits: Edits) -> Any:
    name = f"visit_{_KINDS.get(type(node.value))}"
    if not (hasattr(visitor, name) and is_old_module(type(visitor).__module__)):
        return visitor.generic_visit(node)
    edits.fired(f"{type(visitor).__name__}.{name} was called for a constant")
    return getattr(visitor, name)(node)
