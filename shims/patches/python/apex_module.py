"""It waits for `apex` and not for torch, since scripts import the two in either order."""

from typing import Any

import shims
from shims.tables import Edits, Module

_HOME = "shims.patches.python.old.apex"


@shims.patch(
    "python-apex",
    framework="python",
    kind="restore",
    rows=[Module("apex", ".old.apex", "")],
    cause="NVIDIA's apex must be compiled for one torch and one CUDA, and it has dropped `amp` and `parallel`.",
    change="Where apex is not installed, torch serves `amp`, `FusedLayerNorm`, `FusedRMSNorm`, `FusedAdam`, "
    "`FusedLAMB`, `FusedSGD`, `DistributedDataParallel`, `SyncBatchNorm`, `convert_syncbn_model` and `LARC`. "
    "Code that only checks for apex is told that it is missing.",
    limits="Every `opt_level` runs in full precision, with a line on stderr, and so takes more memory. An option "
    "that would change the numbers and that torch lacks is an error.",
)
def apex_module(python: Any, edits: Edits) -> None:
    """`apex.amp` and apex's common layers and optimizers, from torch."""

    def initialize(original: Any, *args: Any, **kwargs: Any) -> Any:
        result = original(*args, **kwargs)
        options = dict(zip(("models", "optimizers", "enabled", "opt_level"), args), **kwargs)
        level = options.get("opt_level", "O1")
        if options.get("enabled", True) and level != "O0":
            edits.tell(f"apex is not installed, so opt_level {level} runs in full precision")
        return result

    edits.on_import(_HOME + ".amp", lambda amp, edits: edits.wrap(amp, "initialize", initialize))
