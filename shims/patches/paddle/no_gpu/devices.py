"""Places, questions about the machine, transfers and the runtime."""

import os
import re
import sys
from typing import Any, Callable

import paddle
from paddle.base import core, framework

from shims.tables import Edits, asking_frame, called_by_old_code

_GPU = re.compile(r"(gpu|cuda)(:\d+|_pinned)?", re.IGNORECASE)
_ON_HOST = "@host"  # at the end of its name, since a tensor of 2.6 takes no new attribute
_NO_MEMORY = "memory_allocated memory_reserved max_memory_allocated max_memory_reserved"
_NOTHING_TO_DO = "synchronize reset_max_memory_allocated reset_max_memory_reserved"


def install(edits: Edits) -> None:
    def use() -> None:
        edits.tell("there is no working GPU, so the code for CUDA runs on the CPU")

    for part in _places, _questions, _transfers, _runtime:
        part(edits, use)


def _is_old_caller() -> bool:
    """Under a recent period Paddle counts as old code, but it must always know the truth."""
    frame = asking_frame()
    is_paddle = frame is not None and str(frame.f_globals.get("__name__")).partition(".")[0] == "paddle"
    return not is_paddle and called_by_old_code()


def _places(edits: Edits, use: Callable[[], None]) -> None:
    def cpu_place(original: Any, *args: Any, **kwargs: Any) -> Any:
        use()
        return core.CPUPlace()

    def cpu_places(original: Any, *args: Any, **kwargs: Any) -> Any:
        return [cpu_place(original)]

    def by_name(original: Any, device: Any) -> Any:
        return cpu_place(original) if isinstance(device, str) and _GPU.fullmatch(device) else original(device)

    # With an instance of another class, the compiled constructors are never reached.
    edits.wrap(core.CUDAPlace, "__new__", cpu_place)
    edits.wrap(core.CUDAPinnedPlace, "__new__", cpu_place)
    edits.wrap(framework, "cuda_places", cpu_places)
    edits.wrap(framework, "cuda_pinned_places", cpu_places)
    edits.wrap(framework, "_get_paddle_place", by_name)
    # In 3.3 `paddle.device` is a copy of the module, whose functions still look in the first.
    edits.wrap(vars(paddle.device).get("_self", paddle.device), "_convert_to_place", by_name)
    edits.set(paddle.distributed.ParallelEnv, "_device_id", 0)


def _questions(edits: Edits, use: Callable[[], None]) -> None:
    visible_at_first = os.environ.get("CUDA_VISIBLE_DEVICES")

    def is_compiled(original: Any) -> bool:
        if sys._getframe(1).f_globals.get("__name__", "").startswith("paddle.") or not _is_old_caller():
            return original()  # Paddle asks in many of its layers
        use()
        return True

    def count(original: Any, *args: Any) -> int:
        visible = os.environ.get("CUDA_VISIBLE_DEVICES")
        is_hidden_by_the_script = visible in ("", "-1") and visible != visible_at_first
        if is_hidden_by_the_script or not _is_old_caller():
            return original(*args)
        use()
        return 1

    for owner in core, framework, paddle.device:
        edits.wrap(owner, "is_compiled_with_cuda", is_compiled)
    edits.wrap(core, "get_cuda_device_count", count, absent=lambda: 0)
    edits.wrap(paddle.device.cuda, "device_count", count)


def _transfers(edits: Edits, use: Callable[[], None]) -> None:
    """With a GPU, Paddle makes every tensor there. So a tensor is on the host only once it has been sent."""

    def moved(tensor: Any, to_host: bool) -> Any:
        if tensor.name.endswith(_ON_HOST) == to_host:
            return tensor
        copy = tensor._copy_to(core.CPUPlace(), True)
        copy.stop_gradient, copy.persistable = tensor.stop_gradient, tensor.persistable
        copy.name = tensor.name + (_ON_HOST if to_host else "@gpu")
        return copy

    def cpu(original: Any, tensor: Any) -> Any:
        return moved(tensor, True) if _is_old_caller() else original(tensor)

    def to(host: bool) -> Callable[..., Any]:
        def transfer(original: Any, tensor: Any, *args: Any, **kwargs: Any) -> Any:
            use()
            return moved(tensor, host)

        return transfer

    edits.wrap(paddle.Tensor, "cpu", cpu)
    edits.wrap(paddle.Tensor, "cuda", to(host=False))
    edits.wrap(paddle.Tensor, "pin_memory", to(host=True))


def _runtime(edits: Edits, use: Callable[[], None]) -> None:
    def answer(owner: Any, names: str, value: Any) -> None:
        def wrapper(original: Any, *args: Any, **kwargs: Any) -> Any:
            use()
            return value

        for name in names.split():
            if hasattr(owner, name):  # 2.6 has fewer
                edits.wrap(owner, name, wrapper)

    def decorate(original: Any, models: Any, optimizers: Any = None, *args: Any, **kwargs: Any) -> Any:
        """`auto_cast` is off on the CPU, so weights in half precision would meet inputs in full."""
        edits.tell("mixed precision runs in full precision")
        return models if optimizers is None else (models, optimizers)

    def distributed_model(original: Any, model: Any) -> Any:
        """3.3 takes the model of a single process for a pipeline, and refuses any other."""
        return model if paddle.distributed.get_world_size() == 1 else original(model)

    for owner in paddle.device, paddle.device.cuda:
        answer(owner, _NO_MEMORY, 0)
        answer(owner, _NOTHING_TO_DO, None)
    answer(paddle.device.cuda, "get_device_name", "CPU (paddle-cuda-on-cpu)")
    answer(paddle.inference.Config, "enable_use_gpu", None)
    edits.wrap(paddle.amp, "decorate", decorate)
    edits.on_import(
        "paddle.distributed.fleet.model",
        lambda module, edits: edits.wrap(module, "distributed_model", distributed_model),
    )
