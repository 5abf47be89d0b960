"""`shims run`: a script or module in this process, and any other command in this process's place.

The options are read by hand: importing argparse would take longer than Python takes to start.
"""

import os
import sys

from shims import PatchError, SettingError
from shims.cli import UsageError
from shims.environment import children, use_layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any

HELP = """\
usage: shims run [OPTION]... (SCRIPT | -m MODULE | COMMAND) [ARGUMENT]...

Run a program with shims on, in it and in every Python that it starts.

options (before the program; all that follows is the program's):
  --as-of PERIOD    when the code was written: a date, pins, or a requirements
                    or conda file; old code gets its old defaults (SHIMS_AS_OF)
  --enable NAMES    turn these patches on: names, globs or all (SHIMS_ENABLE)
  --disable NAMES   keep these patches off (SHIMS_DISABLE)
  --trust PATH      a file or folder whose checkpoints and YAML load in full,
                    though they can run code (SHIMS_TRUST)
  --audit-log FILE  append what shims does to this file; {host} and {pid} in
                    it give one file per process (SHIMS_AUDIT_LOG)
  --original        run on the stack that `shims install --original` built;
                    --original=PYTHON names an old environment of your own

examples:
  shims run train.py --lr 0.1
  shims run -m package.module
  shims run --as-of requirements.txt --trust checkpoints evaluate.py
  shims run --audit-log "logs/{pid}.jsonl" torchrun --nproc-per-node 2 train.py
  shims run bash train.sh

The exit code is the program's. If it cannot start, the code is 2 for a bad
option or a missing script, 126 for a file that cannot be executed, and 127 for
a command that is not found.
"""

# option: (its variable, what joins repeated values, whether they add to the variable or replace it)
OPTIONS = {
    "--as-of": ("SHIMS_AS_OF", ",", False),
    "--audit-log": ("SHIMS_AUDIT_LOG", "", False),
    "--disable": ("SHIMS_DISABLE", ",", True),
    "--enable": ("SHIMS_ENABLE", ",", True),
    "--trust": ("SHIMS_TRUST", os.pathsep, True),
}


def main(arguments: "list[str]") -> int:
    try:
        program, old_python = take_options(list(arguments))
        if program[0] in ("-h", "--help"):
            sys.stdout.write(HELP)
            return 0
        prepare_environment()
        children.arm()
        if old_python is not None:
            from shims.cli import launch
            from shims.environment import original

            return launch.replace_process(program, original.enter(script_in(program), old_python))
        use_layer(script_in(program))
        is_script = program[0].endswith(".py") and os.path.isfile(program[0])
        # Under another `shims run` the settings have been read already, so only a new process can take ours.
        if not (is_script or program[0] == "-m") or "shims.auto" in sys.modules:
            from shims.cli import launch

            return launch.replace_process(program)
        source = _read(program[0]) if is_script else None
        _become(program)
        import shims.auto  # noqa: F401
    except (UsageError, SettingError, PatchError) as error:
        sys.stderr.write(f"shims run: {error}\n")
        return 2
    _execute(program, source)
    return 0


def script_in(program: "list[str]") -> str:
    return next((word for word in program[:2] if os.path.isfile(word)), "")


def take_options(words: "list[str]") -> "tuple[list[str], str | None]":
    """Move the options into the environment. Returns the program with its arguments, and `--original`'s value."""
    given, old_python = set(), None
    while words and words[0].startswith("--") and words[0] != "--help":
        option, equals, value = words.pop(0).partition("=")
        if option == "--":
            break
        if option == "--original":
            old_python = value
            continue
        if option not in OPTIONS:
            from shims.core.messages import nearest

            raise UsageError(
                f"there is no option {option!r}.{nearest(option, [*OPTIONS, '--original'], 0.6)} See --help."
            )
        if not equals and words and not words[0].startswith("-"):
            value = words.pop(0)
        if not value.strip():
            raise UsageError(f"{option} needs a value")
        if option == "--trust":
            from shims.support import trust

            value = trust.join_setting([value])
        variable, separator, adds = OPTIONS[option]
        earlier = os.environ.get(variable) if separator and (adds or option in given) else ""
        os.environ[variable] = earlier + separator + value if earlier else value
        given.add(option)
    if words and words[0].startswith("-m") and words[0] != "-m":
        words[:1] = ["-m", words[0][2:]]
    if not words or words == ["-m"] or not words[0]:
        raise UsageError("name a script, -m and a module, or a command, as in `shims run train.py`")
    return words, old_python


def prepare_environment() -> None:
    """Children inherit it. They may start in another folder, so every path is settled here."""
    environ = os.environ
    if environ.get("SHIMS_AUDIT_LOG", "").strip():
        environ["SHIMS_AUDIT_LOG"] = _absolute(environ["SHIMS_AUDIT_LOG"])
    if environ.get("SHIMS_TRUST"):
        from shims.support import trust

        environ["SHIMS_TRUST"] = trust.join_setting(trust.split_setting(environ["SHIMS_TRUST"], os.getcwd()))
    as_of = environ.get("SHIMS_AS_OF", "").strip()
    if as_of:
        from shims.core import period_text

        parsed = period_text.parse([as_of], "--as-of")
        if any(os.path.exists(_absolute(item.strip(" '\""))) for item in (as_of, *as_of.split(",")) if item):
            environ["SHIMS_AS_OF"] = str(parsed)


def _absolute(path: str) -> str:
    # Not abspath, which would take `link/..` for the folder that holds the link.
    path = os.path.expanduser(path.strip())
    return path if os.path.isabs(path) else os.path.join(os.getcwd(), path)


def _read(script: str) -> bytes:
    try:
        with open(script, "rb") as file:
            return file.read()
    except OSError as error:
        raise UsageError(f"cannot open {script}: {error.strerror}") from None


def _become(program: "list[str]") -> None:
    """Set `sys.argv` and `sys.path` as Python would have for this program."""
    is_module = program[0] == "-m"
    if hasattr(sys, "orig_argv"):
        interpreter = sys.orig_argv[: max(len(sys.orig_argv) - len(sys.argv), 1)]
        sys.orig_argv[:] = [word for word in interpreter if word != "-m"] + program
    sys.argv[:] = ["-m", *program[2:]] if is_module else program
    if not (sys.flags.isolated or getattr(sys.flags, "safe_path", False)):
        working_folder = os.getcwd() if is_module and sys.version_info >= (3, 7) else ""
        resolve = os.path.abspath if os.name == "nt" else os.path.realpath  # Python follows no link there
        sys.path[0] = working_folder if is_module else os.path.dirname(resolve(program[0]))


def _execute(program: "list[str]", source: "bytes | None") -> None:
    module: "Any" = type(sys)("__main__")
    module.__builtins__ = sys.modules["builtins"]
    if sys.version_info < (3, 14):
        module.__annotations__ = {}
    launcher, sys.modules["__main__"] = sys.modules["__main__"], module  # noqa: F841 (it is still running)
    try:
        if source is None:
            import runpy

            runpy._run_module_as_main(program[1])  # type: ignore[attr-defined]
        else:
            path = program[0]
            if sys.version_info >= (3, 9) and not os.path.isabs(path):
                path = os.path.abspath(path) if os.name == "nt" else os.path.join(os.getcwd(), path)
            module.__file__ = path
            if sys.version_info < (3, 15):
                module.__cached__ = None
            module.__loader__ = sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", path)
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except SystemExit:
        raise
    except BaseException as error:
        _report_from(error.__traceback__ and error.__traceback__.tb_next)
        raise


def _report_from(first: "TracebackType | None") -> None:
    """Leave shims' frames out of the report. Python still makes it, and picks the exit code or signal."""
    original = sys.excepthook

    def report(kind: "type[BaseException]", error: BaseException, _: object) -> None:
        sys.excepthook = original
        sys.last_traceback = first
        original(kind, error.with_traceback(first), first)

    sys.excepthook = report
