"""Runs the command once, on one stack, and keeps what it printed and traced."""

import contextlib
import glob
import json
import os
import re
import signal
import subprocess
import sys
import time
from collections import deque
from typing import Any, Dict, Iterator, List, Sequence, Set

from shims.comparison.copies import Copy
from shims.comparison.tracing.trace import STOPPED

Event = Dict[str, Any]

# How long the other processes of a job get to reach the last step.
_GRACE_SECONDS = 20
_MAX_LINE = 100_000


class Run:
    def __init__(self, name: str, folder: str) -> None:
        self.name, self.folder = name, os.path.join(folder, name.replace(" ", "-"))
        os.mkdir(self.folder)
        self.audit_log = os.path.join(self.folder, "audit.jsonl")
        self.code = self._process_id = 0
        #: Whether it was ended at the step that was asked for.
        self.was_stopped = False

    def execute(self, command: Sequence[str], copy: Copy, steps: int, hash_seed: int) -> None:
        """`command` is what follows `shims run`."""
        copy.make()
        asked = {
            "folder": self.folder,
            "steps": steps,
            "project": copy.project,
            "copy": copy.of(copy.project),
        }
        environment = {"PYTHONHASHSEED": str(hash_seed), **os.environ, "PWD": copy.of(os.curdir)}
        environment.update(
            _SHIMS_TRACE=json.dumps(asked), SHIMS_AUDIT_LOG=self.audit_log, PYTHONUNBUFFERED="1"
        )
        os.mkdir(self._path("tmp"))
        environment.update(dict.fromkeys(("TMPDIR", "TEMP", "TMP"), self._path("tmp")))
        # A compiled model's layers cannot be watched.
        environment.update(PYTHONIOENCODING="utf-8:backslashreplace", TORCHDYNAMO_DISABLE="1")
        for variable in set(environment) & {"PYTHONPATH", "SHIMS_TRUST"}:
            environment[variable] = copy.search_path(environment[variable])
        with open(self._path("stdout"), "wb") as out, open(self._path("stderr"), "wb") as err:
            process = subprocess.Popen(
                [sys.executable, "-m", "shims", "run", *command],
                cwd=copy.of(os.curdir),
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )
        self._process_id = process.pid
        try:
            self._wait(process)
        finally:
            _end(process)

    def _wait(self, process: "subprocess.Popen[bytes]") -> None:
        deadline = float("inf")
        while process.poll() is None:
            time.sleep(0.1)
            stopped = len(self._files("*" + STOPPED))
            if stopped:
                deadline = min(deadline, time.monotonic() + _GRACE_SECONDS)
                if stopped == len(self.traces()) or time.monotonic() > deadline:
                    self.was_stopped = True
                    return
        self.code = process.returncode

    def _path(self, name: str) -> str:
        return os.path.join(self.folder, name)

    def _files(self, pattern: str) -> List[str]:
        return sorted(glob.glob(os.path.join(glob.escape(self.folder), pattern)))

    def traces(self) -> List[str]:
        return [os.path.basename(path) for path in self._files("*.trace")]

    def events(self, trace: str) -> Iterator[Event]:
        if os.path.exists(self._path(trace)):
            with open(self._path(trace), encoding="ascii") as file:
                yield from (json.loads(line) for line in file if line.endswith("\n"))

    def notes(self) -> Dict[str, str]:
        """The releases that it imported, the "hash" of one text, and any "problem" in tracing it."""
        notes: Dict[str, str] = {}
        for path in self._files("*.notes"):
            for note in self.events(os.path.basename(path)):
                notes.update(note)
        return notes

    def process_ids(self) -> Set[str]:
        """Of its first process, and of each Python that it started."""
        names = [os.path.basename(path) for path in self._files("*.notes")]
        return {str(self._process_id), *(name.partition(".")[0] for name in names)}

    def lines(self, stream: str) -> Iterator[str]:
        """A line that the program wrote over, as a progress bar does, still ends in a carriage return."""
        with open(self._path(stream), encoding="utf-8", errors="replace", newline="") as file:
            for line in iter(lambda: file.readline(_MAX_LINE), ""):
                yield re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\r?\n", "", line)

    def last_words(self) -> List[str]:
        for stream in ("stderr", "stdout"):
            lines = (line.rstrip()[:300] for line in self.lines(stream))
            last = deque((line for line in lines if line and not line.startswith("shims: using the")), 10)
            if last:
                return list(last)
        return []


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With all that it started."""
    if sys.platform == "win32":
        taskkill = os.path.join(os.environ["SYSTEMROOT"], "System32", "taskkill.exe")
        subprocess.run(
            [taskkill, "/f", "/t", "/pid", str(process.pid)], stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
