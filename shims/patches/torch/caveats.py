"""Changes in torch that no patch undoes."""

from typing import Any

from shims.patches.torch.tensors import Args, Kwargs, argument, is_compiling, is_on_cpu, is_plain
from shims.support.torch_compilers import keep_scriptable
from shims.tables import Notice, caveat


def is_seeded(*call: object) -> bool:
    """A seed that torch chose itself is far greater."""
    import torch

    return bool(torch.initial_seed() < 2**32)


def moves_to_gpu(args: Args, kwargs: Kwargs) -> bool:
    device = argument(args, kwargs, 1, "device")
    return (type(device) is int or str(device).startswith("cuda")) and is_seeded()


def is_eager_on_cpu(args: Args, kwargs: Kwargs) -> bool:
    """A tracer or a compiler must not see the watching."""
    import torch

    return not is_compiling() and is_on_cpu(args[0]) and not torch._C._get_tracing_state()


def drops_on_cpu(args: Args, kwargs: Kwargs) -> bool:
    is_training = argument(args, kwargs, 2, "training") in (True, None)
    return is_eager_on_cpu(args, kwargs) and is_training and argument(args, kwargs, 1, "p") != 0


def _dimension(args: Args, kwargs: Kwargs, position: int) -> Any:
    dim = argument(args, kwargs, position, "dim")
    return -1 if dim is None else dim


def _repeats(values: Any, dim: int) -> bool:
    values = values.transpose(dim, -1)
    return bool(values[..., 1:].eq(values[..., :-1]).any())


def sorts_ties(result: Any, args: Args, kwargs: Kwargs) -> bool:
    """`argsort` gives only the positions. A stable sort was always the same."""
    dim, order = _dimension(args, kwargs, 1), result if is_plain(result) else result[1]
    return not kwargs.get("stable") and _repeats(args[0].detach().gather(dim, order), dim)


def picks_among_ties(result: Any, args: Args, kwargs: Kwargs) -> bool:
    """The last value of `topk` may also equal one that was left out."""
    dim, values = _dimension(args, kwargs, 2), result[0].detach()
    if argument(args, kwargs, 4, "sorted") is False and values.size(dim) > 1:
        return True
    return _repeats(values, dim) or bool(args[0].eq(values.narrow(dim, -1, 1)).sum(dim).gt(1).any())


DROPOUT_FROM_MKL = Notice(
    "torch.nn.functional:dropout", drops_on_cpu, is_seeded, through="torch.nn", in_place=True
)
DRAWS_FROM_MKL = [
    DROPOUT_FROM_MKL,
    Notice(
        "torch:Tensor.{bernoulli_,exponential_,multinomial} torch:multinomial",
        is_eager_on_cpu,
        is_seeded,
        through="torch.distributions torch.utils.data",
    ),
]
DROPOUT = ["torch.nn." + name for name in ("Dropout", "Dropout2d", "Dropout3d", "AlphaDropout")]


caveat(
    "torch",
    "1.2",
    summary="Comparisons give bool tensors, not `uint8`, and a NumPy bool array indexes as a mask, not as 0 and 1",
    advice="Add `.byte()` where a mask is printed, saved, checked for its dtype or multiplied as a matrix.",
)
caveat(
    "torch",
    "1.2",
    summary="`topk` picks other positions among equal values, and has another order for `sorted=False`",
    advice="The values are the same. Their order was never defined.",
    name="torch-caveat-topk-ties",
    rows=[Notice("torch:topk torch:Tensor.topk", is_eager_on_cpu, picks_among_ties)],
    function=keep_scriptable,
)
caveat(
    "torch",
    "1.6",
    summary="A seed gives other numbers in `Binomial` and `geometric_`",
    advice="Compare statistics over several seeds, not single runs.",
    name="torch-caveat-counts",
    rows=[Notice("torch.distributions:Binomial.sample torch:Tensor.geometric_", is_seeded)],
)
caveat(
    "torch",
    "1.7",
    summary="`sort` and `argsort` give other positions among equal values",
    advice="The values are the same. The order among equals was never defined.",
    name="torch-caveat-ties",
    rows=[Notice("torch:{sort,argsort} torch:Tensor.{sort,argsort}", is_eager_on_cpu, sorts_ties)],
    function=keep_scriptable,
)
caveat(
    "torch",
    "1.9",
    summary="Among equal values, `median` and `mode` give other positions, and `median` and the maximum norm "
    "divide their gradient",
    advice="The values are the same.",
    related=["torch.median", "torch.mode", "torch.norm"],
)
caveat(
    "torch",
    "1.8",
    summary="On a GPU, a seed gives other numbers than it did, and equal values other positions",
    advice="Compare statistics over several seeds, not single runs.",
    apis=["torch.cuda.manual_seed", "torch.cuda.manual_seed_all"],
    name="torch-caveat-gpu-seeds",
    rows=[Notice("torch.nn:Module.cuda", is_seeded), Notice("torch.nn:Module.to", moves_to_gpu)],
    related=DROPOUT,
)
caveat(
    "torch",
    "2.0",
    summary="Code that checks `torch.__version__` for 1.x refuses to run, since shims leaves the version true",
    advice="Remove the check, or install the torch that it asks for.",
    apis=["torch.__version__"],
    symptoms=["assert torch.__version__ ... AssertionError"],
)
caveat(
    "torch",
    "2.0",
    summary="On the CPU, torch 2.0 to 2.6 draw dropout, `bernoulli_` and `exponential_` from MKL",
    advice="Install torch 2.7 or later, which draws as torch 1 did.",
    name="torch-caveat-mkl",
    versions=">=2.0,<2.7",
    rows=[DROPOUT_FROM_MKL, Notice("torch:Tensor.{bernoulli_,exponential_}", is_eager_on_cpu, is_seeded)],
    related=DROPOUT,
)
caveat(
    "torch",
    "2.7",
    summary="On the CPU, dropout, `bernoulli_`, `exponential_` and `multinomial` no longer draw from MKL, as "
    "they did in torch 2.0 to 2.6",
    advice="Compare statistics over several seeds, not single runs.",
    name="torch-caveat-after-mkl",
    since="2.0",
    rows=DRAWS_FROM_MKL,
    function=keep_scriptable,
    related=DROPOUT,
)
caveat(
    "torch",
    "2.13",
    summary="Named tensors are gone: `names`, `rename`, `refine_names`, `align_to`",
    advice="Use `permute` and `unsqueeze`, or einops.",
    apis=["torch.Tensor.refine_names", "torch.Tensor.align_to", "torch.Tensor.align_as"],
    gone=True,
)
