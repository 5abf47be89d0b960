"""What a spawned child lacks: it runs the script again, but not the part under the main guard."""

import ast
import functools
import os
import sys
import traceback
import types
from typing import Dict, Iterator, Optional, Set

# A spawned child runs the script under the second name.
NAMES = ("__main__", "__mp_main__")
MAX_SCRIPT_BYTES = 10_000_000
CACHED_FUNCTION = type(functools.lru_cache()(abs))
#: What pickle sends by name.
DEFINITIONS = (type, types.FunctionType, CACHED_FUNCTION)

_PROCESS_TESTS = {"current_process", "parent_process"}
_GUARDS = [
    ast.dump(ast.parse(test, mode="eval").body)
    for test in ('__name__ == "__main__"', '"__main__" == __name__')
]


def definitions_absent_in_child() -> Dict[int, str]:
    """The script's functions and classes that pickle would send by a name that the child lacks, by id."""
    namespace, path = vars(sys.modules["__main__"]), _path_run_again()
    return {
        id(namespace[name]): name
        for name in (_guarded_names(path) if path else list(namespace))
        if issubclass(type(namespace.get(name)), DEFINITIONS)
        and getattr(namespace[name], "__module__", "") in NAMES
        and getattr(namespace[name], "__qualname__", "") == name
    }


def unguarded_frame() -> Optional[types.FrameType]:
    """The script's top frame, if a child that ran the script again would get to the present call too."""
    path, frames = _path_run_again(), [frame for frame, _ in traceback.walk_stack(sys._getframe())]
    own = [frame for frame in frames if frame.f_globals is vars(sys.modules["__main__"])]
    tree = _parsed(path) if own and own[-1].f_code.co_name == "<module>" else None
    if tree is None:
        return None
    libraries = ("torch", "multiprocessing", "shims")
    for frame in frames:
        is_library = str(frame.f_globals.get("__name__")).split(".")[0] in libraries
        if not is_library and _PROCESS_TESTS.intersection(frame.f_code.co_names):
            return None
    lines = {frame.f_lineno for frame in own}
    return None if any(_may_guard(node, lines) for node in ast.walk(tree)) else own[-1]


def _may_guard(node: ast.AST, lines: Set[int]) -> bool:
    """Whether this statement could keep a child from reaching these lines."""
    if isinstance(node, ast.Assign):  # as in `IS_MAIN = __name__ == "__main__"`
        return isinstance(node.value, ast.Compare) and "__name__" in _words(node.value)
    if not isinstance(node, (ast.If, ast.IfExp, ast.BoolOp)):
        return False
    if not _words(getattr(node, "test", node)) & {"__name__", "environ", "getenv", *_PROCESS_TESTS}:
        return False
    inside = list(ast.walk(node))
    leaves = _words(node) & {"exit", "_exit", "quit", "SystemExit"} or any(
        type(one) is ast.Return for one in inside
    )
    return bool(leaves) or any(getattr(one, "lineno", 0) in lines for one in inside)


def _words(tree: ast.AST) -> Set[str]:
    return {getattr(node, "id", "") or getattr(node, "attr", "") for node in ast.walk(tree)}


def _path_run_again() -> str:
    """The script that a child runs, or "" if it runs none."""
    namespace = vars(sys.modules["__main__"])
    path, module = namespace.get("__file__") or "", getattr(namespace.get("__spec__"), "name", "")
    return path if module.rpartition(".")[2] != "__main__" and os.path.basename(path) != "ipython" else ""


@functools.lru_cache(maxsize=1)
def _parsed(path: str) -> Optional[ast.Module]:
    try:
        if os.path.getsize(path) > MAX_SCRIPT_BYTES:
            return None
        with open(path, "rb") as file:
            return ast.parse(file.read())
    except (OSError, SyntaxError, ValueError):  # a frozen or compiled script
        return None


def _guarded_names(path: str) -> Set[str]:
    tree = _parsed(path)
    guarded: Set[str] = set()
    unguarded: Set[str] = set()
    for statement in tree.body if tree else ():
        if isinstance(statement, ast.If) and ast.dump(statement.test) in _GUARDS:
            guarded.update(name for inner in statement.body for name in _bound_names(inner))
            unguarded.update(name for inner in statement.orelse for name in _bound_names(inner))
        else:
            unguarded.update(_bound_names(statement))
    return guarded - unguarded


def _bound_names(statement: ast.AST) -> Iterator[str]:
    nodes = [statement]
    while nodes:
        node = nodes.pop()
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        else:
            nodes.extend(ast.iter_child_nodes(node))
