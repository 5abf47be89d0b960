import os
import sys
from typing import Any, List

import shims
from shims.tables import Edits, asking_frame

_OLD, _NEW = "--local_rank", "--local-rank"


@shims.patch(
    "python-local-rank",
    framework="python",
    symptoms=["error: unrecognized arguments: --local-rank"],
    cause="Since torch 2.0, `torch.distributed.launch` passes `--local-rank`, and older scripts declare "
    "`--local_rank`. `torchrun` passes neither, so every process takes the default rank.",
    change="A parser that declares only `--local_rank` takes `--local-rank` for it. Under `torchrun` it gets the "
    "value of LOCAL_RANK, with a line on stderr, unless the script reads that variable itself.",
    limits="Only argparse is covered.",
    before="train.py: error: unrecognized arguments: --local-rank=1",
    after="`args.local_rank` is 1.",
    reference="`torch/distributed/launch.py` and `torch/distributed/run.py`",
)
def local_rank(python: Any, edits: Edits) -> None:
    """A script that declares `--local_rank` gets its rank from today's launchers of torch."""

    def parse_known_args(original: Any, parser: Any, args: Any = None, namespace: Any = None) -> Any:
        options = parser._option_string_actions
        if _OLD not in options or _NEW in options:
            return original(parser, args, namespace)
        words = list(sys.argv[1:] if args is None else args)
        end = words.index("--") if "--" in words else len(words)
        names = [str(word).partition("=")[0] for word in words[:end]]
        if _NEW in names:
            index = names.index(_NEW)
            words[index] = words[index].replace(_NEW, _OLD, 1)
            edits.fired(f"took {_NEW} for {_OLD}")
        elif _OLD not in names and args is None and _is_left_out_by_torchrun(options[_OLD].default):
            words.insert(0, f"{_OLD}={os.environ['LOCAL_RANK']}")
            edits.tell(f"torchrun does not pass {_OLD}; the script gets {words[0]}")
        return original(parser, words, namespace)

    def install(argparse: Any, edits: Edits) -> None:
        edits.wrap(argparse.ArgumentParser, "parse_known_args", parse_known_args)

    edits.on_import("argparse", install)


def _is_left_out_by_torchrun(default: object) -> bool:
    if "TORCHELASTIC_RUN_ID" not in os.environ or os.environ.get("LOCAL_RANK", str(default)) == str(default):
        return False
    import linecache

    frame, script = asking_frame(), getattr(sys.modules["__main__"], "__file__", "")
    files: List[str] = [script, frame.f_code.co_filename if frame else ""]
    return not any("LOCAL_RANK" in line for file in files for line in linecache.getlines(file))
