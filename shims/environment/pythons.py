"""Finds or fetches the Python of a project's day."""

import os
import shutil
import subprocess
import sys
from typing import List

from shims.environment.uv import InstallError, Uv
from shims.environment.uv_output import gist


def obtain(uv: Uv, version: str, folder: str) -> str:
    """The path of such an interpreter. One that this machine lacks is put into `folder`."""
    home = os.path.join(folder, "python-" + version)
    program = os.path.join(home, "python.exe" if sys.platform == "win32" else "bin/python")
    done = os.path.join(home, "complete")
    if os.path.exists(done):
        return program
    found = _find(uv, version, folder)
    if found:
        return found
    reasons = []
    micromamba = shutil.which("micromamba")
    if micromamba:
        shutil.rmtree(home, ignore_errors=True)
        channel = ["--override-channels", "--channel", "conda-forge"]
        problem = _problem(
            [micromamba, "create", "--yes", "--prefix", home, *channel, "python=" + version], uv
        )
        if not problem:
            open(done, "w").close()
            return program
        reasons.append("micromamba: " + problem)
    fetch = ["python", "install", "--no-bin", "--no-registry", "--install-dir", _managed(folder), version]
    reasons.append("uv: " + _problem([uv.program, *fetch], uv))
    found = _find(uv, version, folder)
    if found:
        return found
    cure = "" if micromamba else " Install micromamba, which has older ones, or put that Python on PATH."
    raise InstallError(f"Python {version} cannot be had ({'; '.join(reasons)}).{cure}")


def _managed(folder: str) -> str:
    return os.path.join(folder, "pythons")


def _find(uv: Uv, version: str, folder: str) -> str:
    for settings in ({}, {"UV_PYTHON_INSTALL_DIR": _managed(folder)}):
        done = subprocess.run(
            [uv.program, "python", "find", "--system", "--no-project", "cpython@" + version],
            cwd=str(uv.scratch),
            env=dict(os.environ, **settings),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        if not done.returncode:
            return os.fsdecode(done.stdout).strip()
    return ""


def _problem(command: List[str], uv: Uv) -> str:
    done = subprocess.run(
        command,
        cwd=str(uv.scratch),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    return (gist(done.stderr.decode("utf-8", "replace"))[:200] or "it failed") if done.returncode else ""
