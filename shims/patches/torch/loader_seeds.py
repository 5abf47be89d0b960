"""The random numbers of a loader: its order, and those of NumPy in its workers."""

import functools
import sys
from typing import Any, Iterator

from shims.patches.torch.tensors import Args, Kwargs
from shims.support.torch_compilers import guard
from shims.tables import Call, Edits, Meaning, table, written_before


def _mark_as_old(call: Call, sampler: Any, *args: Any, **kwargs: Any) -> None:
    call(sampler, *args, **kwargs)
    sampler._draws_globally = True


def _old_order(sampler: Any) -> Iterator[int]:
    import torch

    size = len(sampler.data_source)
    if not written_before("torch", "1.7"):
        torch.empty((), dtype=torch.int64).random_()  # 1.7 and 1.8 drew a seed, and did not use it
    if sampler.replacement:
        yield from torch.randint(size, (sampler.num_samples,)).tolist()
    else:
        yield from torch.randperm(size).tolist()


def _shuffle_marked_samplers(torch: Any, edits: Edits) -> None:
    """Whoever made the sampler decides, since today's library may run old code's loader."""

    def iterate(original: Any, sampler: Any) -> Any:
        if not vars(sampler).get("_draws_globally") or sampler.generator is not None:
            return original(sampler)
        if sampler._num_samples is not None and not sampler.replacement:
            return original(sampler)  # a later option
        if (sampler.replacement or edits.release < (1, 9)) and not written_before("torch", "1.7"):
            return original(sampler)
        edits.fired("RandomSampler draws from the global generator")
        return _old_order(sampler)

    edits.wrap(torch.utils.data.RandomSampler, "__iter__", iterate)
    guard(torch, edits)


table(
    "torch-shuffle-order",
    "torch",
    [Meaning("torch.utils.data:RandomSampler.__init__", _mark_as_old, "torch.utils.data")],
    ">=1.7",
    changed="1.9",
    function=_shuffle_marked_samplers,
    summary="A seeded loader shuffles in its old order.",
    cause="A sampler drew its permutation from the global generator. Since torch 1.9 it seeds one of its own, "
    "so the same seed gives other batches, and other random numbers after them.",
    change="A `RandomSampler` that old code makes or asks for with `shuffle=True` draws as it did in the period.",
    apis=["torch.utils.data.DataLoader(shuffle=)"],
)


def _start_worker(state: Any, worker_init_fn: Any, worker_id: int) -> None:
    import numpy

    numpy.random.set_state(state)
    if worker_init_fn is not None:
        worker_init_fn(worker_id)


def _has_numpy(args: Args, kwargs: Kwargs) -> bool:
    return "numpy" in sys.modules


def _with_inherited_state(call: Call, batches: Any, loader: Any) -> None:
    import numpy

    call.fired("the workers start from this process's NumPy generator")
    own = loader.worker_init_fn
    loader.worker_init_fn = functools.partial(_start_worker, numpy.random.get_state(), own)
    try:
        call(batches, loader)
    finally:
        loader.worker_init_fn = own


table(
    "torch-worker-numpy-seed",
    "torch",
    [
        Meaning(
            "torch.utils.data.dataloader:_MultiProcessingDataLoaderIter.__init__",
            _with_inherited_state,
            "torch.utils.data",
            _has_numpy,
        )
    ],
    changed="1.9",
    summary="A loader's workers all start from the parent's NumPy generator.",
    cause="A forked worker kept the parent's NumPy generator. Since torch 1.9 each gets a seed of its own, so "
    "augmentation through `np.random` is other than the author's was, and more varied.",
    change="For old code each worker starts from the parent's state, under any start method. Its "
    "`worker_init_fn` runs after that.",
    limits="As then, workers that nothing seeds draw the same numbers as each other, and in every epoch. Turn "
    "this patch off to train without that flaw.",
    apis=["torch.utils.data.DataLoader(num_workers=)"],
)
