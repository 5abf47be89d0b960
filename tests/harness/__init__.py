"""Runs scripts on the real stacks of tools/stacks.json."""

import contextlib
import json
import os
import signal
import subprocess
import tempfile
import textwrap
from pathlib import Path

import pytest

from tools import stacks, wine

# The patches that have fired in this process's tests.
FIRED = set()


def on_windows():
    """With --windows, every stack is a Windows Python under wine."""
    return "TESTS_ON_WINDOWS" in os.environ


def python_of(name):
    try:
        return (wine if on_windows() else stacks).python_of(name)
    except stacks.PythonUnavailable as error:
        pytest.skip(str(error))


class Result:
    def __init__(self, code, out, err, events):
        self.code, self.out, self.err, self.events = code, out, err, events

    def __repr__(self):
        return f"exit {self.code}\n--- stdout\n{self.out[-3000:]}\n--- stderr\n{self.err[-5000:]}"

    def ok(self):
        assert self.code == 0, self
        return self

    def failed(self, *texts):
        assert self.code != 0, self
        assert all(text in self.err for text in texts), self
        return self

    @property
    def value(self):
        """The JSON on the last line of stdout."""
        return json.loads(self.ok().out.splitlines()[-1])

    def fired(self, patch):
        return [event for event in self.events if event["patch"] == patch and event["event"] == "fired"]


class Stack:
    def __init__(self, name, folder):
        self.name, self.folder, self.python = name, Path(folder), python_of(name)

    def run(self, script, *arguments, shims=True, **options):
        """Run source text or a file, with `import shims.auto` as its first line unless `shims` is false."""
        source = script.read_text() if isinstance(script, Path) else textwrap.dedent(script)
        path = self.folder / (script.name if isinstance(script, Path) else "script.py")
        path.write_text(("import shims.auto\n" if shims else "\n") + source)
        return self.call(path, *arguments, **options)

    def call(self, *arguments, env=None, stdin="", paths=(), timeout=300, audit=True):
        """Run the stack's python in the test's folder. Whatever it leaves running is killed."""
        with tempfile.TemporaryDirectory() as scratch:
            log, given, out, err = (Path(scratch, name) for name in ("audit.jsonl", "in", "out", "err"))
            given.write_bytes(stdin if isinstance(stdin, bytes) else stdin.encode())
            variables = stacks.environment(*paths)
            variables.update({"SHIMS_AUDIT_LOG": str(log)} if audit else {}, **(env or {}))
            with given.open() as source, out.open("w") as stdout, err.open("w") as stderr:
                process = subprocess.Popen(
                    [*(wine.RELAY if on_windows() else ()), self.python, *map(str, arguments)],
                    cwd=self.folder,
                    env=variables,
                    stdin=source,
                    stdout=stdout,
                    stderr=stderr,
                    start_new_session=True,
                )
            try:
                code = process.wait(timeout)
            except subprocess.TimeoutExpired:
                code = "hung"
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
            events = [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []
            FIRED.update(event["patch"] for event in events if event["event"] == "fired")
            return Result(code, out.read_text(errors="replace"), err.read_text(errors="replace"), events)
