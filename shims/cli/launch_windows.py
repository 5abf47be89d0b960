"""For `shims run` on Windows, where a process cannot be replaced: finds a command as cmd would, and waits for it."""

import ctypes
import os
import signal
import struct
import subprocess
import sys
from typing import Any, List

from shims.cli import UsageError
from shims.support import shell

# PATHEXT also names documents such as .js, which would need another program.
_RUNNABLE = (".com", ".exe", ".bat", ".cmd", ".py")
_KILL_ON_CLOSE, _MAY_BREAK_AWAY, _SUSPENDED, _EXTENDED_LIMITS = 0x2000, 0x800, 0x4, 9
# JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set.
_LIMITS = struct.Struct("16xI" + ("124x" if sys.maxsize > 1 << 32 else "92x"))
# A % and then an empty part of a variable, so that cmd finds no %NAME% and the batch file gets the bare %.
_PERCENT = "%%cd:~,%"
_windows: Any = getattr(ctypes, "windll", None)


def find(name: str, python: str) -> str:
    """In the current folder, on PATH, or else in this Python's environment, which may not be activated."""
    suffixes = [each for each in os.environ.get("PATHEXT", "").lower().split(";") if each in _RUNNABLE]
    names = [name] * name.lower().endswith(_RUNNABLE) + [name + suffix for suffix in suffixes or _RUNNABLE]
    here = [] if "NoDefaultCurrentDirectoryInExePath" in os.environ else [os.curdir]
    own = [os.path.dirname(python), os.path.join(os.path.dirname(python), "Scripts")]
    folders = [""] if os.path.dirname(name) else [*here, *filter(None, os.get_exec_path()), *own]
    paths = (os.path.join(folder.strip('"'), each) for folder in folders for each in names)
    return next((os.path.abspath(path) for path in paths if os.path.isfile(path)), "")


def start(path: str, arguments: List[str]) -> int:
    is_for_cmd = path.lower().endswith((".bat", ".cmd"))
    line = through_cmd([path, *arguments]) if is_for_cmd else subprocess.list2cmdline([path, *arguments])
    for name in ("SIGINT", "SIGBREAK"):  # the console sends these to the command too
        signal.signal(getattr(signal, name), lambda *_: None)
    print(end="", flush=True)  # what a sitecustomize printed comes first
    job = ctypes.c_void_p(_windows.kernel32.CreateJobObjectW(None, None))
    _set_limits(job, _KILL_ON_CLOSE | _MAY_BREAK_AWAY)
    # Suspended, so that it starts no process before it is in the job, which ends when this process is ended.
    process: Any = subprocess.Popen(line, creationflags=_SUSPENDED)
    _windows.kernel32.AssignProcessToJobObject(job, ctypes.c_void_p(process._handle))
    _windows.ntdll.NtResumeProcess(ctypes.c_void_p(process._handle))
    code = process.wait()
    _set_limits(job, _MAY_BREAK_AWAY)  # what it left running on purpose goes on
    return ctypes.c_int32(code).value  # `sys.exit` takes a signed number


def _set_limits(job: ctypes.c_void_p, flags: int) -> None:
    _windows.kernel32.SetInformationJobObject(job, _EXTENDED_LIMITS, _LIMITS.pack(flags), _LIMITS.size)


def through_cmd(words: List[str]) -> str:
    """A batch file's arguments pass through cmd, which would act on & | < > ^ and %NAME% in them."""
    if any("\n" in word or "\r" in word for word in words):
        raise UsageError(f"{words[0]} runs in cmd, which cannot take an argument with a line break")
    quoted = (
        word
        if word and all(letter.isalnum() or letter in "_-+./:\\*?@" for letter in word)
        else shell.for_cmd(word, percent=_PERCENT)
        for word in words
    )
    cmd = os.path.join(os.environ["SYSTEMROOT"], "System32", "cmd.exe")
    return f'"{cmd}" /d /e:on /v:off /s /c "{" ".join(quoted)}"'
