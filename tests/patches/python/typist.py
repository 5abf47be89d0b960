"""Runs on a stack: plays the person at a worker's debugger, through this process's own input and output."""

import contextlib
import json
import os
import pty
import select
import subprocess
import sys
import time

PROMPT = b"(Pdb) "
COMMANDS = ("!box.append(40)", "continue")


class Typist:
    """Answers each prompt with the next command, and notes if two prompts ever waited at once.

    It has a process of its own: a worker that is forked beside a busy thread can hang in loading a C module.
    """

    def __init__(self, screen, keyboard, commands, pause):
        self.screen, self.keyboard, self.commands, self.pause = screen, keyboard, commands, pause
        self.seen, self.answered, self.overlapped = b"", 0, False

    def run(self):
        is_done = False
        while self.look() or not is_done:
            is_done = bool(select.select([sys.stdin], [], [], 0)[0])
            if self.seen.count(PROMPT) > self.answered:
                time.sleep(0 if self.answered else self.pause)
                self.look()
                self.overlapped |= self.seen.count(PROMPT) > self.answered + 1
                os.write(self.keyboard, self.commands[self.answered % len(self.commands)].encode() + b"\n")
                self.answered += 1

    def look(self):
        ready = select.select([self.screen], [], [], 0.01)[0]
        self.seen += os.read(self.screen, 1 << 16) if ready else b""
        return ready and self.seen.count(PROMPT) <= self.answered


@contextlib.contextmanager
def _redirected(source, sink):
    sys.stdout.flush()
    kept = os.dup(0), os.dup(1)
    os.dup2(source, 0)
    os.dup2(sink, 1)
    try:
        yield
    finally:
        os.dup2(kept[0], 0)
        os.dup2(kept[1], 1)


def session(connection, action, commands=COMMANDS, pause=0.2):
    """What `action` returns or raises with a "terminal", a "pipe", commands typed "ahead", or "nothing"."""
    if connection == "terminal":
        screen, source = pty.openpty()
        keyboard, sink = screen, source
    else:
        (source, keyboard), (screen, sink) = os.pipe(), os.pipe()
    if connection == "ahead":
        os.write(keyboard, "".join(command + "\n" for command in commands).encode())
        os.close(keyboard)
    if connection in ("ahead", "nothing"):
        keyboard = os.open(os.devnull, os.O_RDWR)
        source = keyboard if connection == "nothing" else source
    typist = subprocess.Popen(
        [sys.executable, "-I", __file__, json.dumps([screen, keyboard, commands, pause])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        pass_fds=(screen, keyboard),
    )
    typist.stdout.peek(1)  # until it is watching
    with _redirected(source, sink):
        try:
            value = action()
        except (Exception, SystemExit) as error:
            value = f"{type(error).__name__}: {error}"
    typist.stdin.write(b"done")  # closing would not do, since forked workers hold the pipe too
    typist.stdin.close()
    with typist:
        return {"value": value, **json.loads(typist.stdout.read())}


if __name__ == "__main__":
    typist = Typist(*json.loads(sys.argv[1]))
    print(flush=True)
    typist.run()
    print(json.dumps({"overlapped": typist.overlapped, "screen": typist.seen.decode()}))
