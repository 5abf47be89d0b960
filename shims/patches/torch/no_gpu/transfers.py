"""A move between the host and the GPU is a copy. A move to where a tensor already is gives that tensor."""

from typing import Any

import torch

from shims.patches.torch.no_gpu.releases import TensorBase, is_cpu, notes_on, storage_of
from shims.patches.torch.no_gpu.sides import GPU, HOST, UNKNOWN, Gpu, put, side_named, side_of
from shims.tables import Edits


def install(gpu: Gpu, edits: Edits) -> None:
    _tensors(gpu, edits)
    _modules(edits)
    _storages(gpu, edits)


def _tensors(gpu: Gpu, edits: Edits) -> None:
    def to(original: Any, tensor: Any, *args: Any, **kwargs: Any) -> Any:
        target = args[0] if args else kwargs.get("device", kwargs.get("other"))
        if isinstance(target, torch.Tensor):
            converted = original(tensor, *args, **kwargs)
            return gpu.deliver(tensor, converted, side_of(target)) if is_cpu(target) else converted
        side = side_named(target)
        if side is None:
            return original(tensor, *args, **kwargs)
        if args:
            return gpu.deliver(tensor, original(tensor, side, *args[1:], **kwargs), side)
        return gpu.deliver(tensor, original(tensor, **dict(kwargs, device=side)), side)

    def cuda(original: Any, tensor: Any, device: Any = None, non_blocking: Any = False, **layout: Any) -> Any:
        return gpu.deliver(tensor, TensorBase.to(tensor, GPU, **layout), GPU)

    def cpu(original: Any, tensor: Any, *args: Any, **kwargs: Any) -> Any:
        return gpu.deliver(tensor, original(tensor, *args, **kwargs), HOST)

    def type_as(original: Any, tensor: Any, other: Any) -> Any:
        converted = original(tensor, other)
        return gpu.deliver(tensor, converted, side_of(other)) if is_cpu(other) else converted

    def clone(original: Any, tensor: Any, *args: Any, **kwargs: Any) -> Any:
        return put(original(tensor, *args, **kwargs), side_of(tensor))

    def pin_memory(original: Any, tensor: Any, device: Any = None) -> Any:
        if not tensor.is_pinned():
            gpu.use()
            tensor = put(tensor.clone(), HOST)
            notes_on(storage_of(tensor))._shims_pinned = True
        return tensor

    def is_pinned(original: Any, tensor: Any, device: Any = None) -> bool:
        return tensor.layout is torch.strided and hasattr(notes_on(storage_of(tensor)), "_shims_pinned")

    for wrapper in to, cuda, cpu, type_as, clone, pin_memory, is_pinned:
        edits.wrap(torch.Tensor, wrapper.__name__, wrapper)
    edits.wrap(torch.Tensor, "__deepcopy__", clone)


def _modules(edits: Edits) -> None:
    def to(original: Any, module: Any, *args: Any, **kwargs: Any) -> Any:
        """torch makes a new device of the one that it is given, and so would forget which side that was."""
        target = args[0] if args else kwargs.get("device")
        if isinstance(target, torch.Tensor) and is_cpu(target):
            return to(original, module, side_of(target), target.dtype, *args[1:], **kwargs)
        side = side_named(target)
        if side is GPU or (side is UNKNOWN and all(map(is_cpu, module.parameters()))):
            device = "cuda" if side is GPU else None
            args, kwargs = ((device, *args[1:]), kwargs) if args else (args, dict(kwargs, device=device))
        return original(module, *args, **kwargs)

    def apply(original: Any, module: Any, fn: Any, *args: Any, **kwargs: Any) -> Any:
        def on_the_same_side(tensor: Any) -> Any:
            """After `half()` and the like."""
            converted = fn(tensor)
            return put(converted, side_of(tensor)) if side_of(converted) is UNKNOWN else converted

        is_wrapped = getattr(fn, "__code__", None) is on_the_same_side.__code__  # by the parent module's call
        return original(module, fn if is_wrapped else on_the_same_side, *args, **kwargs)

    edits.wrap(torch.nn.Module, "to", to)
    edits.wrap(torch.nn.Module, "_apply", apply)


def _storages(gpu: Gpu, edits: Edits) -> None:
    def on_the_gpu(storage: Any) -> Any:
        gpu.use()
        notes_on(getattr(storage, "_untyped_storage", storage))._shims_side = GPU
        return storage

    def restore(original: Any, storage: Any, location: Any) -> Any:
        return on_the_gpu(storage) if str(location).startswith("cuda") else original(storage, location)

    def cuda(original: Any, storage: Any, *args: Any, **kwargs: Any) -> Any:
        is_there = getattr(notes_on(storage), "_shims_side", None) is GPU
        return storage if is_there else on_the_gpu(storage.clone())

    def load_script(original: Any, f: Any, map_location: Any = None, *args: Any, **kwargs: Any) -> Any:
        side = side_named(map_location)
        module = original(f, HOST if side is GPU or map_location is None else map_location, *args, **kwargs)
        return module.cuda() if side is GPU else module

    edits.wrap(torch.serialization, "default_restore_location", restore)
    edits.wrap(torch.storage._StorageBase, "cuda", cuda)
    # torch 2.16 has it only in its private module, and the first releases only in the public one.
    home = getattr(vars(torch.jit).get("load"), "__module__", "torch.jit._serialization")
    edits.on_import(home, lambda jit, edits: edits.wrap(jit, "load", load_script))
