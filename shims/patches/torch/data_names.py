"""Removed parts of `torch.utils.data`."""

from typing import Any

from shims.tables import DECLINED, Call, Name, Retry, table

_LOADER = "torch.utils.data.dataloader"
_UTILS = "torch.utils.data._utils"


def _without_its_data(call: Call, sampler: object, *args: Any, **kwargs: Any) -> Any:
    if len(args) + len(kwargs) != 1 or not (args or "data_source" in kwargs):
        return DECLINED
    call.fired("Sampler(data_source)")
    return call(sampler)


table(
    "torch-data-names",
    "torch",
    [
        Name(f"{_LOADER}:_BaseDataLoaderIter.next", ".old.data:next_batch", removed="1.13", on_class=True),
        Name(f"{_LOADER}:_DataLoaderIter", ".old.data:DataLoaderIter", removed="1.2"),
        Name(f"{_LOADER}:numpy_type_map", ".old.data:numpy_type_map", removed="1.1"),
        Name(f"{_LOADER}:_use_shared_memory", ".old.data:use_shared_memory", removed="1.1"),
        Name(f"{_LOADER}:pin_memory_batch", f"{_UTILS}.pin_memory:pin_memory", removed="1.1"),
        Name(f"{_LOADER}:ManagerWatchdog", f"{_UTILS}.worker:ManagerWatchdog", removed="1.1"),
        Name(f"{_LOADER}:MP_STATUS_CHECK_INTERVAL", f"{_UTILS}:MP_STATUS_CHECK_INTERVAL", removed="1.1"),
        Name(
            f"{_LOADER}:_set_SIGCHLD_handler", f"{_UTILS}.signal_handling:_set_SIGCHLD_handler", removed="1.1"
        ),
        Name(f"{_LOADER}:multiprocessing", "torch.multiprocessing", removed="2.5"),
        Name(f"{_UTILS}.collate:numpy_type_map", ".old.data:numpy_type_map", removed="1.2"),
        Name(f"{_UTILS}.collate:_use_shared_memory", ".old.data:use_shared_memory", removed="1.2"),
        Name(
            f"{_UTILS}.collate:error_msg_fmt",
            f"{_UTILS}.collate:default_collate_err_msg_format",
            removed="1.2",
        ),
        Name(f"{_UTILS}.pin_memory:pin_memory_batch", f"{_UTILS}.pin_memory:pin_memory", removed="1.2"),
        *(
            Name(f"torch.utils.data.{module}:T_co", "torch.utils.data.dataset:_T_co", removed="2.5")
            for module in ("dataloader", "dataset", "distributed", "sampler")
        ),
        Name(f"{_LOADER}:T", "torch.utils.data.dataset:_T", removed="2.5"),
        Name("torch.utils.data.dataset:T", "torch.utils.data.dataset:_T", removed="2.5"),
        Name("torch.utils.data.dataset:_accumulate", "itertools:accumulate", removed="2.3"),
        Retry(
            "torch.utils.data:Sampler.__init__",
            TypeError,
            "object.__init__() takes",
            _without_its_data,
            "2.10",
        ),
    ],
    summary="`iter(loader).next()`, `Sampler(data_source)`, and the helpers of copied collate functions",
    symptoms=[
        "DataLoaderIter' object has no attribute 'next'",
        "super().__init__(data_source) ... object.__init__() takes exactly one argument",
    ],
    cause="They served Python 2, had no effect, or moved when the loader was split into modules.",
    change="Each is back.",
    limits="A subclass of `_DataLoaderIter` raises, since the loader's workings have changed entirely.",
)
