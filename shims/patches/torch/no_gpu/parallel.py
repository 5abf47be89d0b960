"""`DataParallel` as on one GPU, and distributed training over gloo."""

import importlib
from typing import Any

import torch
import torch.distributed as dist
from torch.nn.parallel import DataParallel, DistributedDataParallel, _functions
from torch.nn.parallel.scatter_gather import scatter_kwargs

from shims.patches.torch.no_gpu import sync_batch_norm
from shims.patches.torch.no_gpu.releases import present
from shims.patches.torch.no_gpu.sides import GPU, HOST, Gpu
from shims.tables import Edits


def install(gpu: Gpu, edits: Edits) -> None:
    _data_parallel(gpu, edits)
    _primitives(gpu, edits)
    if dist.is_available():
        _process_groups(gpu, edits)
    if dist.is_available() and edits.release >= (1, 1):
        _distributed_data_parallel(edits)
        edits.wrap(torch.nn.SyncBatchNorm, "forward", sync_batch_norm.forward)


def _on_one_gpu(module: Any, args: Any, kwargs: Any) -> Any:
    inputs, options = scatter_kwargs(args, kwargs, [0])
    return module(*inputs[0], **options[0]) if inputs else module()


def _data_parallel(gpu: Gpu, edits: Edits) -> None:
    def note(device_ids: Any) -> None:
        gpu.use()
        if device_ids and len(device_ids) > 1:
            edits.tell(f"DataParallel runs each batch whole, and not in {len(device_ids)} parts")

    def init(
        original: Any, self: Any, module: Any, device_ids: Any = None, output_device: Any = None, dim: int = 0
    ) -> None:
        note(device_ids)
        original(self, module.cuda())
        self.dim, self.device_ids, self.output_device = dim, [gpu.index], gpu.index

    def data_parallel(
        original: Any,
        module: Any,
        inputs: Any,
        device_ids: Any = None,
        output_device: Any = None,
        dim: int = 0,
        module_kwargs: Any = None,
    ) -> Any:
        note(device_ids)
        inputs = inputs if isinstance(inputs, tuple) else () if inputs is None else (inputs,)
        return _on_one_gpu(module, inputs, module_kwargs)

    edits.wrap(DataParallel, "__init__", init)
    # Where `forward` demands the weights to be. A model that was pickled whole names a real GPU there.
    edits.set(DataParallel, "src_device_obj", property(lambda self: GPU, lambda self, device: None))
    edits.wrap(importlib.import_module(DataParallel.__module__), "data_parallel", data_parallel)


def _primitives(gpu: Gpu, edits: Edits) -> None:
    """Projects build their own kinds of `DataParallel` from these."""

    def scatter(targets: Any, sizes: Any, dim: int, tensor: Any) -> Any:
        moved = gpu.move(tensor, GPU)
        if len(targets) == 1:
            return (moved,)
        return moved.split(list(sizes), dim) if sizes else moved.chunk(len(targets), dim)

    def gather(target: Any, dim: int, *parts: Any) -> Any:
        whole = torch.cat([part if part.dim() else part.view(1) for part in parts], dim)
        return gpu.deliver(None, whole, HOST if target in (-1, "cpu") else GPU)

    def replicate(original: Any, network: Any, devices: Any, detach: bool = False) -> Any:
        return original(network, devices, detach) if detach else [network] * len(devices)

    def parallel_apply(
        original: Any, modules: Any, inputs: Any, kwargs_tup: Any = None, devices: Any = None
    ) -> Any:
        inputs = [each if isinstance(each, (list, tuple)) else (each,) for each in inputs]
        calls = zip(modules, inputs, kwargs_tup or [{}] * len(modules))
        return [module(*args, **kwargs) for module, args, kwargs in calls]

    edits.set(_functions.Scatter, "apply", staticmethod(scatter))
    edits.set(_functions.Gather, "apply", staticmethod(gather))
    edits.wrap(torch.nn.parallel, "replicate", replicate)
    edits.wrap(torch.nn.parallel, "parallel_apply", parallel_apply)


def _process_groups(gpu: Gpu, edits: Edits) -> None:
    def over_gloo(position: int, default: str) -> Any:
        def make_group(original: Any, *args: Any, **kwargs: Any) -> Any:
            backend = args[position] if len(args) > position else kwargs.get("backend")
            if "nccl" in str(backend or default).lower():
                gpu.use()
                edits.tell("gloo stands in for NCCL")
                kwargs = {name: kwargs[name] for name in kwargs if name not in ("device_id", "pg_options")}
                if len(args) > position:
                    args = (*args[:position], "gloo", *args[position + 1 :])
                else:
                    kwargs["backend"] = "gloo"
            return original(*args, **kwargs)

        return make_group

    def barrier(original: Any, *args: Any, device_ids: Any = None, **kwargs: Any) -> Any:
        return original(*args[:2], **kwargs)

    edits.wrap(dist.distributed_c10d, "init_process_group", over_gloo(0, default="nccl"))
    edits.wrap(dist.distributed_c10d, "new_group", over_gloo(2, default=""))
    edits.wrap(dist.distributed_c10d, "barrier", barrier)


def _distributed_data_parallel(edits: Edits) -> None:
    def init(
        original: Any,
        self: Any,
        module: Any,
        device_ids: Any = None,
        output_device: Any = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        original(self, module, None, None, *args, **kwargs)
        self._shims_moves_inputs = bool(device_ids)

    def forward(original: Any, self: Any, *args: Any, **kwargs: Any) -> Any:
        if not getattr(self, "_shims_moves_inputs", False):
            return original(self, *args, **kwargs)
        return _on_one_gpu(original, (self, *args), kwargs)

    edits.wrap(DistributedDataParallel, "__init__", init)
    edits.wrap(DistributedDataParallel, "forward", forward)
    # All that it does is to refuse a SyncBatchNorm on the CPU.
    for name in present(DistributedDataParallel, ["_passing_sync_batchnorm_handle"]):
        edits.wrap(DistributedDataParallel, name, lambda original, self, module: None)
