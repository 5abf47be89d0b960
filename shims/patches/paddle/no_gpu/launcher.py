"""`python -m paddle.distributed.launch`, which starts a process for each GPU that it is given."""

import itertools
import re
import sys
from typing import Any

from shims.tables import Edits


def install(context: Any, edits: Edits) -> None:
    def parse_args(original: Any) -> Any:
        given = sys.argv[:]
        own = len(list(itertools.takewhile(lambda word: not word.endswith(".py"), given[1:]))) + 1
        sys.argv[:own] = [
            re.sub("^--selected_gpus", "--gpus", word) for word in given[:own]
        ]  # Paddle 1's name
        try:
            options, unknown = original()
        finally:
            sys.argv[:] = given
        if options.devices:
            edits.tell(
                f"there is no working GPU, so one process on the CPU stands in for GPUs {options.devices}"
            )
            options.devices = None
        return options, unknown

    def parse_device(original: Any, kind: Any) -> Any:
        """The launcher takes CUDA_VISIBLE_DEVICES for a list of working GPUs."""
        found = original(kind)
        if found.dtype != "gpu":
            return found
        edits.tell(f"there is no working GPU, so one process on the CPU stands in for GPUs {found}")
        return kind("cpu")

    edits.wrap(context, "parse_args", parse_args)
    edits.wrap(context.device.Device, "parse_device", parse_device)
