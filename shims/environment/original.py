"""The original stack: the Python of a project's day with that day's releases, its framework included."""

import os
import subprocess
import sys
from typing import Dict

from shims.core.errors import SettingError
from shims.core.messages import say
from shims.environment import RECORD, children, layer_folder, record

FOLDER = "original"


def python_in(environment: str) -> str:
    return os.path.join(environment, "Scripts\\python.exe" if sys.platform == "win32" else "bin/python")


def python_of(folder: str, fields: Dict[str, str]) -> str:
    return python_in(os.path.join(folder, os.path.basename(fields.get("build", ""))))


def unfit(folder: str, fields: Dict[str, str]) -> str:
    """Why the stack in this folder cannot be run, or ""."""
    if fields.get("format") != record.FORMAT:
        return "another version of shims built it"
    return "" if os.path.exists(python_of(folder, fields)) else "its Python is gone"


def find(script: str) -> str:
    """The folder of the project's original stack."""
    top = layer_folder(script, os.path.join(FOLDER, RECORD))
    folder = os.path.join(top, FOLDER)
    fields = record.read(folder) if top else {}
    if not fields:
        raise SettingError("this project has no original stack. Build it with `shims install --original`")
    problem = record.foreign(top) or unfit(folder, fields)
    if problem:
        raise SettingError(f"the stack in {folder} is not used: {problem}. Run `shims install --original`")
    return folder


def enter(script: str, python: str = "") -> str:
    """Make this process's children run on the original stack, or on this Python. Returns the interpreter."""
    if python:
        description = python
    else:
        folder = find(script)
        fields = record.read(folder)
        python, description = python_of(folder, fields), f"{folder} ({fields.get('summary')})"
        if fields.get("period") and not os.environ.get("SHIMS_AS_OF", "").strip():
            os.environ["SHIMS_AS_OF"] = fields["period"]
    python = os.path.abspath(python)
    for variable in ("PYTHONHOME", "VIRTUAL_ENV", "_SHIMS_LAYER", "_SHIMS_LAYER_BUILD"):
        os.environ.pop(variable, None)
    os.environ["SHIMS_LAYER"] = "0"
    os.environ["PATH"] = os.pathsep.join([os.path.dirname(python), os.environ.get("PATH", os.defpath)])
    # A cluster's modules put today's libraries there.
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    os.environ["PYTHONPATH"] = os.pathsep.join(
        entry for entry in entries if not entry.rstrip("/\\").endswith("-packages")
    )
    children.arm(_prefix_of(python))
    say(f"using the original stack in {description}.")
    return python


def _prefix_of(python: str) -> str:
    ask = (
        "import os, sys; assert sys.version_info >= (3, 6); sys.stdout.buffer.write(os.fsencode(sys.prefix))"
    )
    try:
        done = subprocess.run([python, "-I", "-c", ask], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    except OSError as error:
        raise SettingError(f"cannot start {python}: {error.strerror}") from None
    if done.returncode or not done.stdout:
        raise SettingError(f"{python} is not Python 3.6 or later")
    return os.fsdecode(done.stdout)
