"""Runs uv, which does all resolving, downloading and building."""

import contextlib
import itertools
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Dict, Iterable, List, Optional, Sequence, Tuple

import importlib_metadata
from packaging.requirements import InvalidRequirement, Requirement

from shims.core.errors import SettingError
from shims.environment import known_packages, pip_settings
from shims.environment.in_builds import sitecustomize
from shims.environment.original import python_in
from shims.environment.uv_output import Refused, Releases, gist, in_list, in_lock

NO_LIMIT = "2999-01-01"
_ABOUT_ONE_PACKAGE = re.compile(r"No solution found|Failed to (download and )?build|Failed to parse metadata")
_ABOUT_THE_NETWORK = re.compile(r"network was disabled|could not be queried|Failed to fetch|Request failed")


class InstallError(SettingError):
    """Nothing can be installed, as when the index does not answer."""


class Uv:
    def __init__(self, scratch: str, options: Sequence[str] = ()) -> None:
        """`scratch` is an empty folder. uv runs in it, so it does not read the project's own uv settings."""
        try:
            from uv import find_uv_bin

            self.program = find_uv_bin()
        except (ImportError, FileNotFoundError):
            raise InstallError("`shims install` needs Python 3.8 or later, with the uv package") from None
        self.scratch = Path(scratch)
        self._numbers = itertools.count()
        self._answers: Dict[str, Any] = {}
        self._python = sys.executable
        self.python_version = "{}.{}".format(*sys.version_info)
        #: Whether it resolves for another Python, which has frameworks of its own.
        self.is_for_another_python = False
        self._options = list(options)
        self._options += ["--no-index"] if pip_settings.forbids_the_index() else []
        self._environment = {key: value for key, value in os.environ.items() if not key.startswith("SHIMS_")}
        self._environment.update(pip_settings.for_uv(), SHIMS_LAYER="0")
        self._environment["PYTHONPATH"] = os.path.dirname(sitecustomize.__file__)
        #: The releases whose metadata uv has been given in a valid form.
        self.mended: List[str] = []

    def use_python(self, path: str, version: str) -> None:
        self._python, self.python_version, self.is_for_another_python = path, version, True
        self._answers.clear()

    def make_environment(self, folder: str) -> None:
        """Later installs with no target go there."""
        command = [self.program, "venv", "--no-project", "--quiet", "--python", self._python, folder]
        done = subprocess.run(command, cwd=str(self.scratch), stderr=subprocess.PIPE)
        if done.returncode:
            raise InstallError("uv failed: " + gist(done.stderr.decode("utf-8", "replace")))
        self._python = python_in(folder)

    def file(self, lines: Iterable[str]) -> str:
        path = self.scratch / f"{next(self._numbers)}.txt"
        path.write_text("\n".join(lines), encoding="utf-8")
        return str(path)

    def stand_ins(self, but: Sequence[str] = ()) -> List[str]:
        """Overrides that end the search at the frameworks, and still show which of them something asked for."""
        overrides: List[str] = []
        if self.is_for_another_python:
            return overrides
        for name in sorted({*known_packages.FRAMEWORKS, *known_packages.PART_OF} - set(but)):
            folder = self.scratch / "stand-ins" / name
            if not folder.exists():
                folder.mkdir(parents=True)
                (folder / "pyproject.toml").write_text(f'[project]\nname = "{name}"\nversion = "0"\n')
            overrides.append(f"{name} @ {folder.as_uri()}")
        return overrides

    def resolve(
        self,
        lines: Sequence[str],
        options: Sequence[str] = (),
        overrides: Sequence[str] = (),
        constraints: Sequence[str] = (),
        preferred: Optional[Dict[str, str]] = None,
        with_files: bool = True,
    ) -> Releases:
        """Each release has its day and wheels, or without `with_files` the packages that asked for it."""
        key = repr((lines, options, overrides, constraints, preferred, with_files))
        if lines and key not in self._answers:
            command = ["compile", self.file(lines), "--no-header", "--annotation-style", "line", *options]
            command += ["--overrides", self.file(overrides)] if overrides else []
            command += ["--constraints", self.file(constraints)] if constraints else []
            # uv keeps the releases that it finds in its output file, where it can.
            output = self._earlier_result(preferred or {}, with_files)
            try:
                self._run([*command, "--output-file", str(output)])
                text = output.read_text(encoding="utf-8")
                self._answers[key] = in_lock(text) if with_files else in_list(text)
            except Refused as refusal:
                if self._mend_metadata(refusal.invalid, options):
                    return self.resolve(lines, options, overrides, constraints, preferred, with_files)
                self._answers[key] = refusal
        if isinstance(self._answers.get(key), Refused):
            raise self._answers[key]
        return dict(self._answers.get(key, {}))

    def _mend_metadata(self, releases: List[Tuple[str, str]], options: Sequence[str]) -> bool:
        """uv installs a wheel whose requirements it cannot parse, so they can be read and handed to it."""
        before = len(self.mended)
        machine = [
            f"{option}={value}" for option, value in zip(options, options[1:]) if "--python-" in option
        ]
        for name, version in releases:
            line, target = f"{name}=={version}", str(self.scratch / str(next(self._numbers)))
            if line in self.mended:
                continue
            try:
                self.install([line], target, ["--only-binary", ":all:", *machine])
            except Refused:
                continue
            (found,) = importlib_metadata.distributions(path=[target])
            needs = json.dumps([_made_valid(each) for each in found.requires or ()])
            extras = json.dumps(found.metadata.get_all("Provides-Extra") or [])
            with (self.scratch / "uv.toml").open("a", encoding="utf-8") as settings:
                settings.write(f'[[dependency-metadata]]\nname = "{name}"\nversion = "{version}"\n')
                settings.write(f"requires-dist = {needs}\nprovides-extras = {extras}\n")
            self.mended.append(line)
            self._answers = {key: answer for key, answer in self._answers.items() if "--no-deps" in key}
        return len(self.mended) > before

    def _earlier_result(self, versions: Dict[str, str], as_lock: bool) -> Path:
        if not as_lock:
            return Path(self.file(f"{name}=={version}" for name, version in versions.items()))
        path = self.scratch / f"pylock.n{next(self._numbers)}.toml"
        entries = [f'[[packages]]\nname = "{name}"\nversion = "{each}"\n' for name, each in versions.items()]
        path.write_text('lock-version = "1.0"\ncreated-by = "uv"\n' + ("".join(entries) or "packages = []\n"))
        return path

    def look_up(self, lines: Dict[str, str], *options: str) -> Tuple[Releases, Dict[str, str]]:
        """A release for each name by itself, and the reason for each that has none."""
        refused = {}

        def find(names: List[str]) -> Releases:
            try:
                return self.resolve([lines[name] for name in names], ["--no-deps", *options])
            except Refused as refusal:
                if len(names) == 1:
                    refused[names[0]] = str(refusal)
                    return {}
            with ThreadPoolExecutor(2) as pool:
                first, second = pool.map(find, (names[: len(names) // 2], names[len(names) // 2 :]))
            return {**first, **second}

        return find(sorted(lines)), refused

    def install(self, lines: Sequence[str], target: str, options: Sequence[str], shown: bool = False) -> None:
        if lines:
            where = ["--target", target] if target else []
            self._run(["install", "--no-deps", *where, "-r", self.file(lines), *options], shown)

    def _run(self, arguments: List[str], shown: bool = False) -> None:
        done = subprocess.run(
            [self.program, "pip", *arguments, "--python", self._python, *self._options],
            cwd=str(self.scratch),
            env=dict(self._environment, **({} if shown else {"NO_COLOR": "1", "UV_NO_WRAP": "1"})),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=None if shown else subprocess.PIPE,
        )
        if done.returncode and shown:
            raise InstallError("uv could not install the packages")
        if done.returncode:
            text = done.stderr.decode("utf-8", "replace")
            is_about_a_package = _ABOUT_ONE_PACKAGE.search(text) and not _ABOUT_THE_NETWORK.search(text)
            raise Refused(text) if is_about_a_package else InstallError("uv failed: " + gist(text))


def until(day: str, exceptions: Dict[str, str]) -> List[str]:
    """The options that hide what was uploaded after a day."""
    if not day:
        return []
    options = ["--exclude-newer", day + "T23:59:59Z"]
    for name, other in sorted(exceptions.items()):
        options += ["--exclude-newer-package", f"{name}={other}T23:59:59Z"]
    return options


def _made_valid(requirement: str) -> str:
    """A version that cannot be mended, such as pandas' "pytz>=2011k", is left off."""
    name, marker = re.split(r"[^\w.-]", requirement)[0], requirement.partition(";")[2]
    for text in (sitecustomize.mended(requirement), f"{name};{marker}"):
        with contextlib.suppress(InvalidRequirement):
            return str(Requirement(text))
    return name
