"""Runs a Windows program under wine, and passes its input and output through pipes.

Python does not start there on a Linux file as its output. The end of a pipe is not waited for, since a service
that wine starts on the way holds it open.
"""

import os
import select
import subprocess
import sys
from typing import Any


def main() -> int:
    folders = filter(None, os.environ.get("PYTHONPATH", "").split(":"))
    os.environ["PYTHONPATH"] = ";".join("Z:" + os.path.abspath(each).replace("/", "\\") for each in folders)
    pipe = subprocess.PIPE
    source = subprocess.Popen(["cat"], stdout=pipe, stderr=subprocess.DEVNULL)
    program: Any = subprocess.Popen(["wine", *sys.argv[1:]], stdin=source.stdout, stdout=pipe, stderr=pipe)
    sinks = {program.stdout.fileno(): sys.stdout.buffer, program.stderr.fileno(): sys.stderr.buffer}
    while sinks:
        has_ended = program.poll() is not None
        ready = select.select(list(sinks), [], [], 0 if has_ended else 0.02)[0]
        if has_ended and not ready:
            break
        for descriptor in ready:
            data = os.read(descriptor, 1 << 16)
            sinks[descriptor].write(data)
            sinks[descriptor].flush()
            if not data:
                del sinks[descriptor]
    source.kill()
    return program.wait()


if __name__ == "__main__":
    sys.exit(main())
