"""Asks git about a repository that may be a stranger's."""

import os
import subprocess


def git(folder: str, *arguments: str) -> bytes:
    """What git prints, or nothing if it fails. It starts no program that the repository names, and fetches nothing."""
    settings = ["-c", "core.fsmonitor=false", "-c", "log.showSignature=false"]
    environment = dict(os.environ, GIT_NO_LAZY_FETCH="1", GIT_ALLOW_PROTOCOL="", GIT_TERMINAL_PROMPT="0")
    try:
        done = subprocess.run(
            [_program(), *settings, *arguments],
            cwd=folder,
            env=environment,
            input=b"",
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
    except OSError:
        return b""
    return b"" if done.returncode else done.stdout


def _program() -> str:
    """Windows would look in the current folder first, which may be the repository."""
    if os.name != "nt":
        return "git"
    paths = (os.path.join(folder.strip('"'), "git.exe") for folder in os.get_exec_path())
    for path in paths:
        if os.path.isabs(path) and os.path.isfile(path):
            return path
    raise FileNotFoundError("git is not on PATH")
