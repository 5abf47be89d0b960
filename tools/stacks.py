"""Builds the real framework installs ("stacks") that tests and benchmarks run on.

    python -m tools.stacks NAME...    builds each stack of stacks.json and prints its interpreter

A stack holds shims' dependencies but not shims: `environment()` puts this checkout on its path.
"""

import contextlib
import fcntl
import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import tomllib

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("STACKS_CACHE", Path.home() / ".cache" / "shims-stacks"))
STACKS = json.loads((ROOT / "tools" / "stacks.json").read_text())
DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]


class PythonUnavailable(Exception):
    """An interpreter is not installed and cannot be fetched."""


def call(*command: object) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{' '.join(words)} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout.strip()


def uv(*arguments: object) -> str:
    return call(sys.executable, "-m", "uv", "--no-config", *arguments)


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def cached(name: str, recipe: object, fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` makes, built once per recipe even when processes ask at the same time."""
    folder = CACHE / f"{name}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:8]}"
    with locked(CACHE / "locks" / folder.name):
        if not (folder / ".complete").exists():
            print(f"building {name}", file=sys.stderr)
            shutil.rmtree(folder, ignore_errors=True)
            fill(folder)
            (folder / ".complete").touch()
    return folder


def interpreter(version: str) -> Path:
    if version == "{}.{}".format(*sys.version_info):
        return Path(sys.base_prefix, "bin", f"python{version}")
    if shutil.which("micromamba"):
        create = ("micromamba", "create", "-y", "-c", "conda-forge", f"python={version}", "-p")
        return cached(f"python{version}", version, lambda folder: call(*create, folder)) / "bin" / "python"
    with contextlib.suppress(RuntimeError):
        return Path(uv("python", "find", "--system", version))
    try:
        uv("python", "install", version)
        return Path(uv("python", "find", "--system", version))
    except RuntimeError:
        raise PythonUnavailable(
            f"Python {version} is needed: put python{version} on PATH, or install micromamba, "
            "which fetches it from conda-forge"
        ) from None


def build(name: str, version: str, install: Sequence[str], options: Sequence[str] = ()) -> Path:
    """The interpreter of a virtual environment with these requirements and shims' own.

    `options` go to uv for the requirements alone.
    """

    def fill(folder: Path) -> None:
        uv("venv", "--python", interpreter(version), folder)
        pip_install = ("pip", "install", "--python", folder / "bin" / "python")
        if options:
            uv(*pip_install, *options, *install)
        uv(*pip_install, *(() if options else install), *DEPENDENCIES)

    return cached(name, (version, [*install, *options], DEPENDENCIES), fill) / "bin" / "python"


def python_of(stack: str) -> Path:
    return build(stack, STACKS[stack]["python"], STACKS[stack]["install"])


def packages(stack: str, requirements: Sequence[str]) -> Path:
    """A folder for PYTHONPATH with just these releases, so that they run on the stack's own libraries."""
    install = ("pip", "install", "--no-deps", "--python", python_of(stack), *requirements, "--target")
    return cached("packages", (stack, list(requirements)), lambda folder: uv(*install, folder))


def environment(*paths: Path) -> dict[str, str]:
    """Variables for a process on a stack: this checkout's shims, and none of the caller's settings."""

    def link(folder: Path) -> None:
        folder.mkdir()
        (folder / "shims").symlink_to(ROOT / "shims")

    variables = {k: v for k, v in os.environ.items() if not k.startswith(("SHIMS_", "PYTHON"))}
    search_path = os.pathsep.join(map(str, (*paths, cached("checkout", str(ROOT), link))))
    variables.update(PYTHONPATH=search_path, LC_ALL="C.UTF-8", MPLBACKEND="Agg", OMP_NUM_THREADS="1")
    return variables


if __name__ == "__main__":
    for stack in sys.argv[1:] or STACKS:
        if stack not in STACKS:
            sys.exit(f"no stack is called {stack!r}; there are: {', '.join(STACKS)}")
        print(python_of(stack))
