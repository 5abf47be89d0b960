"""For `shims run`: hands this process over to a command, so that signals and the exit code are its own."""

import errno
import os
import signal
import sys

from shims.cli import UsageError

if os.name == "nt":
    from shims.cli import launch_windows

_PYTHON_FILES = (".py", ".pyw", ".pyc", ".pyz", ".zip")


def replace_process(program: "list[str]", python: str = sys.executable) -> int:
    """Returns only if the command cannot start, or on Windows, where a process cannot be replaced."""
    name = program[0]
    path = launch_windows.find(name, python) if os.name == "nt" else _find(name, python)
    if name in ("-m", "-c", "-") or _is_for_python(name, path):
        path, program = python, [python, *program]
    elif os.name == "nt" and path.lower().endswith(".py"):  # found through PATHEXT
        path, program = python, [python, path, *program[1:]]
    elif name.startswith("-"):
        raise UsageError(
            f"there is no option {name!r}. For one of Python's, use {_run('python', name, '...')}"
        )
    elif not path and name.endswith(_PYTHON_FILES):
        raise UsageError(f"cannot open {name}: there is no such file")
    elif not path and not os.path.exists(name):
        sys.stderr.write(f"shims run: {name}: there is no such command or file\n")
        return 127
    try:
        if os.name == "nt":
            return launch_windows.start(path or os.path.abspath(name), program[1:])
        return _start(path or os.path.join(os.curdir, name), program)
    except OSError as error:
        problem = error.strerror
        if os.path.isdir(name):
            problem = "it is a folder with no __main__.py"
        elif error.errno == errno.ENOENT:
            problem = "the interpreter on its first line is missing, or that line ends in CRLF"
        elif error.errno in (errno.EACCES, errno.ENOEXEC):
            problem = f"{problem}. Name its interpreter, as in {_run('bash', name)}"
        sys.stderr.write(f"shims run: cannot execute {name}: {problem}\n")
        return 126


def _run(*words: str) -> str:
    from shims.support import shell

    return shell.command("shims", "run", *words).in_a_sentence()


def _find(name: str, python: str) -> str:
    """On PATH as a shell would, or else beside this Python, whose environment may not be activated."""
    folders = [""] if os.path.dirname(name) else [*os.get_exec_path(), os.path.dirname(python)]
    paths = (os.path.join(folder, name) for folder in folders)
    return next((path for path in paths if os.path.isfile(path) and os.access(path, os.X_OK)), "")


def _is_for_python(name: str, command: str) -> bool:
    if name.endswith(_PYTHON_FILES) and os.path.exists(name):
        return True
    if command:
        return False
    if not os.path.isfile(name):
        return os.path.isfile(os.path.join(name, "__main__.py"))
    try:
        with open(name, "rb") as file:
            first_line = file.readline(256)
    except OSError:
        return False
    if first_line.startswith(b"#!"):
        return b"python" in first_line
    return not os.path.splitext(name)[1] and b"\0" not in first_line


def _start(path: str, program: "list[str]") -> int:
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these, and exec would pass that on
        signal.signal(number, signal.SIG_DFL)
    os.execv(path, program)
