"""Arguments that later releases refuse, though their meaning is plain."""

import shims
from shims.core.hook import hidden_from_warnings
from shims.patches.torch._builtins import wrap_builtin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@shims.patch(
    "torch-strict-arguments",
    framework="torch",
    versions=">=1.11",
    kind="restore",
    symptoms=[
        "_softmax_backward_data(): argument 'input_dtype' (position 4) must be torch.dtype, not Tensor",
        "prefetch_factor option could only be specified in multiprocessing",
        "input_size should be of type int, got",
        "hidden_size should be of type int, got",
    ],
    cause="Later releases check types and options that earlier ones converted or ignored.",
    change="`_softmax_backward_data` takes the input in place of its dtype, a loader without workers takes "
    "`prefetch_factor=2`, and a recurrent layer takes NumPy integers as its sizes.",
    apis=["torch._softmax_backward_data"],
)
def strict_arguments(torch: "Any", edits: "Edits") -> None:
    """`_softmax_backward_data(..., input)`, `prefetch_factor=2` with no workers, NumPy sizes for an RNN."""

    def softmax_backward(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if len(args) == 4 and isinstance(args[3], torch.Tensor):
            edits.fired("torch._softmax_backward_data with a tensor for its dtype", "1.11")
            args = (*args[:3], args[3].dtype)
        return stock(*args, **kwargs)

    @hidden_from_warnings
    def loader(stock: "Any", *args: "Any", **kwargs: "Any") -> None:
        if kwargs.get("prefetch_factor") == 2 and not (
            args[6] if len(args) > 6 else kwargs.get("num_workers")
        ):
            edits.fired("DataLoader(prefetch_factor=2) without workers", "2.0")
            del kwargs["prefetch_factor"]
        stock(*args, **kwargs)

    def size(value: "Any") -> "Any":
        if isinstance(value, int) or not hasattr(value, "__index__"):
            return value
        edits.fired(f"a recurrent layer with a size of type {type(value).__name__}", "2.1")
        return value.__index__()

    @hidden_from_warnings
    def recurrent(stock: "Any", *args: "Any", **kwargs: "Any") -> None:
        kwargs.update({name: size(kwargs[name]) for name in ("input_size", "hidden_size") if name in kwargs})
        stock(*args[:2], *map(size, args[2:4]), *args[4:], **kwargs)

    wrap_builtin(torch, "_softmax_backward_data", softmax_backward, edits)
    if edits.release >= (2, 0):
        edits.wrap(torch.utils.data.DataLoader, "__init__", loader)
    if edits.release >= (2, 1):
        edits.wrap(torch.nn.RNNBase, "__init__", recurrent)
