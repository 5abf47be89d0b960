"""Arguments that later releases refuse, though their meaning is plain."""

from typing import Any

from shims.support.torch_compilers import keep_scriptable
from shims.tables import DECLINED, Call, Retry, table


def _with_its_dtype(call: Call, *args: Any) -> Any:
    call.fired("torch._softmax_backward_data with a tensor for its dtype")
    return call(*args[:3], args[3].dtype)


def _without_prefetching(call: Call, *args: Any, **kwargs: Any) -> Any:
    if kwargs.pop("prefetch_factor", None) != 2:  # only the default of the time was let through
        return DECLINED
    call.fired("DataLoader(prefetch_factor=2) without workers")
    return call(*args, **kwargs)


def _with_plain_sizes(call: Call, *args: Any, **kwargs: Any) -> Any:
    named = {name: kwargs[name] for name in ("input_size", "hidden_size") if name in kwargs}
    if not all(hasattr(size, "__index__") for size in (*args[2:4], *named.values())):
        return DECLINED
    call.fired("a recurrent layer with a size that is not an int")
    kwargs.update({name: size.__index__() for name, size in named.items()})
    return call(*args[:2], *(size.__index__() for size in args[2:4]), *args[4:], **kwargs)


table(
    "torch-strict-arguments",
    "torch",
    [
        Retry(
            "torch:_softmax_backward_data",
            TypeError,
            "argument 'input_dtype' (position 4) must be torch.dtype, not Tensor",
            _with_its_dtype,
            removed="1.11",
        ),
        Retry(
            "torch.utils.data:DataLoader.__init__",
            ValueError,
            "prefetch_factor option could only be specified in multiprocessing",
            _without_prefetching,
            removed="2.0",
        ),
        Retry(
            "torch.nn:RNNBase.__init__",
            TypeError,
            ("input_size should be of type int, got", "hidden_size should be of type int, got"),
            _with_plain_sizes,
            removed="2.1",
            through="torch.nn",
        ),
    ],
    function=keep_scriptable,
    summary="`_softmax_backward_data(..., input)`, `prefetch_factor=2` with no workers, NumPy sizes for an RNN.",
    cause="Later releases check types and options that earlier ones converted or ignored.",
    change="`_softmax_backward_data` takes the input in place of its dtype, a loader without workers takes "
    "`prefetch_factor=2`, and a recurrent layer takes NumPy integers as its sizes.",
    apis=["torch._softmax_backward_data"],
)
