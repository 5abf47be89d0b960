"""The imported names and the attributes that a syntax tree uses. Nothing is executed."""

import ast
import builtins
from typing import (
    Dict,
    Iterator,
    List,
    Optional,
    Set,
    Tuple,
    Union,
)

from shims.project.files import Unreadable

# The work grows with the square of the first, and with the second times the names in the file.
MAX_CHAIN = 500
MAX_STARS = 1000
# How many assignments are followed to learn which library made a value.
MAX_HOPS = 10
# After these a value is no longer the library's own.
_CONVERSIONS = {"tolist", "to_list", "to_dict", "to_numpy", "numpy", "values", "item", "keys", "shape"}
_PYTHON2_NAMES = {"xrange", "raw_input", "unicode", "basestring", "unichr", "execfile", "reduce"}
_LINKS = (ast.Attribute, ast.Subscript, ast.Call)
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


class Use:
    """A dotted name that starts at an import, or else the attributes that are read from some value."""

    def __init__(
        self, node: Union[ast.expr, ast.stmt], path: List[str], imported: bool, guarded: bool
    ) -> None:
        self.line, self.path, self.imported = node.lineno, path, imported
        #: Inside `try` or a version check, where the code may be ready for the name to be missing.
        self.guarded = guarded
        self.call: Optional[ast.Call] = None
        self.indexed = self.discarded = self.starred = False
        #: The top-level package that the value came from, if that can be seen.
        self.maker = ""
        #: The names along its way there, in lower case: those of `df.groupby("a")` hint at a GroupBy.
        self.hints: List[str] = []


class _Scope:
    def __init__(self, parent: Optional["_Scope"], is_class: bool = False) -> None:
        self.is_class: bool = is_class
        self.parent: Optional[_Scope] = parent.parent if parent and parent.is_class else parent
        self.imports: Dict[str, str] = {}
        #: Each other name that is bound here, with the first value assigned to it.
        self.values: Dict[str, Optional[ast.expr]] = {}

    def owner(self, name: str) -> Optional["_Scope"]:
        scope: Optional[_Scope] = self
        while scope is not None and name not in scope.imports and name not in scope.values:
            scope = scope.parent
        return scope


class Source:
    def __init__(self, tree: ast.AST) -> None:
        self.packages: Set[str] = set()
        #: The line of each built-in of Python 2 that is used and never bound. Filled by `uses`.
        self.python2_names: Dict[str, int] = {}
        #: The names of the functions and attributes that the file defines.
        self.defined: Set[str] = set()
        self._imports: List[Use] = []
        self._stars: List[str] = []
        self._chains: List[Tuple[ast.expr, _Scope, bool]] = []
        self._parents: Dict[ast.AST, ast.AST] = {}
        stack = [(tree, _Scope(None), False, 0)]
        while stack:  # not recursive: a long sum is a deep tree
            node, scope, guarded, links = stack.pop()
            links = links + 1 if isinstance(node, _LINKS) else 0
            if links > MAX_CHAIN:
                raise Unreadable(
                    f"it is past the limit of {MAX_CHAIN} attributes, calls and indexes in a row"
                )
            scope = self._note(node, scope, guarded)
            guarded = guarded or _is_guard(node)
            if not isinstance(node, ast.Name):
                stack += [(child, scope, guarded, links) for child in ast.iter_child_nodes(node)][::-1]

    def _note(self, node: ast.AST, scope: _Scope, guarded: bool) -> _Scope:
        if isinstance(node, (ast.Name, ast.Attribute)):
            if isinstance(node, ast.Attribute):
                self._parents[node.value] = node
            if isinstance(node.ctx, ast.Load):
                self._chains.append((node, scope, guarded))
            elif isinstance(node, ast.Name):
                scope.values.setdefault(node.id, None)
            else:
                self.defined.add(node.attr)
        elif isinstance(node, ast.Call):
            self._parents[node.func] = node
        elif isinstance(node, (ast.Subscript, ast.Expr)):
            self._parents[node.value] = node
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            scope.values.setdefault(node.targets[0].id, node.value)
        elif isinstance(node, ast.arg):
            scope.values[node.arg] = node.annotation
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            self._note_import(node, scope, guarded)
        elif isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
            if not isinstance(node, ast.Lambda):
                scope.values[node.name] = None
                self.defined.add(node.name)
            return _Scope(scope, isinstance(node, ast.ClassDef))
        return scope

    def _note_import(self, node: Union[ast.Import, ast.ImportFrom], scope: _Scope, guarded: bool) -> None:
        for alias in node.names:
            name = alias.asname or alias.name.split(".")[0]
            if isinstance(node, ast.Import):
                dotted = alias.name
                scope.imports.setdefault(name, dotted if alias.asname else name)
            elif node.level:
                scope.values[name] = None
                continue
            elif name == "*":
                dotted = node.module or ""
                self._stars.append(dotted)
                if len(self._stars) > MAX_STARS:
                    raise Unreadable(f"it is past the limit of {MAX_STARS:,} star imports")
            else:
                dotted = f"{node.module}.{alias.name}"
                scope.imports.setdefault(name, dotted)
            self.packages.add(dotted.split(".")[0])
            use = Use(node, dotted.split("."), True, guarded)
            use.line = getattr(alias, "lineno", use.line)
            self._imports.append(use)

    def uses(self) -> Iterator[Use]:
        yield from self._imports
        for node, scope, guarded in self._chains:
            root, path = _unchain(node)
            owner = scope.owner(root.id) if isinstance(root, ast.Name) else None
            parent = self._parents.get(node)
            is_whole = not (isinstance(parent, ast.Attribute) and isinstance(parent.ctx, ast.Load))
            found = []
            if isinstance(root, ast.Name) and owner is not None and root.id in owner.imports:
                if is_whole:
                    found = [Use(node, owner.imports[root.id].split(".") + path, True, guarded)]
            elif isinstance(node, ast.Attribute):
                if not (isinstance(node.value, ast.Name) and node.value.id in ("self", "cls")):
                    found = [Use(node, path, False, guarded)]
                    found[0].maker = _maker(node.value, scope, found[0].hints)
            if is_whole and isinstance(root, ast.Name) and owner is None and not hasattr(builtins, root.id):
                if root.id in _PYTHON2_NAMES and not (guarded or self._stars):
                    self.python2_names.setdefault(root.id, root.lineno)
                for module in self._stars:
                    found.append(Use(node, [*module.split("."), root.id, *path], True, guarded))
                    found[-1].starred = True
            for use in found:
                use.line = getattr(node, "end_lineno", None) or use.line
                use.call = parent if isinstance(parent, ast.Call) else None
                use.indexed = isinstance(parent, ast.Subscript)
                use.discarded = isinstance(self._parents.get(use.call or node), ast.Expr)
                yield use


def _is_guard(node: ast.AST) -> bool:
    if not isinstance(node, (ast.If, ast.IfExp)):
        return isinstance(node, ast.Try) and bool(node.handlers)
    names = (getattr(part, "id", None) or getattr(part, "attr", "") for part in ast.walk(node.test))
    return any(name in ("hasattr", "PY2", "PY3") or "version" in name.lower() for name in names)


def _unchain(node: ast.expr) -> Tuple[ast.expr, List[str]]:
    path = []
    while isinstance(node, ast.Attribute):
        path.append(node.attr)
        node = node.value
    return node, path[::-1]


def _maker(value: ast.expr, scope: _Scope, hints: List[str]) -> str:
    node: Optional[ast.expr] = value
    for _ in range(MAX_HOPS):
        while isinstance(node, _LINKS):
            if isinstance(node, ast.Attribute):
                if node.attr in _CONVERSIONS:
                    return ""
                hints.append(node.attr.lower())
            node = node.func if isinstance(node, ast.Call) else node.value
        if isinstance(node, (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp)):
            return "builtins"
        owner = scope.owner(node.id) if isinstance(node, ast.Name) else None
        if owner is None or not isinstance(node, ast.Name):
            return ""
        hints.append(node.id.lower())
        if node.id in owner.imports:
            return owner.imports[node.id].split(".")[0]
        node, scope = owner.values[node.id], owner
    return ""
