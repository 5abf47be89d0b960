"""TorchScript and `torch.compile` read the source, not the patched functions, and so keep today's meaning."""

import ast
import contextlib
import functools
import inspect
import sys
import threading

from shims.core import callers
from shims.core.hook import hidden_from_warnings
from shims.core.messages import warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from shims.core.edits import Edits

# The day of torch 2.0. Code that is older cannot count on torch.compile.
_FIRST_COMPILER = "2023-03-15"
_SCRIPT_ADVICE = "Set PYTORCH_JIT=0 to run it as it is written."
_thread = threading.local()


def guard(edits: "Edits", operators: "Sequence[str]", silent: bool) -> None:
    torch = sys.modules["torch"]
    if silent:
        edits.wrap(torch.jit.frontend, "get_jit_def", _watch_scripting(edits, operators), in_place=True)
        for name in ("__init__", "define"):
            edits.wrap(torch.jit.CompilationUnit, name, _watch_source_text(edits, operators))
    if hasattr(torch, "compile") and (silent or edits.patch.date <= _FIRST_COMPILER):
        edits.wrap(torch, "compile", _watch_compiling(edits), in_place=True)


@contextlib.contextmanager
def missed_patches() -> "Iterator[list[str]]":
    """Collects the patches that TorchScript passes over in this block, instead of warning of them."""
    outer, _thread.missed = getattr(_thread, "missed", None), []
    try:
        yield _thread.missed
    finally:
        _thread.missed = outer


def _watch_scripting(edits: "Edits", operators: "Sequence[str]") -> "Any":
    def get_jit_def(stock: "Any", function: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        definition = stock(function, *args, **kwargs)
        module = getattr(function, "__module__", None) or ""
        is_layer = module.startswith("torch.nn.modules.") and not operators
        if is_layer or callers.is_old_package(module.split(".")[0]):
            if _uses(_nodes_of(function), getattr(function, "__globals__", {}), edits.patch.apis, operators):
                if getattr(_thread, "missed", None) is not None:
                    _thread.missed.append(edits.patch.name)
                else:
                    name = getattr(function, "__qualname__", function)
                    _warn(edits, f"TorchScript compiles {name}", _SCRIPT_ADVICE)
        return definition

    return get_jit_def


def _watch_source_text(edits: "Edits", operators: "Sequence[str]") -> "Any":
    def define(stock: "Any", unit: object, *args: "Any", **kwargs: "Any") -> "Any":
        texts = [value for value in (*args, *kwargs.values()) if isinstance(value, str)]
        if (
            texts
            and callers.called_by_old_code()
            and _uses(_nodes(texts[0]), {}, edits.patch.apis, operators)
        ):
            _warn(edits, "TorchScript compiles source text", "Make it a Python function.")
        return stock(unit, *args, **kwargs)

    return define


@functools.lru_cache(maxsize=1)  # every period patch asks about the same function in turn
def _nodes_of(function: "Any") -> "list[ast.AST] | None":
    try:
        return _nodes(inspect.getsource(function))
    except (OSError, TypeError):
        return None


def _nodes(source: str) -> "list[ast.AST] | None":
    try:
        return list(
            ast.walk(ast.parse("if True:\n" + source if source.lstrip("\n")[:1].isspace() else source))
        )
    except SyntaxError:
        return None


def _uses(
    nodes: "list[ast.AST] | None", scope: "dict[str, Any]", apis: "Sequence[str]", operators: "Sequence[str]"
) -> bool:
    """Source that cannot be read may use anything."""
    if nodes is None:
        return True
    # "torch.nn.functional.grid_sample(!align_corners)" concerns only calls without that keyword.
    parts = (api.rstrip(")").partition("(") for api in apis)
    settled_by = {
        path.rpartition(".")[2]: keyword[1:] if keyword[:1] == "!" else "" for path, _, keyword in parts
    }
    for node in nodes:
        if type(node).__name__ in operators:
            return True
        if isinstance(node, ast.Call):
            name = getattr(node.func, "attr", "")
            if isinstance(node.func, ast.Name):  # perhaps imported under another name
                name = getattr(scope.get(node.func.id), "__name__", node.func.id)
            if name in settled_by and not any(_settles(given, settled_by[name]) for given in node.keywords):
                return True
    return False


def _settles(given: ast.keyword, keyword: str) -> bool:
    return given.arg == keyword and getattr(given.value, "value", "") is not None


def _watch_compiling(edits: "Edits") -> "Any":
    @hidden_from_warnings
    def compile(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if not kwargs.get("disable"):
            may_decide = "disable" not in kwargs and callers.called_by_old_code("torch.nn.modules.")
            if may_decide and edits.patch.date <= _FIRST_COMPILER:
                edits.tell("torch.compile is off, since compiled code would not keep the period's meaning")
                kwargs["disable"] = True
            elif edits.patch.apis and _is_outside_torch():
                _warn(edits, "torch.compile compiles code", "Leave it out to get the period's numbers.")
        return stock(*args, **kwargs)

    return compile


def _is_outside_torch() -> bool:
    frame = callers.asking_frame()
    module = str(frame and frame.f_globals.get("__name__"))
    return module.split(".")[0] != "torch" or module == "torch.nn.modules.module"


def _warn(edits: "Edits", what: str, advice: str) -> None:
    patch = edits.patch
    message = f"{what} without the patch {patch.name}, so it may differ from eager code. {advice}"
    if edits.fired(message):
        warn(message)
