"""Tells a feature check, which must get the truth, from a use that would end the program.

Nothing is imported before it is needed, since a removed name may be asked for while Python itself starts.
"""

import sys

from shims.core import age

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import CodeType, FrameType
    from typing import Any

    from shims.core.bytecode import Dotted, Handler

    Error = type[BaseException]

# Frames that are part of the statement of the frame above them.
_INLINE = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "__getattr__", "__getattribute__")
# Modules whose workers hand an error to another thread or process, and the method that raises it there.
_POOLS = {
    "concurrent.futures.thread": "result",
    "concurrent.futures.process": "result",
    "multiprocessing.pool": "get",
}
# They catch an ImportError only to tell whether the program that they were asked to start is there.
_LAUNCHERS = ("runpy", "unittest.loader")
# Where contextlib.suppress, unittest and pytest keep the errors that they expect.
_EXPECTED = ("_exceptions", "expected", "expected_exception", "expected_exceptions")
_MAX_ANSWERS = 20_000
_answers: "dict[tuple[str, int, int], tuple[CodeType, Any]]" = {}


def would_die(error: "Error", *through: str) -> bool:
    """Whether this error, raised by the current call, would go uncaught."""
    return not is_checked(error, age.asking_frame(*through))


def is_checked(
    error: "Error", asker: "FrameType | None", lookup: bool = False, catchers: bool = True
) -> bool:
    """Whether the program is ready for the error. A catch-all counts only in the frame that asked.

    lookup    the error is that of a missing attribute, so `hasattr` and `getattr` may be asking
    catchers  a library's function that swallows any error counts too
    """
    errors, near = [error], False
    for frame in _frames_from(sys._getframe(1)):
        source, inline = age.source_of(frame), frame.f_code.co_name in _INLINE
        if lookup:
            operation = _ask("operation", frame.f_code, frame.f_lasti)
            if operation.startswith("IMPORT_"):
                errors = [ImportError]
            elif "CALL" in operation and _is_probing_call(frame, source, inline):
                return True
            lookup = frame.f_code.co_name.startswith("__getattr")
        near = near or frame is asker
        swallows = catchers and source.library and source.library.catchers.get(frame.f_code.co_name)
        if _catches(frame, frame.f_lasti, errors, near or bool(swallows and swallows(frame.f_locals))):
            return True
        near = near and inline
        if source.module in _POOLS and "worker" in frame.f_code.co_name:
            return _a_waiter_catches(_POOLS[source.module], errors)
    return False


def _frames_from(frame: "FrameType | None") -> "Iterator[FrameType]":
    while frame is not None:
        source = age.source_of(frame)
        if source.role > age.IMPORT_SYSTEM and source.module not in _LAUNCHERS:
            yield frame
        frame = frame.f_back


def _ask(question: str, code: "CodeType", offset: int) -> "Any":
    known = _answers.get((question, id(code), offset))
    if known is None:
        from shims.core import bytecode

        if len(_answers) > _MAX_ANSWERS:
            _answers.clear()
        # Holding the code keeps its id.
        known = _answers[question, id(code), offset] = code, getattr(bytecode, question)(code, offset)
    return known[1]


def _is_probing_call(frame: "FrameType", source: age.Source, inline: bool) -> bool:
    function, arguments = _ask("call_at", frame.f_code, frame.f_lasti)
    if function in ("hasattr", "getattr"):
        return bool(function == "hasattr" or arguments == 3)
    # C code is asking. pickle does so for a file; what today's libraries call is probing.
    unpickles = function in ("load", "loads", "find_class") or frame.f_code.co_name == "find_class"
    return not (unpickles or inline or source.role == age.CARRIER or source.is_old())


def _catches(frame: "FrameType", offset: int, errors: "list[Error]", catch_all_counts: bool) -> bool:
    """A clause that raises another error adds it to `errors`."""
    for handlers in _ask("handlers_around", frame.f_code, offset):
        for handler in handlers:
            expects = handler.is_with and any("raise" in word.lower() for word in sum(handler.names[:1], ()))
            matching = [
                kind
                for kind in _errors_caught(frame, handler)
                if any(issubclass(each, kind) for each in errors)
            ]
            if matching and not handler.swallows:
                errors += _errors_among(_values(frame, handler.raised))
            elif matching and (catch_all_counts or expects or set(matching) - {Exception, BaseException}):
                return True
            if matching:
                break
    return False


def _errors_caught(frame: "FrameType", handler: "Handler") -> "list[Error]":
    values = _values(frame, handler.names)
    if handler.is_with and values:
        values += [_attribute(values[0], name) for name in _EXPECTED]
        values += _caught_at_yield(_attribute(values[0], "__wrapped__"))
    return _errors_among(values)


def _caught_at_yield(generator: "Any") -> "list[Any]":
    """What a function under `@contextmanager` swallows."""
    from shims.core import bytecode

    code = _attribute(generator, "__code__")
    return [
        _value(name, lambda _: generator.__globals__)
        for offset in (bytecode.offsets_of(code, "YIELD_VALUE") if code else ())
        for handlers in _ask("handlers_around", code, offset)
        for handler in handlers
        for name in (handler.names if handler.swallows else ())
    ]


def _a_waiter_catches(method: str, errors: "list[Error]") -> bool:
    """The waiter may not have entered its `try` yet. A forked worker sees its parent's frames as its own."""
    from shims.core import bytecode

    for top in sys._current_frames().values():
        for frame in _frames_from(top):
            if age.source_of(frame).role == age.OTHER:
                offsets = [frame.f_lasti, *bytecode.offsets_of(frame.f_code, method)]
                if any(_catches(frame, offset, list(errors), False) for offset in offsets):
                    return True
    return False


def _values(frame: "FrameType", names: "Any") -> "list[Any]":
    code = frame.f_code

    def namespace(variable: str) -> "Any":
        is_local = variable in code.co_varnames or variable in code.co_cellvars + code.co_freevars
        return frame.f_locals if is_local else frame.f_globals

    return [_value(name, namespace) for name in names]


def _value(name: "Dotted", namespace: "Callable[[str], Any]") -> "Any":
    value = namespace(name[0]).get(name[0], vars(sys.modules["builtins"]).get(name[0]))
    for attribute in name[1:]:
        value = _attribute(value, attribute)
    return value


def _attribute(owner: "Any", name: str) -> "Any":
    """Looked up without running any of the owner's code. None if that finds nothing."""
    kind = owner if issubclass(type(owner), type) else type(owner)
    try:
        own = object.__getattribute__(owner, "__dict__")
    except AttributeError:
        own = {}
    found = next((space[name] for space in (own, *map(vars, kind.__mro__)) if name in space), None)
    is_slot = type(found).__name__ in ("member_descriptor", "getset_descriptor") and kind is not owner
    return getattr(owner, name, None) if is_slot else found


def _errors_among(values: "Any") -> "list[Error]":
    errors: "list[Error]" = []
    for value in values:
        if type(value) is tuple:
            errors += _errors_among(value)
        elif issubclass(type(value), type) and issubclass(value, BaseException):
            errors.append(value)
    return errors
