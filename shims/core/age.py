"""One walk of the stack, and one question: is the caller old code?"""

import os
import sys

from shims.core import period, versions
from shims.core.look_alike import LookAlike, copy_function
from shims.core.messages import PACKAGE_FOLDER
from shims.libraries import CARRIERS, DATED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import AbstractSet, Any

    from shims.core.packages import Package

# What a frame runs. The first three only pass on a call that someone else asked for.
PATCH, IMPORT_SYSTEM, CARRIER, LIBRARY, OTHER = range(5)
# With no period to go by, a package is old if it could be from this one.
_LONG_AGO = period.Period({"python": (3, 7)}, "2021-12-31")
# As a function's names: all code is taken to name it, so that it never counts as handed to a library.
_NEVER_HANDED = frozenset([""])
_LIBRARY_OF = {package: library for library in DATED.values() for package in library.packages}
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_MAX_SOURCES = 50_000
_FunctionType = type(copy_function)

# By the id of a code object, which its Source keeps alive.
_sources: "dict[int, Source]" = {}
_modules: "dict[str, Source]" = {}
# The code of wrappers and of patches, which may lie in the very script that they serve, and what each wraps.
_patch_code: "dict[int, tuple[CodeType, set[str]]]" = {}


class Source:
    """Whose code a frame runs."""

    def __init__(self, code: "CodeType", namespace: "dict[str, Any]") -> None:
        module = namespace.get("__name__")
        if module in ("__main__", "__mp_main__"):
            module = getattr(namespace.get("__spec__"), "name", module)
        self.code, self.module, self.file = code, str(module), code.co_filename
        if self.file.startswith("<"):  # generated code belongs to the module that it runs in
            self.file = str(namespace.get("__file__") or self.file)
        top, _, rest = self.module.partition(".")
        self.top = top
        self.library = _LIBRARY_OF.get(top) or _LIBRARY_OF.get(f"{top}.{rest.partition('.')[0]}")
        self.wraps = _patch_code[id(code)][1] if id(code) in _patch_code else None
        self.role = self._role(module is None and self.file.startswith("<"))
        self.names = _names_in(code, namespace) if self.role == LIBRARY else None
        self.judged_for: object = self
        self.old = False
        self._within: "dict[tuple[str, ...], bool]" = {}

    def _role(self, nameless: bool) -> int:
        code = self.code
        if self.wraps is not None or code.co_filename.startswith(PACKAGE_FOLDER):
            return PATCH
        if code.co_filename.startswith("<frozen importlib") or self.top == "importlib":
            return IMPORT_SYSTEM
        standard = self.file.startswith(_STANDARD_LIBRARY) and "-packages" + os.sep not in self.file
        if standard or nameless or code.co_filename.startswith("<frozen "):
            return CARRIER
        if self.top in CARRIERS and code.co_name != "<module>" and self.package() is not None:
            return CARRIER
        return LIBRARY if self.library and self.library.name != "python" else OTHER

    def package(self) -> "Package | None":
        from shims.core import packages

        return packages.owner_of(self.file, self.module)

    def is_old(self) -> bool:
        when = period.current
        if self.judged_for is not when:
            self.old, self.judged_for = self._is_from(when), when
        return self.old

    def _is_from(self, when: "period.Period | None") -> bool:
        """A package is old by its own release, whether or not shims has patches for it."""
        if self.role == LIBRARY and self.library is not None:
            name = self.library.name
            if when is None or not when.dates(name):
                return False
            release = versions.numbers(versions.version_of(name, sys.modules.get(name)))
            return any(release) and not when.is_before(name, ".".join(map(str, release[:2])))
        package, when = self.package(), when or _LONG_AGO
        return package is None or package.could_be_from(when, when.last_day() or _LONG_AGO.date)

    def is_within(self, modules: "tuple[str, ...]") -> bool:
        within = self._within.get(modules)
        if within is None:
            prefixes = tuple(module.rstrip(".") + "." for module in modules)
            within = self._within[modules] = (self.module + ".").startswith(prefixes)
        return within


def _names_in(code: "CodeType", namespace: "dict[str, Any]") -> "set[str] | None":
    """The functions that a library's code may call of its own accord. None stands for all."""
    # An override is handed a call whose meaning was decided on the way there.
    if code.co_name in ("<module>", "__torch_function__", "__torch_dispatch__"):
        return None
    names = {"", *code.co_names, *(constant for constant in code.co_consts if type(constant) is str)}
    for value in map(namespace.get, code.co_names):  # it may be imported under another name
        if issubclass(type(value), (_FunctionType, LookAlike)):
            names.add(getattr(value, "__name__", ""))
    return names


def source_of(frame: "FrameType") -> Source:
    source = _sources.get(id(frame.f_code))
    if source is None:
        if len(_sources) > _MAX_SOURCES:
            _sources.clear()
        source = _sources[id(frame.f_code)] = Source(frame.f_code, frame.f_globals)
    return source


def names_of(function_name: str) -> "AbstractSet[str]":
    """Code calls constructors and operators without naming them, so those never count as handed."""
    return _NEVER_HANDED if function_name.startswith("__") else frozenset([function_name])


def asker_of(names: "AbstractSet[str] | None", through: "tuple[str, ...]") -> "FrameType | None":
    """The nearest frame that asked for the call of the function with these names.

    A library that does not name the function was handed it, as in `frame.apply(np.argmax)`, and passes it on.
    """
    frame: "FrameType | None" = sys._getframe(1)
    while frame is not None:
        source = _sources.get(id(frame.f_code)) or source_of(frame)
        if source.role < LIBRARY:
            names = names or source.wraps
        elif not (through and source.is_within(through)):
            if source.names is None or not names or not source.names.isdisjoint(names):
                return frame
        frame = frame.f_back
    return None


def asking_frame(*through: str) -> "FrameType | None":
    """The nearest frame that asked for the current call. None in a worker that was handed it."""
    return asker_of(None, through)


def is_importing() -> bool:
    """For a finder: False if the module is only asked about, as by `importlib.util.find_spec`."""
    frame: "FrameType | None" = sys._getframe(1)
    while frame is not None and source_of(frame).role <= IMPORT_SYSTEM:
        if frame.f_code.co_name == "_find_and_load_unlocked":
            return True
        frame = frame.f_back
    return False


def is_old(asker: "FrameType | None") -> bool:
    if asker is None:
        return True
    source = _sources.get(id(asker.f_code)) or source_of(asker)
    return source.old if source.judged_for is period.current else source.is_old()


def is_old_module(name: str) -> bool:
    """Whether old code defined what has this `__module__`, for a patch that goes by a class and not a call."""
    source = _modules.get(name)
    if source is None:
        namespace = getattr(sys.modules.get(name), "__dict__", {"__name__": name})
        source = _modules[name] = Source(compile("", "<module>", "exec"), namespace)
    return source.role >= LIBRARY and name not in sys.builtin_module_names and source.is_old()


def is_project(asker: "FrameType | None") -> bool:
    """Whether it is the user's own code, and no installed package."""
    return asker is None or (source_of(asker).role == OTHER and source_of(asker).package() is None)


def is_in_library(asker: "FrameType | None", library: str) -> bool:
    if asker is None:
        return False
    source = source_of(asker)
    return source.library.name == library if source.library else source.is_within((library,))


def called_by_old_code(*through: str) -> bool:
    """Whether the current call should get its old meaning: today's libraries keep today's.

    The modules and packages in `through` only pass the call on.
    """
    return is_old(asker_of(None, through))


def is_shims_frame(frame: "FrameType") -> bool:
    """Whether the frame runs shims or a patch, and so would not be there without shims."""
    return source_of(frame).role == PATCH


def user_line() -> "tuple[str, int]":
    """The nearest line outside shims, Python and the libraries; failing that, the nearest in a library."""
    frame: "FrameType | None" = sys._getframe(1)
    fallback = None
    while frame is not None:
        role = (_sources.get(id(frame.f_code)) or source_of(frame)).role
        if role == OTHER:
            return frame.f_code.co_filename, frame.f_lineno
        if fallback is None and role == LIBRARY:
            fallback = frame
        frame = frame.f_back
    return (fallback.f_code.co_filename, fallback.f_lineno) if fallback else ("", 0)


def as_patch_code(function: "Any", wrapped_name: str = "") -> "Any":
    """The function, with frames that neither this walk nor `warnings` counts as a caller."""
    if type(function) is not _FunctionType:
        return function
    code = function.__code__
    if not code.co_filename.startswith(PACKAGE_FOLDER):
        nested = [code]
        for each in nested:
            _note_patch_code(each)
            nested += [constant for constant in each.co_consts if isinstance(constant, type(code))]
        if hasattr(code, "replace"):
            function = copy_function(function)
            function.__code__ = code = code.replace(co_filename=_by_detour(code.co_filename))
            _note_patch_code(code)
    if wrapped_name:
        _note_patch_code(code).update(names_of(wrapped_name))
    return function


def _note_patch_code(code: "CodeType") -> "set[str]":
    if id(code) not in _patch_code:
        _patch_code[id(code)] = code, set()
        _sources.pop(id(code), None)
    return _patch_code[id(code)][1]


def _by_detour(file: str) -> str:
    """Another name for the file, which `warnings` passes over. See the top of shims/__init__.py."""
    detour = os.path.realpath(PACKAGE_FOLDER + "importlib_bootstrap")
    try:
        return os.path.join(detour, os.path.relpath(os.path.realpath(file), detour))
    except ValueError:  # on another drive
        return file
