"""Builds a layer in a folder of its own, and makes it the project's layer in one last step."""

import contextlib
import errno
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Callable, Dict, Iterator, List, Sequence

from shims.core.messages import say
from shims.environment import FOLDER, record
from shims.environment.plan import Choice
from shims.environment.uv import InstallError, Uv
from shims.environment.uv_output import Refused
from shims.project.entry_points import Package

RELEASES = "requirements.txt"
PERIOD_LINE = "# shims period: "
_PREFIX = "layer-"


@contextlib.contextmanager
def locked(folder: str) -> Iterator[None]:
    """Make the folder, and wait for another install there. The system frees the lock of a process that dies."""
    os.makedirs(folder, exist_ok=True)
    with open(os.path.join(folder, "lock"), "ab") as lock:
        if not _take(lock.fileno(), wait=False):
            say("waiting for another `shims install` in this project.")
            while not _take(lock.fileno(), wait=True):
                pass
        record.write_whole(os.path.join(folder, ".gitignore"), "*\n")
        yield


def _take(descriptor: int, wait: bool) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.lockf(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EAGAIN, errno.EDEADLK):
            raise
        return False
    return True


def unbuildable(uv: Uv, choices: Sequence[Choice], options: List[str]) -> Dict[str, str]:
    """Build what has no wheel into uv's cache, and give the reason for each that fails."""
    sources = [choice for choice in choices if choice.from_source]
    failed: Dict[str, str] = {}

    def attempt(some: Sequence[Choice]) -> None:
        with tempfile.TemporaryDirectory() as target:
            uv.install([choice.line() for choice in some], target, options)

    try:
        attempt(sources)
    except Refused:
        for choice in sources:
            try:
                attempt([choice])
            except Refused as refusal:
                failed[choice.name] = str(refusal)
    return failed


def build(folder: str, fill: Callable[[str], str], lines: List[str], fields: Dict[str, str]) -> str:
    """Call it under `locked`. The build before stays for the jobs that still use it, and older ones go.

    `fill` gets the new build's folder, and returns that of its packages, as this function does.
    """
    os.makedirs(folder, exist_ok=True)
    earlier = record.read(folder).get("build", "")
    new = tempfile.mkdtemp(prefix=_PREFIX, dir=folder)
    fields = dict(fields, build=os.path.basename(new))
    try:
        packages = fill(new)
    except BaseException:
        shutil.rmtree(new, ignore_errors=True)
        raise
    record.write(folder, fields)
    header = ["# `shims install --exactly FILE` builds this layer again."] * (
        os.path.basename(folder) == FOLDER
    )
    header.append(PERIOD_LINE + fields["period"])
    record.write_whole(os.path.join(folder, RELEASES), "\n".join([*header, *lines, ""]))
    for name in os.listdir(folder):
        if name.startswith(_PREFIX) and name not in (earlier, fields["build"]):
            shutil.rmtree(os.path.join(folder, name), ignore_errors=True)
    return packages


def add_own_package(uv: Uv, package: Package, packages: str, project: str) -> None:
    """An editable install, from a wheel that is written here so that the project's setup.py is not run."""
    stem = f"{package.name.replace('-', '_')}-{package.version}"
    commands = "".join(f"{name} = {target}\n" for name, target in package.commands.items())
    source = os.path.join(project, package.folder)
    if not source.isascii():  # Python reads a .pth file in the system's code page
        source = f"import sys; sys.path.append({ascii(source)})"
    contents = {
        f"{stem}.pth": source + "\n",
        f"{stem}.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {package.name}\nVersion: {package.version}\n",
        f"{stem}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{stem}.dist-info/entry_points.txt": "[console_scripts]\n" + commands,
    }
    contents[f"{stem}.dist-info/RECORD"] = "".join(
        f"{name},,\n" for name in [*contents, f"{stem}.dist-info/RECORD"]
    )
    with tempfile.TemporaryDirectory() as scratch:
        path = os.path.join(scratch, f"{stem}-py3-none-any.whl")
        with zipfile.ZipFile(path, "w") as wheel:
            for name, text in contents.items():
                wheel.writestr(name, text)
        try:
            uv.install([Path(path).as_uri()], packages, ["--no-cache"])
        except Refused as refusal:
            raise InstallError(f"cannot add the project's own package: {refusal}") from None
