import re
from typing import Any, Dict, List, Tuple

import shims
from shims.patches.torch.load_calls import Load
from shims.tables import Edits

_MISMATCH = re.compile(r"size mismatch for (\S+): copying .*?Size\(\[([\d, ]*)\]\).*?Size\(\[([\d, ]*)\]\)")
MAX_PARTS = 100


@shims.patch(
    "torch-restore-shapes",
    framework="torch",
    versions=">=1.1",
    symptoms=["size mismatch for ... copying a param with shape"],
    cause="torch lists the tensors whose shapes differ, and not the one size behind them or where it is set.",
    change="The error goes on to name the size that explains the shapes, and the option, config key or file that "
    "the model's size and the checkpoint's may come from.",
    before="size mismatch for head.bias: copying a param with shape torch.Size([15]) from checkpoint, the shape in "
    "current model is torch.Size([3]).",
    after="One size explains the shapes: 15 in the checkpoint is 3 in the model.\n"
    "  The model's 3 may come from args.num_classes in train.py",
    reference="`Module.load_state_dict` in `torch/nn/modules/module.py`",
)
def restore_shapes(torch: Any, edits: Edits) -> None:
    """A checkpoint that does not fit is reported with the size behind it, and where that is set."""
    # The file that was loaded last, by the id and length of each dict at its top. The dicts are not kept.
    sources: Dict[Tuple[int, int], str] = {}

    def load(original: Any, *args: Any, **kwargs: Any) -> Any:
        call = Load(original, args, kwargs)
        loaded = original(*args, **kwargs)
        sources.clear()
        if isinstance(loaded, dict) and call.start is None:
            parts = [loaded, *(dict.values(loaded) if len(loaded) < MAX_PARTS else ())]
            sources.update(
                {(id(part), len(part)): str(call.source) for part in parts if isinstance(part, dict)}
            )
        return loaded

    def load_state_dict(original: Any, model: Any, state_dict: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return original(model, state_dict, *args, **kwargs)
        except RuntimeError as error:
            found = _MISMATCH.findall(str(error))
            if found:
                from shims.support.shapes.report import Misfit

                saved, wanted = ({row[0]: _sizes(row[side]) for row in found} for side in (1, 2))
                misfit, source = Misfit(wanted, saved), sources.get((id(state_dict), len(state_dict)), "")
                edits.fired(misfit.summary(source))
                error.args = (f"{error}\n{misfit.report(source, 'torch has loaded the tensors that fit.')}",)
            raise

    edits.wrap(torch, "load", load)
    edits.wrap(torch.nn.Module, "load_state_dict", load_state_dict)


def _sizes(text: str) -> List[int]:
    return [int(size) for size in text.replace(",", " ").split()]
