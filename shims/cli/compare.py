"""`shims compare`: the same command on the original stack and on today's."""

import argparse
import os
import re
import signal
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from typing import List, Pattern, Tuple

from shims.cli import UsageError, compare_report, output, run
from shims.comparison import copies, verdict
from shims.environment import layer_folder, original, record

EPILOG = """\
examples:
  shims install
  shims install --original
  shims compare --steps 20 train.py --lr 0.1
  shims compare --share data --steps 5 bash train.sh
  shims compare --original ~/envs/paper/bin/python -m package.train

Options go before the program; all that follows is the program's. Each run
works on a copy of the project, from the same seeds.

The exit code is 0 if the runs agree, 1 if they differ, and 2 if one did not
run or there was nothing to compare.
"""
_CODES = {verdict.AGREE: 0, verdict.DIFFER: 1, verdict.UNSTEADY: 1, verdict.NOT_RUN: 2, verdict.NOTHING: 2}
_AS_FOR_RUN = {"--as-of": "PERIOD", "--enable": "NAMES", "--disable": "NAMES", "--trust": "PATH"}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--steps", type=int, metavar="N", help="stop both runs after N training steps")
    add(
        "--tolerance",
        type=float,
        default=1e-3,
        metavar="X",
        help="the relative difference that still agrees; 0.001",
    )
    add("--share", action="append", default=[], metavar="PATH", help="use this in place, not a copy of it")
    add(
        "--ignore",
        action="append",
        default=[],
        metavar="REGEX",
        help="pass over the printed lines that match",
    )
    add("--original", metavar="PYTHON", help="the Python of an old environment of your own")
    for option, value in _AS_FOR_RUN.items():
        add(option, action="append", default=[], metavar=value, help="as for `shims run`")
    add("-m", dest="module", nargs=argparse.REMAINDER, help="run a module, with its arguments")
    add(
        "program",
        nargs=argparse.REMAINDER,
        metavar="SCRIPT ...",
        help="a script or a command, with its arguments",
    )


def main(options: Namespace) -> int:
    program = _program(options)
    ignored = list(map(_pattern, options.ignore))
    project, old_stack = _stacks(options, run.script_in(program))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that the run ends and the copy is removed
    scratch = os.path.realpath(tempfile.mkdtemp(prefix="shims-"))
    try:
        copy = copies.Copy(project, os.path.join(scratch, "copy"), options.share)
        program = [
            copy.argument(word) if index or _is_own(word) else word for index, word in enumerate(program)
        ]
        request = verdict.Request(program, old_stack, options.steps or 0, options.tolerance, ignored)
        for path in sorted(set(copy.shared.values())):
            output.complain(f"both runs use {path} in place, and can write there.")
        report = verdict.compare(request, copy, scratch, _announce)
    except OSError as error:
        raise UsageError(f"cannot run on a copy of the project: {error}") from None
    finally:
        copies.remove(scratch)
    report["steps_asked"] = options.steps
    output.as_json(report) if options.json else compare_report.show(report)
    return _CODES[report["verdict"]]


def _program(options: Namespace) -> List[str]:
    """Checks the options, and moves those of `shims run` into the environment."""
    program = options.program[options.program[:1] == ["--"] :]
    program = program if options.module is None else ["-m", *options.module, *options.program]
    if program in ([], ["-m"]):
        raise UsageError("name a script, -m and a module, or a command, as in `shims compare train.py`")
    if program[0].endswith(".py") and not os.path.isfile(program[0]):
        raise UsageError(f"cannot open {program[0]}: there is no such file")
    if options.steps is not None and options.steps < 1:
        raise UsageError("--steps takes a number from 1 up")
    if not 0 <= options.tolerance < 1:
        raise UsageError("--tolerance takes a share from 0 to 1, such as 0.01 for one per cent")
    for path in options.share:
        if not os.path.exists(path):
            raise UsageError(f"--share: there is no {path}")
    given = [
        f"{option}={value}" for option in _AS_FOR_RUN for value in vars(options)[option[2:].replace("-", "_")]
    ]
    run.take_options([*given, "--", *program])
    run.prepare_environment()
    return program


def _pattern(text: str) -> Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise UsageError(f"--ignore: {text!r} is not a regular expression: {error}") from None


def _stacks(options: Namespace, script: str) -> Tuple[str, List[str]]:
    """The project's folder, and the options of `shims run` for the old stack. The copy has no `.shims` to find."""
    layer = layer_folder(script)
    in_layer = record.read(layer) if layer else {}
    if in_layer:
        os.environ["SHIMS_LAYER"] = layer
    if options.original:
        project = os.path.dirname(layer) if layer else os.curdir
        return os.path.realpath(project), [
            "--original=" + os.path.abspath(os.path.expanduser(options.original))
        ]
    folder = original.find(script)
    fields = record.read(folder)
    choice, period = ["--original=" + original.python_of(folder, fields)], fields.get("period")
    if period and not os.environ.get("SHIMS_AS_OF", "").strip():
        choice.append("--as-of=" + period)
        if not in_layer.get("period"):
            os.environ["SHIMS_AS_OF"] = period
        elif in_layer["period"] != period:
            output.complain(
                f"the layer is as of {in_layer['period']} and the original stack as of {period}, so they may "
                "differ by design. Give both installs the same --as-of."
            )
    return os.path.realpath(os.path.dirname(os.path.dirname(folder))), choice


def _is_own(command: str) -> bool:
    """A script is copied. An interpreter or an installed command is not."""
    is_elsewhere = os.path.isabs(command) and not command.endswith((".py", ".sh"))
    return os.path.exists(command) and not is_elsewhere


def _announce(name: str) -> None:
    texts = {"original": "on the original stack", "today": "on today's stack"}
    output.complain(f"running {texts.get(name, 'again, to see whether the program differs from itself')}...")
