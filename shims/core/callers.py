"""Tells the user's old code from today's libraries, by the frames that led to a call."""

import os
import sys

from shims.core.messages import PACKAGE_FOLDER
from shims.patches import FRAMEWORKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType

    from shims.core.period import Period

    Askers = dict[int, tuple[str | None, CodeType]]

# A carrier only passes on a call that someone else asked for.
CARRIER, FRAMEWORK, OTHER = range(3)
_CARRIERS = ("joblib", "loky", "dask", "distributed", "cloudpickle", "dill", "wrapt", "decorator", "six")
# Parts of the names of pandas functions that call a function they were handed.
_HANDING_ON = ("apply", "map", "pipe", "agg", "transform", "curried")
_FRAMEWORK_PACKAGES = {name.split(".")[0] for name in FRAMEWORKS} | {"tensorflow_core", "tf_keras"}
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_MAX_FILES = _MAX_FUNCTIONS = 20_000

_period: "Period | None" = None
_origins: "dict[str, tuple[int, str]]" = {}
# By a function's code: its package, or None if it only passes calls on. Holding the code keeps its id.
_askers: "Askers" = {}
# The same, for each set of modules that are passed over as well.
_askers_past: "dict[tuple[str, ...], Askers]" = {(): _askers}
_old_packages: "dict[str, bool]" = {}
_earlier_than: "dict[tuple[str, str], bool]" = {}
# The code of patches that are written outside shims, perhaps in the very script that they serve.
_patch_code: "dict[int, CodeType]" = {}


def mark_as_patch_code(function: object) -> None:
    pending = [getattr(function, "__code__", None)]
    for code in pending:
        if hasattr(code, "co_consts") and code and not code.co_filename.startswith(PACKAGE_FOLDER):
            _patch_code[id(code)] = code
            for askers in list(_askers_past.values()):
                askers.pop(id(code), None)
            pending += code.co_consts


def set_period(period: "Period | None") -> None:
    global _period
    _period = period
    _old_packages.clear()
    _earlier_than.clear()


def written_before(framework: str, version: str) -> bool:
    """Whether the stated period precedes this release. False if none was stated."""
    earlier = _earlier_than.get((framework, version))
    if earlier is None:
        earlier = _period is not None and _period.is_before(framework, version)
        _earlier_than[framework, version] = earlier
    return earlier


def origin(frame: "FrameType") -> "tuple[int, str]":
    """What kind of code a frame runs, and its top-level package."""
    file = frame.f_code.co_filename
    known = _origins.get(file)
    if known is None:
        package = str(frame.f_globals.get("__name__")).split(".")[0]
        standard = file.startswith(_STANDARD_LIBRARY) and "-packages" + os.sep not in file
        if standard or file.startswith((PACKAGE_FOLDER, "<frozen ")) or package in _CARRIERS:
            known = CARRIER, package
        else:
            known = FRAMEWORK if package in _FRAMEWORK_PACKAGES else OTHER, package
        if not file.startswith("<string") and len(_origins) < _MAX_FILES:  # all exec'd code shares that name
            _origins[file] = known
    return known


def asking_frame() -> "FrameType | None":
    """The nearest frame that asked for the current call itself. None in a worker that was handed it."""
    frame: "FrameType | None" = sys._getframe(1)
    while frame is not None:
        if (_askers.get(id(frame.f_code)) or _asker(frame))[0] is not None:
            return frame
        frame = frame.f_back
    return None


def _asker(frame: "FrameType", through: "tuple[str, ...]" = ()) -> "tuple[str | None, CodeType]":
    code = frame.f_code
    kind, package = origin(frame)
    passes_on = kind == CARRIER or id(code) in _patch_code or (package == "pandas" and _hands_on(frame))
    passes_on = passes_on or str(frame.f_globals.get("__name__")).startswith(through)
    known, askers = (None if passes_on else package, code), _askers_past[through]
    if code.co_filename in _origins and len(askers) < _MAX_FUNCTIONS:
        askers[id(code)] = known
    return known


def _hands_on(frame: "FrameType") -> bool:
    name = frame.f_code.co_name
    return frame.f_globals.get("__name__") == "pandas.core.apply" or any(part in name for part in _HANDING_ON)


def called_by_old_code(*through: str) -> bool:
    """Whether the current call should get its old meaning: today's libraries keep today's.

    The modules whose names start with one of `through` only pass the call on.
    """
    askers = _askers_past.get(through) or _askers_past.setdefault(through, {})
    frame: "FrameType | None" = sys._getframe(1)
    while frame is not None:  # not through `asking_frame`, since hot calls pay for each step here
        package = (askers.get(id(frame.f_code)) or _asker(frame, through))[0]
        if package is not None:
            old = _old_packages.get(package)
            return is_old_package(package) if old is None else old
        frame = frame.f_back
    return True


def is_old_package(package: str) -> bool:
    old = _old_packages.get(package)
    if old is None:
        from shims.core import package_age

        old = _old_packages[package] = package_age.is_of_period(
            package, package in _FRAMEWORK_PACKAGES, _period
        )
    return old


def user_line() -> "tuple[str, int]":
    """The nearest line outside shims, Python and the frameworks; failing that, the nearest outside shims."""
    frame: "FrameType | None" = sys._getframe(1)
    fallback = None
    while frame is not None:
        file = frame.f_code.co_filename
        kind = (_origins.get(file) or origin(frame))[0]
        if kind == OTHER and id(frame.f_code) not in _patch_code:
            return file, frame.f_lineno
        if fallback is None and kind == FRAMEWORK:
            fallback = frame
        frame = frame.f_back
    return (fallback.f_code.co_filename, fallback.f_lineno) if fallback else ("", 0)
