"""Works out whether a check of a version passes here, from the few forms in which people write one."""

import ast
import operator
import sys
from typing import Any, Callable, Dict, Optional

from shims.core import versions
from shims.project.demands import VersionCheck, literal

_COMPARISONS: Dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda part, whole: part in whole,
    ast.NotIn: lambda part, whole: part not in whole,
}
_FUNCTIONS: Dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("LooseVersion", "StrictVersion", "Version", "parse", "parse_version"), versions.release),
    "int": int,
    "float": float,
    "tuple": tuple,
}
_METHODS = ("split", "startswith")
# Names that stand for other names could otherwise take time without end.
_MAX_STEPS = 500


class Evaluation:
    def __init__(self, names: Dict[str, Any], version_of: Callable[[str], Optional[str]]) -> None:
        self._names, self._version_of, self._steps = names, version_of, 0
        #: The library whose version was read last, with that version.
        self.subject = ""

    def passes(self, check: VersionCheck) -> Optional[bool]:
        """None if it cannot be told."""
        try:
            return bool(self._value(check.test)) == check.must_be
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError):
            return None

    def _value(self, node: Any) -> Any:
        self._steps += 1
        if self._steps > _MAX_STEPS:
            raise LookupError
        if node is None or literal(node) is not None:
            return literal(node)
        if isinstance(node, ast.Name):
            meant = self._names[node.id]
            return self._imported(meant) if isinstance(meant, str) else self._value(meant)
        if isinstance(node, ast.Attribute):
            if node.attr in ("major", "minor"):
                return self._value(node.value)[node.attr == "minor"]
            return self._imported(f"{self._names[vars(node.value)['id']]}.{node.attr}")
        if isinstance(node, (ast.Tuple, ast.List)):
            return (tuple if isinstance(node, ast.Tuple) else list)(map(self._value, node.elts))
        if isinstance(node, ast.Subscript):
            return self._value(node.value)[self._value(node.slice)]
        if isinstance(node, ast.Slice):
            return slice(self._value(node.lower), self._value(node.upper), self._value(node.step))
        if type(node).__name__ == "Index":
            return self._value(node.value)
        return self._called(node) if isinstance(node, ast.Call) else self._truth(node)

    def _imported(self, dotted: str) -> Any:
        module, _, name = dotted.partition(".")
        if dotted == "sys.version_info":
            self.subject = "Python {}.{}".format(*sys.version_info)
            return tuple(sys.version_info)
        version = self._version_of(module) if name == "__version__" else None
        if not version:
            raise LookupError
        self.subject = f"{module} {version}"
        # torch's is a string that compares as a version.
        return _TorchVersion(version) if module == "torch" and versions.holds(">=1.10", version) else version

    def _called(self, node: ast.Call) -> Any:
        name = getattr(node.func, "attr", getattr(node.func, "id", ""))
        (argument,) = map(self._value, node.args)
        if name in _METHODS:
            return getattr(self._value(vars(node.func)["value"]), name)(argument)
        return _FUNCTIONS[name](argument)

    def _truth(self, node: ast.AST) -> bool:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return not self._value(node.operand)
        if isinstance(node, ast.BoolOp):
            return (all if isinstance(node.op, ast.And) else any)(map(self._value, node.values))
        if not isinstance(node, ast.Compare):
            raise LookupError
        values = [self._value(side) for side in (node.left, *node.comparators)]
        return all(_compare(type(op), *pair) for op, pair in zip(node.ops, zip(values, values[1:])))


class _TorchVersion(str):
    pass


def _compare(kind: type, left: Any, right: Any) -> Any:
    if _TorchVersion in (type(left), type(right)) and kind not in (ast.In, ast.NotIn):
        left, right = (versions.release(side) if isinstance(side, str) else side for side in (left, right))
    return _COMPARISONS[kind](left, right)
