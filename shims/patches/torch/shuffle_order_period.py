"""The order in which a loader shuffles."""

from shims.core.callers import called_by_old_code, written_before
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-shuffle-order",
    "1.9",
    versions=">=1.7",
    cause="A sampler drew its permutation from the global generator. Since torch 1.9 it seeds one of its own, "
    "so the same seed gives other batches, and other random numbers after them.",
    change="A `RandomSampler` that old code makes or asks for with `shuffle=True` draws as it did in the period.",
    apis=["torch.utils.data.DataLoader(shuffle=)", "torch.utils.data.RandomSampler"],
)
def shuffle_order(torch: "Any", edits: "Edits") -> None:
    """A seeded loader shuffles in its old order."""

    def init(stock: "Any", sampler: "Any", *args: "Any", **kwargs: "Any") -> None:
        stock(sampler, *args, **kwargs)
        if called_by_old_code("torch.utils.data."):
            sampler._draws_globally = True

    def old_order(sampler: "Any") -> "Iterator[int]":
        size = len(sampler.data_source)
        if not written_before("torch", "1.7"):
            torch.empty((), dtype=torch.int64).random_()  # 1.7 and 1.8 drew a seed, and did not use it
        if sampler.replacement:
            yield from torch.randint(size, (sampler.num_samples,)).tolist()
        else:
            yield from torch.randperm(size).tolist()

    def iterate(stock: "Any", sampler: "Any") -> "Any":
        if not vars(sampler).get("_draws_globally") or sampler.generator is not None:
            return stock(sampler)
        if sampler._num_samples is not None and not sampler.replacement:
            return stock(sampler)  # a later option
        if (sampler.replacement or edits.release < (1, 9)) and not written_before("torch", "1.7"):
            return stock(sampler)
        edits.fired("RandomSampler draws from the global generator")
        return old_order(sampler)

    edits.wrap(torch.utils.data.RandomSampler, "__init__", init)
    edits.wrap(torch.utils.data.RandomSampler, "__iter__", iterate)
