"""How a seed's numbers fill a tensor on the CPU."""

import numbers
from typing import Any, Optional

from shims.patches.torch.tensors import Args, Kwargs, is_compiling, is_on_cpu, is_permuted
from shims.support.torch_compilers import keep_scriptable
from shims.tables import Call, Meaning, table, written_before


def _in_the_order_of_the_indices(call: Call, tensor: Any, *args: Any, **kwargs: Any) -> Any:
    if call.name not in ("uniform_", "bernoulli_") and not written_before("torch", "1.5"):
        return call(tensor, *args, **kwargs)
    call.fired(f"{call.name} fills in the order of the indices")
    with_gaps = tensor.new_empty(*tensor.shape, 2)[
        ..., 0
    ]  # `normal_` has another method for a contiguous one
    return tensor.copy_(call(with_gaps, *args, **kwargs))


table(
    "torch-fill-order",
    "torch",
    [
        Meaning(
            "torch:Tensor.{uniform_,normal_,bernoulli_,exponential_,random_}",
            _in_the_order_of_the_indices,
            "torch.nn",
            is_permuted,
        )
    ],
    ">=1.5",
    changed="1.6",
    scan_rows=False,
    summary="Seeded `uniform_`, `normal_` and their kin fill a transposed tensor as they did.",
    cause="They drew in the order of the indices, and since torch 1.5 or 1.6 follow the order in memory.",
    change="On the CPU, old code gets the old order, also through `torch.nn.init`.",
)


def _wide_range(args: Args, kwargs: Kwargs) -> Optional[range]:
    """The range of the draw, if it took 32 random bits and now takes 64."""
    named = [kwargs[name] for name in ("low", "from", "high", "to") if name in kwargs]
    bounds = [int(value) for value in (*args, *named) if isinstance(value, numbers.Integral)]
    low, high = [0, 0, *bounds][-2:]
    if not 2**28 <= high - low < 2**32 or any(value is None for value in (*args, *named)) or is_compiling():
        return None
    return range(low, high)


def _words(count: int, generator: Any) -> Any:
    """The generator's next numbers of 32 bits. torch hands out all their bits only in pairs."""
    import torch

    start = generator.get_state()
    pairs = torch.empty((count + 1) // 2, dtype=torch.int64, device="cpu").random_(
        -(2**63), None, generator=generator
    )
    generator.set_state(start)
    torch.empty(count, dtype=torch.int32, device="cpu").random_(generator=generator)  # moves on by `count`
    return torch.stack([pairs >> 32, pairs], 1).flatten()[:count] & (2**32 - 1)


def _from_32_bits(call: Call, *args: Any, **kwargs: Any) -> Any:
    import torch

    generator = kwargs.get("generator") or torch.default_generator
    start, result = generator.get_state(), call(*args, **kwargs)
    if not (is_on_cpu(result) and result.dtype in (torch.int32, torch.int64) and result.is_contiguous()):
        return result
    call.fired(f"{call.name} takes 32 random bits for each number")
    generator.set_state(start)
    values: Any = _wide_range(args, kwargs)
    return result.copy_((_words(result.numel(), generator) % len(values) + values.start).view(result.shape))


table(
    "torch-randint-draws",
    "torch",
    [Meaning("torch:{randint,randint_like} torch:Tensor.random_", _from_32_bits, when=_wide_range)],
    changed="2.7",
    function=keep_scriptable,
    scan_rows=False,
    summary="A seeded `randint` over a wide range draws what it did.",
    cause="For a range of 2**28 to 2**32, as when a seed is drawn, torch 2.7 began to take 64 random bits for "
    "each number. So all later draws differ too.",
    change="On the CPU, old code gets the old integers.",
    limits="As then, the lower part of such a range is more likely. Not in scripted or compiled code.",
)
