"""Builds the stacks of stacks.json for Windows, and runs them under wine.

    python -m tools.wine NAME ARGUMENT...    runs that stack's Windows Python, with this checkout's shims

It needs wine, binutils, and micromamba, which fetches the Windows Pythons from conda-forge.
"""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools import stacks

RELAY = [sys.executable, "-IS", str(Path(__file__).with_name("wine_relay.py"))]
SETTINGS = {
    # No offers to install .NET or a browser, no menu entries, no crash dialog, and Microsoft's own C library.
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=;ucrtbase=n,b",
    "WINEDEBUG": "-all",
    "KMP_AFFINITY": "disabled",  # torch's OpenMP would ask about NUMA nodes, which wine 8 cannot answer
    "DISPLAY": "",
    "LC_ALL": "C.UTF-8",
}
# Rust programs such as uv need this function, which wine 8 has under its older name only.
_RANDOM_BYTES = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
_SECONDS = 300


def python_of(stack: str) -> Path:
    version, install = (
        stacks.STACKS[stack]["python"],
        [*stacks.STACKS[stack]["install"], *stacks.DEPENDENCIES],
    )

    def fill(folder: Path) -> None:
        create = "env CONDA_OVERRIDE_WIN=10 micromamba create -y --platform win-64 -c conda-forge".split()
        stacks.call(*create, f"python={version}", "-p", folder)
        shutil.rmtree(folder / "lib", ignore_errors=True)  # laid out for Linux, and would hide Lib
        target = ("--target", folder / "Lib" / "site-packages")
        stacks.uv(
            "pip", "install", "--python-platform=windows", f"--python-version={version}", *target, *install
        )

    return stacks.cached(f"windows-{stack}", (version, install), fill) / "python.exe"


@contextlib.contextmanager
def running() -> Iterator[None]:
    """Start wine in a prefix of its own, with its variables in `os.environ`. No process of it is left afterwards."""
    missing = [name for name in ("wine", "wineserver", "ld", "micromamba") if not shutil.which(name)]
    if missing:
        raise stacks.PythonUnavailable(f"the Windows tests need {' and '.join(missing)} on PATH")
    os.environ.update(SETTINGS)
    prefix = stacks.cached("wine", (stacks.call("wine", "--version"), _RANDOM_BYTES), _fill_prefix)
    with stacks.locked(prefix / "in-use"), _server(prefix):
        # The server ends with its last program, and this one ends with us, even if we are killed.
        quiet = subprocess.DEVNULL
        with subprocess.Popen(["wine", "cmd"], stdin=subprocess.PIPE, stdout=quiet, stderr=quiet):
            _call("wine", "cmd", "/c", "exit")
            yield


def _fill_prefix(prefix: Path) -> None:
    prefix.mkdir()
    with _server(prefix):
        _call("wine", "wineboot", "--init")
        _call("wine", "winecfg", "-v", "win10")
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        (prefix / "random.def").write_text(_RANDOM_BYTES)
        stacks.call("ld", "-m", "i386pep", "--shared", "--entry=0", prefix / "random.def", "-o", library)


@contextlib.contextmanager
def _server(prefix: Path) -> Iterator[None]:
    os.environ["WINEPREFIX"] = str(prefix)
    try:
        yield
    finally:
        _call("wineserver", "--kill", check=False)
        _call("wineserver", "--wait")


def _call(*command: str, check: bool = True) -> None:
    """With no pipes: wine's services would inherit them, and hold them open."""
    quiet = subprocess.DEVNULL
    subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, timeout=_SECONDS, check=check)


if __name__ == "__main__":
    with running():
        code = subprocess.call([*RELAY, python_of(sys.argv[1]), *sys.argv[2:]], env=stacks.environment())
    sys.exit(code)
