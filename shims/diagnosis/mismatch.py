"""Import, attribute and keyword errors that no patch knows: the code does not fit the libraries around it."""

import builtins
import datetime
import glob
import os
import re
import sys
from importlib.machinery import PathFinder
from typing import Iterator, List, NamedTuple, Optional

from shims.core import period, requirements, versions
from shims.diagnosis.layer import Layer
from shims.environment import FOLDER, known_packages
from shims.libraries import DATED
from shims.project import distributions, files, history, imports

# How much of the text before an error is searched for its frames.
MAX_TRACEBACK = 30_000
_Q = "['\"\u2018\u2019`]"
_DOTTED = r"[A-Za-z_][\w.]{0,200}"
_FAILURE = re.compile(
    rf"No module named {_Q}?(?P<missing>{_DOTTED})"
    rf"|cannot import name {_Q}?\w{{1,200}}{_Q}?(?: from {_Q}(?P<source>{_DOTTED}))?"
    rf"|module {_Q}?(?P<module>{_DOTTED}){_Q}? has no attribute"
    rf"|(?:type object )?{_Q}(?P<type>{_DOTTED}){_Q} (?:object )?has no attribute"
    rf"|(?<![\w.])(?P<called>{_DOTTED})\(\) "
    r"(?:got an unexpected keyword argument|missing \d+ required|takes .{1,20} positional)"
)
_FRAME = re.compile(r'File "([^"\n]{1,1000})", line')
_INSTALLED = re.compile(r"-packages[/\\]+(\w+)")
# A project of this many days may have been written on what is installed.
_RECENT = 365


class Cure(NamedTuple):
    found: str
    text: str
    command: str = ""
    #: False if nothing shows which library is meant, or that any is.
    is_specific: bool = True


def last_failure(text: str) -> str:
    """The last such error in the text, with its traceback, or ""."""
    matches = list(_FAILURE.finditer(text))
    if not matches:
        return ""
    start = max(matches[-1].start() - MAX_TRACEBACK, 0)
    start = max(text.rfind("Traceback (", start, matches[-1].start()), start)
    return text[start : matches[-1].end()] + text[matches[-1].end() :][:200].partition("\n")[0]


def cure(report: str, is_this_process: bool = False) -> Optional[Cure]:
    """For the last error of a traceback. In the process that died of it, its modules can be asked too."""
    if is_this_process:  # an error that was handled did not end it
        report = report[max(report.rfind("Traceback ("), 0) :]
    report = last_failure(report)
    return _Failure(report, is_this_process).cure() if report else None


def loses_to_a_package(folder: str, name: str, package: str) -> str:
    """The advice for a folder of modules that Python passes over for an installed package, or ""."""
    own = os.path.normpath(os.path.join(folder, name))
    if not glob.glob(os.path.join(glob.escape(own), "*.py")) or os.path.exists(f"{own}/__init__.py"):
        return ""
    if not package or os.path.realpath(os.path.dirname(package)) == os.path.realpath(own):
        return ""
    return (
        f"the folder {own} has no __init__.py, so Python imports the installed package {name} in its place. "
        f"Create an empty {os.path.join(own, '__init__.py')}."
    )


class _Failure:
    def __init__(self, report: str, is_this_process: bool) -> None:
        match = list(_FAILURE.finditer(report))[-1]
        self._named = {key: value.rstrip(".") for key, value in match.groupdict().items() if value}
        self._found = " ".join(report[match.start() :].split())
        self._is_this_process = is_this_process
        self._frames = _FRAME.findall(report[: match.start()])
        self._own_files = [
            path
            for path in self._frames
            if not _INSTALLED.search(path) and os.path.isfile(path) and not path.startswith(sys.base_prefix)
        ]
        script = sys.path[0] if is_this_process else os.path.dirname((self._own_files or [""])[0])
        self._folder = script if os.path.isdir(script) else os.curdir
        self._layer = Layer.near(self._folder)
        #: The top-level module that lacks what was asked for, if the message or the code tells.
        self._subject = self._module_at_fault().partition(".")[0]

    def cure(self) -> Optional[Cure]:
        if not self._subject:
            return self._for_an_unknown_owner()
        package = self._installed_file(self._subject)
        hidden = loses_to_a_package(self._folder, self._subject, package)
        if hidden:
            return Cure(self._found, hidden)
        if self._is_own(self._subject):
            return None
        if self._named.get("missing") == self._subject and not imports.is_standard(self._subject):
            return self._for_a_missing_library()
        return next(filter(None, map(self._for_a_release, [self._subject, *self._libraries_passed()])), None)

    def _module_at_fault(self) -> str:
        named = self._named
        if "type" not in named and "called" not in named:
            return next(iter(named.values()), "")
        name = named.get("type") or named["called"]
        head = name.partition(".")[0]
        if "type" in named and "." in name:  # a C type, such as numpy.ndarray
            return head
        if hasattr(builtins, head) or head in ("NoneType", "Namespace", "function"):
            return "builtins"
        return next(self._homes_of(head), "")

    def _homes_of(self, name: str) -> Iterator[str]:
        """The modules that may define a class or a function, the user's own first."""
        if self._is_this_process:
            namespaces = ((key, getattr(module, "__dict__", {})) for key, module in list(sys.modules.items()))
            homes = [key for key, names in namespaces if _module_of(names.get(name)) == key]
            yield from sorted(homes, key=lambda home: not self._is_own(home.partition(".")[0]))
        for path in self._own_files[-1:]:
            try:
                source = b"".join(text for _, text in files.pieces_of(path))
            except files.Unreadable:
                return
            if re.search(rb"(?:class|def) +" + name.encode() + rb"\b", source):
                yield "__main__"
            imported = [dotted for dotted, _, _ in imports.in_source(source)]
            yield from (
                dotted if dotted[0] != "." else "__main__"
                for dotted in imported
                if dotted.endswith("." + name)
            )

    def _libraries_passed(self) -> List[str]:
        """Those that the error came through, the innermost first, unless it arose in the user's own code."""
        found = [_INSTALLED.search(path) for path in self._frames if not path.startswith("<")]
        if not found or not found[-1]:
            return []
        return [
            name for name in dict.fromkeys(each.group(1) for each in found[::-1] if each) if name != "shims"
        ]

    def _installed_file(self, name: str) -> str:
        if self._is_this_process:
            return getattr(sys.modules.get(name), "__file__", None) or ""
        spec = PathFinder.find_spec(name, [*filter(None, [self._layer.packages]), *sys.path[1:]])
        return spec.origin or "" if spec is not None and spec.has_location else ""

    def _is_own(self, name: str) -> bool:
        path = os.path.join(self._folder, name)
        has_modules = glob.glob(os.path.join(glob.escape(path), "*.py"))
        return name in ("__main__", "__mp_main__") or os.path.isfile(path + ".py") or bool(has_modules)

    def _for_an_unknown_owner(self) -> Optional[Cure]:
        known = next(filter(None, map(self._for_a_release, self._libraries_passed())), None)
        text = (
            "If this name is a library's, `shims install` gets that library's release of the project's day."
        )
        return known or (None if self._layer.packages else Cure(self._found, text, is_specific=False))

    def _for_a_missing_library(self) -> Optional[Cure]:
        name = distributions.providing(self._subject)
        if name is None:
            text = (
                f"{self._subject} is not installed. `shims install NAME` adds the package that provides it."
            )
            return Cure(self._found, text, is_specific=False)
        if known_packages.is_built_for_a_framework(name):
            return Cure(
                self._found, f"{name} is not installed. Build it for this torch, by its own instructions."
            )
        command = f"shims install {name}" if self._layer.packages else "shims install"
        return Cure(self._found, f"{name} is not installed. `{command}` gets it for this project.", command)

    def _for_a_release(self, module: str) -> Optional[Cure]:
        is_installed = any(module in _INSTALLED.findall(text) for text in [*self._frames, self._found])
        is_installed = is_installed or bool(_INSTALLED.search(self._installed_file(module)))
        name = distributions.providing(module) or (requirements.normal_name(module) if is_installed else "")
        if not name or imports.is_standard(module) or self._is_kept(name, module):
            return None
        day = self._day()
        if module in DATED:
            # The patches know what these libraries removed, so in code of no known age this is a slip.
            have = versions.release(versions.version_of(module, sys.modules.get(module)))
            if not day or (have and period.release_date(module, have) <= day):
                return None
        elif day > str(datetime.date.today() - datetime.timedelta(_RECENT)):
            return None
        age = f"The project is from {day}" if day else "If the project is older"
        text = (
            f"this may come from a newer {name} than the code was written for. {age}, "
            f"{'and ' if day else ''}`shims install` gets the release of its day."
        )
        if module == "datasets" and "missing" in self._named and not self._own_files:
            text += " If datasets/ is a folder of the project's own, give it an empty __init__.py instead."
        return Cure(self._found, text, "shims install")

    def _is_kept(self, name: str, module: str) -> bool:
        """Whether `shims install` would leave the library as it is."""
        in_a_layer = any(FOLDER in path and module in _INSTALLED.findall(path) for path in self._frames)
        if in_a_layer or self._layer.version_of(distributions.alternatives(name)):
            return True
        return known_packages.must_fit_the_machine(name) or name in known_packages.FOLLOW_PYTHON

    def _day(self) -> str:
        stated = period.current.last_day() if period.current else ""
        return stated if "" < stated < "9999" else history.last_change_of_code(self._folder)[0]


def _module_of(value: object) -> object:
    """Only classes and plain functions are asked, since other objects may run code."""
    return getattr(value, "__module__", None) if issubclass(type(value), (type, type(_module_of))) else None
