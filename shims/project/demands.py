"""What a file demands of the machine: a GPU, compiled code, or certain releases."""

import ast
import re
from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Tuple

_DEVICE = re.compile(r"(cuda)(?::\d*|:%[ds]|:\{[\w:]*\})?|/?(?:device:)?(gpu):\d+", re.IGNORECASE)
_ASKS_FOR_A_GPU = re.compile(r"cuda|gpu|cpu|device|distributed", re.IGNORECASE)
_NEED_CUDA = re.compile(r"[A-Z]\w*Tensor|set_device|current_device|synchronize|get_device_\w+")
_EXITS = {"exit", "quit"}
#: What builds compiled code ahead of the run, and what builds or loads it during the run.
BUILDERS = {
    "torch.utils.cpp_extension.CUDAExtension",
    "torch.utils.cpp_extension.CppExtension",
    "torch.utils.ffi.create_extension",
    "setuptools.Extension",
    "setuptools.extension.Extension",
    "distutils.core.Extension",
    "distutils.extension.Extension",
    "Cython.Build.cythonize",
}
LOADERS = {
    "torch.utils.cpp_extension.load",
    "torch.utils.cpp_extension.load_inline",
    "tensorflow.load_op_library",
    "pyximport.install",
}


class VersionCheck(NamedTuple):
    line: int
    test: ast.expr
    #: What the test must give for the program to go on.
    must_be: bool


class Demands:
    def __init__(self, tree: ast.AST) -> None:
        #: The lines that use a GPU without asking whether there is one, each with its framework.
        self.gpu_lines: List[Tuple[int, str]] = []
        self.version_checks: List[VersionCheck] = []
        #: What the names of the file stand for: an imported dotted name, or the first value assigned.
        self.names: Dict[str, Any] = {}
        pending = [(tree, False, False)]
        while pending:
            node, has_asked, is_conditional = pending.pop()
            self._note_names(node)
            if not has_asked:
                self.gpu_lines += [(getattr(node, "lineno", 0), framework) for framework in _gpu_uses(node)]
            check = None if is_conditional else _check_in(node)
            if check is not None and self._mentions_a_version(check.test):
                self.version_checks.append(check)
            if isinstance(node, (ast.If, ast.IfExp)):
                has_asked = has_asked or any(map(_ASKS_FOR_A_GPU.search, _words(node.test)))
                is_conditional = is_conditional or "__name__" not in _words(node.test)
            elif isinstance(node, ast.Try) and node.handlers:
                has_asked = is_conditional = True
            elif isinstance(node, ast.FunctionDef) and _ASKS_FOR_A_GPU.search(node.name):
                has_asked = True
            pending += [(child, has_asked, is_conditional) for child in ast.iter_child_nodes(node)][::-1]

    def _note_names(self, node: ast.AST) -> None:
        if isinstance(node, ast.Import):
            self.names.update((alias.asname or alias.name, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            self.names.update(
                (alias.asname or alias.name, f"{node.module}.{alias.name}") for alias in node.names
            )
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            if self._mentions_a_version(node.value):
                self.names.setdefault(node.targets[0].id, node.value)

    def _mentions_a_version(self, node: ast.AST) -> bool:
        return any(
            word in ("__version__", "version_info") or isinstance(self.names.get(word), ast.expr)
            for word in _words(node)
        )


def literal(node: Optional[ast.AST]) -> Any:
    """The value of a number or a string, or None."""
    is_one = node is not None and type(node).__name__ in ("Constant", "Str", "Num")
    return getattr(node, node._fields[0]) if node is not None and is_one else None


def _words(node: ast.AST) -> List[str]:
    words = (
        getattr(part, "id", None) or getattr(part, "attr", None) or literal(part) for part in ast.walk(node)
    )
    return [word for word in words if isinstance(word, str)]


def _gpu_uses(node: ast.AST) -> Iterator[str]:
    values: List[ast.expr] = []
    if isinstance(node, ast.Call):
        name, owner = getattr(node.func, "attr", ""), getattr(node.func, "value", None)
        if name == "cuda" or (getattr(owner, "attr", "") == "cuda" and _NEED_CUDA.fullmatch(name)):
            yield "torch"
        first = literal(_template(node.args[0])) if node.args else None
        if name in ("CUDAPlace", "cuda_places") or (name == "set_device" and str(first).startswith("gpu")):
            yield "paddle"
        values = [keyword.value for keyword in node.keywords if keyword.arg in ("device", "default")]
        values += node.args[:1] if name in ("to", "device") else []
    elif isinstance(node, ast.Assign):
        values = [node.value]
    for value in values:
        device = _DEVICE.fullmatch(str(literal(_template(value))))
        if device:
            yield "torch" if device.group(1) else "tensorflow"


def _template(value: ast.expr) -> ast.expr:
    """The fixed start of text that is put together."""
    if isinstance(value, ast.JoinedStr) and value.values:
        return value.values[0]
    if isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute) and value.func.attr == "format":
        return value.func.value
    return value.left if isinstance(value, ast.BinOp) else value


def _check_in(node: ast.AST) -> Optional[VersionCheck]:
    if isinstance(node, ast.Assert):
        return VersionCheck(node.lineno, node.test, True)
    if isinstance(node, ast.If):
        for branch, goes_on_if in ((node.body, False), (node.orelse, True)):
            if branch and _ends_the_program(branch[-1]):
                return VersionCheck(node.lineno, node.test, goes_on_if)
    return None


def _ends_the_program(statement: ast.stmt) -> bool:
    called = getattr(getattr(statement, "value", None), "func", None)
    return isinstance(statement, ast.Raise) or getattr(called, "attr", getattr(called, "id", "")) in _EXITS
