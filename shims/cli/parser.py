"""Reads the command line of every command but `run`, and turns errors into exit codes."""

import argparse
import io
import os
import sys
import warnings
from importlib import import_module

import shims
from shims.cli import UsageError, output
from shims.core.messages import nearest
from shims.support import shell

COMMANDS = {
    "install": "install the releases of a project's day, in a layer",
    "run": "run a script, a module or any command with shims on",
    "compare": "run a command on the original stack and on today's, and compare",
    "scan": "say what will stop a project here, without running it",
    "explain": "name the cause and the cure of an error in a traceback or log",
    "list": "list the patches, and whether each holds in this environment",
    "show": "describe one patch",
    "audit": "merge audit logs, and show what applied and what fired",
}
HELP = """\
usage: shims COMMAND [ARGUMENT]...

Version-gated, audited patches that make ML code run without editing it.

commands:
{commands}

examples:
  shims install
  shims run train.py --lr 0.1
  shims run --as-of 2019-06 train.py
  shims compare --steps 20 train.py
  shims scan old-project
  python train.py 2>&1 | shims explain
  shims list "torch-*"

`shims COMMAND --help` tells more, and `shims --version` gives the version.
""".format(commands="\n".join(f"  {name:<9}{summary}" for name, summary in COMMANDS.items()))


def main(arguments: "list[str]") -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a log may hold text that the terminal's encoding lacks
        sys.stdout = output.Stdout(sys.stdout.detach(), sys.stdout.encoding, "backslashreplace")
    warnings.showwarning = lambda message, *_, **__: output.complain(str(message).replace("shims: ", "", 1))
    try:
        try:
            return _answer(arguments)
        finally:
            sys.stdout.flush()
    except (UsageError, shims.SettingError, shims.PatchError) as error:
        output.complain(str(error))
        return 2
    except BrokenPipeError:  # as after `| head`; Python would fail again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130


def _answer(arguments: "list[str]") -> int:
    name, *rest = arguments or [""]
    if name == "--version":
        print(f"shims {shims.__version__}")
        return 0
    if name in ("", "-h", "--help", "help"):
        (sys.stdout if name else sys.stderr).write(HELP)
        return 0 if name else 2
    if name not in COMMANDS:
        is_file = name.endswith(".py") or os.path.isfile(name)
        run = shell.command("shims", "run", shell.path(name)).in_a_sentence()
        hint = f" Did you mean {run}?" if is_file else nearest(name, COMMANDS, 0.6)
        output.complain(f"there is no command {name!r}.{hint} See `shims --help`.")
        return 2
    return _dispatch(name, rest)


def _dispatch(name: str, arguments: "list[str]") -> int:
    # A module called `list` would hide the builtin in this package.
    command = import_module("shims.cli." + ("listing" if name == "list" else name))
    parser = argparse.ArgumentParser(
        prog=f"shims {name}",
        description=COMMANDS[name][0].upper() + COMMANDS[name][1:] + ".",
        epilog=command.EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")
    return command.main(parser.parse_args(arguments))
