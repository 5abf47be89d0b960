"""TorchScript and `torch.compile` read the source, not the patched functions, and so keep today's meaning.

A function here that takes `(library, edits)` is the `function=` of a table.
"""

import contextlib
import functools
import sys
import threading
from typing import Any, Callable, Dict, Iterator, List, Optional, Sequence

from shims.tables import Edits, asking_frame, called_by_old_code, is_old_module, release_day

_SCRIPT_ADVICE = "Set PYTORCH_JIT=0 to run it as it is written."
_thread = threading.local()


def _operators() -> Any:
    return sys.modules.get("torch.jit._builtins", sys.modules["torch.jit"])._get_builtin_table()


def keep_scriptable(library: Any, edits: Edits) -> None:
    """TorchScript knows torch's C functions by their identity, so it is told of those that rows wrapped."""
    operators = _operators()
    for row in edits.patch.rows:
        wrapped = getattr(sys.modules.get(row.module), "__dict__", {}).get(row.path)
        original = getattr(wrapped, "__wrapped__", None)
        if id(original) in operators and id(wrapped) not in operators:
            edits.set(operators, id(wrapped), operators[id(original)])  # type: ignore[arg-type]
            if getattr(original, "__module__", "") is None:  # `torch.fx` before 1.12 would not find it
                edits.set(original, "__module__", row.module)


def wrap_operator(edits: Edits, owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    """`edits.wrap` for a function that TorchScript may know by its identity."""
    operators = _operators()
    operator = operators.get(id(getattr(owner, name)))
    edits.wrap(owner, name, wrapper)
    if operator:
        edits.set(operators, id(getattr(owner, name)), operator)  # type: ignore[arg-type]


def guard(library: Any, edits: Edits, operators: Sequence[str] = ()) -> None:
    """For a patch that changes numbers: keep the compilers from undoing it in silence."""
    torch = sys.modules["torch"]
    keep_scriptable(library, edits)
    edits.wrap(torch.jit.frontend, "get_jit_def", _checking_functions(edits, operators), in_place=True)
    for name in ("__init__", "define"):
        edits.wrap(torch.jit.CompilationUnit, name, _checking_source_text(edits, operators))
    if hasattr(torch, "compile"):
        edits.wrap(torch, "compile", _checking_compile(edits), in_place=True)


def guard_operators(names: str) -> Callable[[Any, Edits], None]:
    """`guard` for a patch that also changes these operators, named as their `ast` classes are."""
    return lambda library, edits: guard(library, edits, names.split())


@contextlib.contextmanager
def missed_patches() -> Iterator[List[str]]:
    """Collects the patches that TorchScript passes over in this block, instead of warning of them."""
    outer, _thread.missed = getattr(_thread, "missed", None), []
    try:
        yield _thread.missed
    finally:
        _thread.missed = outer


def _checking_functions(edits: Edits, operators: Sequence[str]) -> Any:
    def get_jit_def(original: Any, function: Any, *args: Any, **kwargs: Any) -> Any:
        definition = original(function, *args, **kwargs)
        module = getattr(function, "__module__", None) or ""
        is_layer = module.startswith("torch.nn.modules.") and not operators
        if is_layer or is_old_module(module):
            if _uses(_nodes_of(function), getattr(function, "__globals__", {}), edits.patch.apis, operators):
                if getattr(_thread, "missed", None) is not None:
                    _thread.missed.append(edits.patch.name)
                else:
                    name = getattr(function, "__qualname__", function)
                    _warn(edits, f"TorchScript compiles {name}", _SCRIPT_ADVICE)
        return definition

    return get_jit_def


def _checking_source_text(edits: Edits, operators: Sequence[str]) -> Any:
    def define(original: Any, unit: object, *args: Any, **kwargs: Any) -> Any:
        texts = [value for value in (*args, *kwargs.values()) if isinstance(value, str)]
        if texts and called_by_old_code() and _uses(_nodes(texts[0]), {}, edits.patch.apis, operators):
            _warn(edits, "TorchScript compiles source text", "Make it a Python function.")
        return original(unit, *args, **kwargs)

    return define


@functools.lru_cache(maxsize=1)  # every period patch asks about the same function in turn
def _nodes_of(function: Any) -> Optional[List[Any]]:
    import inspect

    try:
        return _nodes(inspect.getsource(function))
    except (OSError, TypeError):
        return None


def _nodes(source: str) -> Optional[List[Any]]:
    import ast

    indented = source.lstrip("\n")[:1].isspace()
    try:
        return list(ast.walk(ast.parse("if True:\n" + source if indented else source)))
    except SyntaxError:
        return None


def _uses(
    nodes: Optional[List[Any]], scope: Dict[str, Any], apis: Sequence[str], operators: Sequence[str]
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
        if type(node).__name__ == "Call":
            name = getattr(node.func, "attr", "")
            if hasattr(node.func, "id"):  # perhaps imported under another name
                name = getattr(scope.get(node.func.id), "__name__", node.func.id)
            if name in settled_by and not any(_settles(given, settled_by[name]) for given in node.keywords):
                return True
    return False


def _settles(given: Any, keyword: str) -> bool:
    return given.arg == keyword and getattr(given.value, "value", "") is not None


def _checking_compile(edits: Edits) -> Any:
    def compile(original: Any, *args: Any, **kwargs: Any) -> Any:
        if not kwargs.get("disable"):
            may_decide = "disable" not in kwargs and called_by_old_code("torch.nn.modules")
            if may_decide and edits.patch.date <= release_day(
                "torch", "2.0"
            ):  # older code cannot count on it
                edits.tell("torch.compile is off, since compiled code would not keep the period's meaning")
                kwargs["disable"] = True
            elif edits.patch.apis and _is_outside_torch():
                _warn(edits, "torch.compile compiles code", "Leave it out to get the period's numbers.")
        return original(*args, **kwargs)

    return compile


def _is_outside_torch() -> bool:
    frame = asking_frame()
    module = str(frame and frame.f_globals.get("__name__"))
    return module.split(".")[0] != "torch" or module == "torch.nn.modules.module"


def _warn(edits: Edits, what: str, advice: str) -> None:
    edits.warn(f"{what} without the patch {edits.patch.name}, so it may differ from eager code. {advice}")
