from typing import Any, Set

import shims
from shims.patches.torch.load_calls import Load
from shims.tables import Edits, would_die

_MISSING_DEVICE = ("Attempting to deserialize object on", "Storage device not recognized: mps")


def is_missing_device(error: Exception) -> bool:
    return isinstance(error, RuntimeError) and any(text in str(error) for text in _MISSING_DEVICE)


@shims.patch(
    "torch-gpu-checkpoints",
    framework="torch",
    versions=">=1.1",
    symptoms=["Attempting to deserialize object on"],
    cause="A checkpoint names the device of each tensor, and `torch.load` puts it back there or fails.",
    change="The tensors of a device that this machine lacks go to the CPU, with a line on stderr. Tensors that "
    "shared memory still do.",
    limits="A device that `map_location` asks for must exist. TorchScript archives are not covered.",
    before="RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.",
    after="shims: best.pth was saved on cuda:0, which this machine lacks; its tensors are on the CPU "
    "[torch-gpu-checkpoints]",
    reference="`load` in `torch/serialization.py`",
)
def gpu_checkpoints(torch: Any, edits: Edits) -> None:
    """A checkpoint from a GPU that this machine lacks loads on the CPU."""

    def load(original: Any, *args: Any, **kwargs: Any) -> Any:
        call = Load(original, args, kwargs)
        asked = call.options.get("map_location") or {}
        try:
            return original(*args, **kwargs)
        except RuntimeError as error:
            if not (is_missing_device(error) and isinstance(asked, dict) and would_die(RuntimeError)):
                raise
        lacking: Set[str] = set()

        def place(storage: Any, location: str) -> Any:
            try:
                return torch.serialization.default_restore_location(storage, asked.get(location, location))
            except RuntimeError as error:
                if location in asked or not is_missing_device(error):
                    raise
                lacking.add(location)
                return storage

        loaded = call.again(map_location=place)
        devices = ", ".join(sorted(lacking))
        edits.tell(
            f"{call.name} was saved on {devices}, which this machine lacks; its tensors are on the CPU"
        )
        return loaded

    edits.wrap(torch, "load", load)
