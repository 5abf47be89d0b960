"""What stands in a project's way apart from changed APIs: its libraries, a GPU, compilers and version checks."""

import ast
import contextlib
import glob
import os
import re
import shutil
import sys
from importlib.machinery import EXTENSION_SUFFIXES, PathFinder
from typing import Callable, Iterator, List, NamedTuple, Optional, Set, Tuple

from shims.core import registry, versions
from shims.core.period import Period, release_date, release_dates
from shims.diagnosis import catalog, mismatch
from shims.diagnosis.scan.known_apis import KnownApis
from shims.diagnosis.scan.version_checks import Evaluation
from shims.environment import known_packages
from shims.environment.host import Host
from shims.environment.wanted import Wanted
from shims.libraries import DATED, LIBRARIES
from shims.project import Project, demands, distributions, files, imports
from shims.project.api_uses import Source, Use

_PYTHON_2 = re.compile(rb"(?m)^\s*(?:print\s+[^\s(=]|except\s+[\w.]+\s*,|exec\s+[^\s(=]|raise\s+\w+\s*,)")
_SIDE_FOLDERS = re.compile(r"(?i)(^|/)(docs?|tests?|examples?|notebooks?)/")
_CUDA_PATCHES = {"torch": "torch-cuda-on-cpu", "tensorflow": "tf-cuda-on-cpu", "paddle": "paddle-cuda-on-cpu"}
# A TensorFlow session may have been told to place such operations elsewhere.
_DIE_WITHOUT_A_GPU = ("torch", "paddle")


class Obstacle(NamedTuple):
    """Those of one kind and detail are shown together."""

    kind: str
    subject: str
    #: False if it may do no harm, or lies off the way of the main script.
    fatal: bool
    detail: str = ""
    #: "install", or the opt-in patch that removes it.
    cure: str = ""


def has_gpu() -> bool:
    if os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1"):
        return False
    if sys.platform == "win32":
        return bool(shutil.which("nvidia-smi"))
    return any(map(glob.glob, ("/dev/nvidia[0-9]*", "/dev/kfd", "/dev/dxg")))  # NVIDIA, AMD, WSL


def patch_for_a_missing_gpu(project: Project) -> str:
    """The opt-in patch, if the main script or what the project imports uses a GPU without asking for it."""
    frameworks = [name for name in _DIE_WITHOUT_A_GPU if name in project.libraries()]
    if not frameworks or has_gpu():
        return ""
    scripts = project.scripts()
    for path in project.sources:
        if path in scripts[:1] or project.code.is_imported(path) or not scripts:
            with contextlib.suppress(files.Unreadable):
                texts = (text for _, text in files.pieces_of(path) if re.search(b"cuda|CUDA|gpu", text))
                for text in texts:
                    for _, used in demands.Demands(files.parse(text)).gpu_lines:
                        if used in frameworks:
                            return _CUDA_PATCHES[used]
    return ""


class Obstacles:
    def __init__(self, project: Project, known: KnownApis) -> None:
        self._project, self._known, self._host = project, known, Host()
        is_one_file = os.path.isfile(project.root)
        self.scripts = [project.root] if is_one_file else project.scripts()
        self._has_gpu = has_gpu()
        self._in_files: List[Obstacle] = []
        self._uses_slim = False

    def relative(self, path: str) -> str:
        return path if path == self._project.root else os.path.relpath(path, self._project.root)

    def _is_on_the_way(self, path: str) -> bool:
        """False for other scripts, notebooks, tests and examples that nothing imports."""
        if not self.scripts or path == self.scripts[0]:
            return True
        name = self.relative(path).replace(os.sep, "/")
        if _SIDE_FOLDERS.search(name) and not self.scripts[0].startswith(os.path.dirname(path)):
            return False
        is_run = path in self.scripts or not name.endswith(".py") or os.path.basename(name) == "setup.py"
        # A package may load its modules by name. Elsewhere such a file is a script without a main guard.
        is_in_a_package = os.path.isfile(os.path.join(os.path.dirname(path), "__init__.py"))
        return self._project.code.is_imported(path) or (is_in_a_package and not is_run)

    def note_unreadable(self, path: str, problem: files.Unreadable) -> None:
        if str(problem).startswith("line "):
            is_python_2 = any(_PYTHON_2.search(text) for _, text in files.pieces_of(path))
            kind = "Python 2" if is_python_2 else "syntax error"
            detail = "it must be converted, as with 2to3" if is_python_2 else str(problem)
            is_needed = path in self.scripts[:1] or self._project.code.is_imported(path) or not self.scripts
            self._in_files.append(Obstacle(kind, self.relative(path), is_needed, detail))

    def note_source(
        self,
        path: str,
        tree: ast.AST,
        source: Source,
        uses: List[Use],
        place: Callable[[int], Tuple[Optional[int], int]],
    ) -> None:
        def at(line: int) -> str:
            return place_name(self.relative(path), *place(line))

        fatal, found = self._is_on_the_way(path), self._in_files
        asked = demands.Demands(tree)
        for line, framework in asked.gpu_lines if not self._has_gpu else ():
            if framework in self._project.libraries():
                cure = _CUDA_PATCHES[framework] if _CUDA_PATCHES[framework] in registry.patches else ""
                detail = "this machine has no GPU"
                found.append(
                    Obstacle(
                        "hard-coded CUDA", at(line), fatal and framework in _DIE_WITHOUT_A_GPU, detail, cure
                    )
                )
        for check in asked.version_checks:
            evaluation = Evaluation(asked.names, self._version_of_module)
            passes = evaluation.passes(check)
            if not passes:
                detail = f"it refuses {evaluation.subject}" if passes is False else ""
                found.append(Obstacle("version check", at(check.line), fatal and passes is False, detail))
        for name, line in source.python2_names.items():
            found.append(Obstacle("Python 2 name", f"{name} ({at(line)})", False))
        for use in (use for use in uses if use.imported and not (use.guarded or use.starred)):
            name = ".".join(use.path)
            self._uses_slim |= name.startswith(("tensorflow.contrib.slim", "tensorflow.contrib.layers"))
            if use.call and name in demands.BUILDERS and not _has_compiled_code(os.path.dirname(path)):
                detail = "it must be built here" + (
                    "" if self._has_gpu or "CUDA" not in name else ", with CUDA"
                )
                found.append(Obstacle("compiled extension", at(use.line), True, detail))
            elif use.call and name in demands.LOADERS:
                found.append(
                    Obstacle("compiled extension", at(use.line), False, "it is built or loaded at run time")
                )
            elif self._is_gone_from_python(use.path[0]):
                found.append(Obstacle("module gone from Python", use.path[0], fatal))

    def _is_gone_from_python(self, name: str) -> bool:
        if name not in imports.ONCE_STANDARD or name in ("__main__", "msvcrt", "winreg"):
            return False
        is_here = name in sys.builtin_module_names or self._host.has_module(name, catalog.layer.packages)
        return not (is_here or self._known.knows_module(name) or name in self._project.code.own)

    def all(self, period: Period) -> List[Obstacle]:
        return list(dict.fromkeys([*self._of_libraries(period), *self._of_own_folders(), *self._in_files]))

    def _of_own_folders(self) -> Iterator[Obstacle]:
        folder = os.path.dirname(self.scripts[0]) if self.scripts else self._project.folder
        for name in sorted(self._project.code.own):
            spec = PathFinder.find_spec(name, [*filter(None, [catalog.layer.packages]), *sys.path[1:]])
            package = spec.origin or "" if spec is not None and spec.has_location else ""
            problem = mismatch.loses_to_a_package(folder, name, package)
            if problem:
                yield Obstacle("hidden folder", name, True, problem.rstrip("."))

    def _of_libraries(self, period: Period) -> Iterator[Obstacle]:
        wanted = Wanted(self._project, [], use_addresses=False)
        for module, uses in sorted(self._project.libraries().items()):
            needed = [use for use in uses if not use.guarded]
            if not needed:
                continue
            fatal = any(not use.deferred and self._is_on_the_way(use.file) for use in needed)
            names = {distributions.providing(use.name) or "" for use in needed}
            name = distributions.providing(module) or max(names)
            if self._host.has_module(module, catalog.layer.packages):
                yield from self._of_a_release(module, name, period)
            elif self._known.knows_module(module):
                continue
            elif known_packages.is_built_for_a_framework(name):
                yield Obstacle(
                    "not installed", name, fatal, "build it for this torch, by its own instructions"
                )
            elif name or module not in wanted.unknown and fatal:
                is_wanted = name not in wanted.left_out
                yield Obstacle(
                    "not installed", name or module, fatal and is_wanted, cure="install" * is_wanted
                )
            else:
                yield Obstacle(
                    "unknown import", module, fatal, "`shims install NAME` adds a package by its name"
                )
        # Parts of the frameworks' past that come in packages of their own.
        uses_keras = any("keras" in use.name for uses in self._project.libraries().values() for use in uses)
        if self._uses_slim and not self._version("tf-slim"):
            yield Obstacle("not installed", "tf-slim", True, cure="install")
        is_keras_2 = "tensorflow" in wanted.wants and period.is_before("tensorflow", "2.16")
        if is_keras_2 and not self._version("tf-keras"):
            fatal = uses_keras and versions.holds(">=3", self._version("keras"))
            yield Obstacle("not installed", "tf-keras", fatal, cure="install")

    def _of_a_release(self, module: str, name: str, period: Period) -> Iterator[Obstacle]:
        have = self._version(name)
        if not have or known_packages.must_fit_the_machine(name) or name in known_packages.FOLLOW_PYTHON:
            return
        if catalog.layer.packages and (name in catalog.layer.versions or name in self._project.requirements):
            return  # it is as near as can be had
        ceiling, stated = self._project.code.ceilings.get(module), self._project.requirements.get(name)
        subject = f"{name} {have}"
        if ceiling and versions.holds(">=" + ceiling.version, have):
            yield Obstacle(
                "too new", subject, True, f"{ceiling.reason}, which {ceiling.version} refuses", "install"
            )
        elif catalog.layer.packages:
            return
        elif module in DATED:
            if period.dates(module) and period.is_before(module, _a_year_before(module, have)):
                yield Obstacle("newer than its day", subject, False, "patches cover much of that", "install")
        elif stated and stated.pin and versions.numbers(stated.pin)[:2] != versions.numbers(have)[:2]:
            yield Obstacle("not as pinned", f"{subject} (for {stated.pin})", False, "", "install")
        elif not (stated and stated.pin) and module not in _PARTS_OF_DATED:
            if not period.date:
                yield Obstacle(
                    "not checked", subject, False, "shims knows nothing of these libraries' changes"
                )
            elif not self._host.could_be_from(name, period.date):
                yield Obstacle(
                    "newer than its day", subject, False, "shims has no patches for their changes", "install"
                )

    def _version(self, name: str) -> str:
        names = distributions.alternatives(name)
        in_host = (self._host.versions[each] for each in names if each in self._host.versions)
        return catalog.layer.version_of(names) or next(in_host, "")

    def _version_of_module(self, module: str) -> Optional[str]:
        return (
            catalog.installed(module)
            if module in LIBRARIES
            else self._version(distributions.providing(module) or "")
        )


_PARTS_OF_DATED: Set[str] = {
    "pylab",
    *(package for library in DATED.values() for package in library.packages),
}


def place_name(file: str, cell: Optional[int], line: int) -> str:
    return f"{file}:cell {cell}:{line}" if cell else f"{file}:{line}"


def _a_year_before(library: str, version: str) -> str:
    """The release that was current a year before this one."""
    day = release_date(library, versions.release(version)) or "0001"
    earlier = f"{int(day[:4]) - 1:04}{day[4:]}"
    releases = release_dates(library)
    return ".".join(map(str, max((each for each, out in releases.items() if out <= earlier), default=(0,))))


def _has_compiled_code(folder: str) -> bool:
    """Built for this Python."""
    return any(
        name.endswith(EXTENSION_SUFFIXES[0]) for _, _, names in os.walk(folder or os.curdir) for name in names
    )
