import os
from typing import Any

import shims
from shims.patches.torch.load_calls import Load
from shims.tables import Edits


@shims.patch(
    "torch-damaged-checkpoints",
    framework="torch",
    versions=">=1.1",
    symptoms=[
        "UnpicklingError: invalid load key",
        "PytorchStreamReader failed reading zip archive",
        "unexpected EOF ... The file might be corrupted",
    ],
    cause="A failed download, a clone without Git LFS or a packed archive leaves a file with a checkpoint's name. "
    "torch reports the first byte that it cannot read, and may advise `weights_only=False`.",
    change="The error, of the same type, starts with what the file is: a Git LFS pointer, a web page, an empty or "
    "cut-off file, an archive or a folder.",
    before="_pickle.UnpicklingError: invalid load key, 'v'.",
    after="_pickle.UnpicklingError: best.pth is a Git LFS pointer, not the weights: run `git lfs pull`",
    reference="`load` in `torch/serialization.py`",
)
def damaged_checkpoints(torch: Any, edits: Edits) -> None:
    """What lies in the place of a checkpoint is called what it is."""

    def load(original: Any, *args: Any, **kwargs: Any) -> Any:
        call = Load(original, args, kwargs)
        try:
            return original(*args, **kwargs)
        except Exception as error:
            from shims.support.checkpoints import damage, resolver

            path = call.path
            fault = os.path.exists(path) and damage.torch_fault(path, str(error))
            if not fault:
                raise
            edits.fired(f"{path} {fault}")
            # Programs look for torch's own words. Its advice to allow code would not help here.
            said = (
                "Weights only load failed."
                if str(error).startswith("Weights only")
                else str(error).split(". In PyTorch")[0]
            )
            raise resolver.restated(error, f"{path} {fault}\ntorch says: {said}") from None

    edits.wrap(torch, "load", load)
