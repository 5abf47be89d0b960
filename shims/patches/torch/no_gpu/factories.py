"""Making a tensor on the GPU: `device=`, `torch.cuda.FloatTensor` and its kin, and the default type or device."""

from typing import Any, Callable, Dict

import torch

from shims.patches.torch.no_gpu.releases import is_cpu, present
from shims.patches.torch.no_gpu.sides import GPU, HOST, UNKNOWN, Gpu, put, side_named, side_of
from shims.support.torch_compilers import wrap_operator
from shims.tables import Edits

_FROM_NOTHING = """
    arange bartlett_window blackman_window empty empty_permuted empty_strided eye full hamming_window hann_window
    kaiser_window linspace logspace ones rand randint randn randperm range scalar_tensor tril_indices triu_indices
    zeros
""".split()
# Without a device, these follow the tensor that they are given, if they are given one.
_FROM_A_MODEL = """
    empty_like full_like ones_like rand_like randint_like randn_like zeros_like normal tensor sparse_coo_tensor
    sparse_bsc_tensor sparse_bsr_tensor sparse_compressed_tensor sparse_csc_tensor sparse_csr_tensor
""".split()
_METHODS = "new_empty new_empty_strided new_full new_ones new_tensor new_zeros".split()
_SHARING = ("as_tensor", "asarray")
_RANDOM = frozenset("normal rand randint randn randperm".split())
_TYPES = [kind + "Tensor" for kind in "BFloat16 Bool Byte Char Double Float Half Int Long Short".split()]
_count_modes = getattr(torch._C, "_len_torch_function_stack", lambda: 0)


def install(gpu: Gpu, edits: Edits) -> None:
    for name in present(torch, (*_FROM_NOTHING, *_FROM_A_MODEL, *_SHARING)):
        wrap_operator(edits, torch, name, _sharing(gpu) if name in _SHARING else _factory(gpu, name))
    for name in ("fftfreq", "rfftfreq") if edits.release >= (1, 8) else ():
        wrap_operator(edits, torch.fft, name, _factory(gpu, name))
    for name in present(torch.Tensor, _METHODS):
        edits.wrap(torch.Tensor, name, _factory(gpu, name))
    edits.wrap(torch, "from_numpy", lambda original, array: put(original(array), HOST))
    _tensor_types(gpu, edits)
    if edits.release >= (2, 0):
        _default_device(gpu, edits)


def _factory(gpu: Gpu, name: str) -> Callable[..., Any]:
    follows, is_random = name in _FROM_A_MODEL or name in _METHODS, name in _RANDOM

    def make(original: Any, *args: Any, **kwargs: Any) -> Any:
        device = kwargs.get("device")
        if device is not None:
            side = side_named(device)
            if side is None:
                return original(*args, **kwargs)
            kwargs["device"] = side
        elif follows and args and isinstance(args[0], torch.Tensor):
            side = side_of(args[0])
        else:
            side = gpu.default_side
        if side is GPU:
            gpu.use()
            if is_random and gpu.generator is not None and kwargs.get("generator") is None:
                kwargs["generator"] = gpu.generator
        if kwargs.pop("pin_memory", False):
            return original(*args, **kwargs).pin_memory()
        made = original(*args, **kwargs)
        return made if "out" in kwargs else _put_unless_placed(made, side)

    return make


def _sharing(gpu: Gpu) -> Callable[..., Any]:
    """These share the memory of their data where they can, which the GPU cannot do with an array."""

    def convert(original: Any, *args: Any, **kwargs: Any) -> Any:
        data = args[0] if args else kwargs.get("data", kwargs.get("obj"))
        if len(args) == 3:
            kwargs["device"] = args[2]
            args = args[:2]
        is_tensor, device = isinstance(data, torch.Tensor), kwargs.get("device")
        if device is None:
            side = None if is_tensor and gpu.default_side is HOST else gpu.default_side
        else:
            side = side_named(device)
            kwargs["device"] = side or device
        made = original(*args, **kwargs)
        if side is None or not is_cpu(made):
            return made
        if is_tensor:
            return gpu.deliver(data, made, side)
        if side is not HOST and not isinstance(data, (list, tuple, int, float)):
            made = made.detach().clone().requires_grad_(made.requires_grad)
        if side is GPU:
            gpu.use()
        return _put_unless_placed(made, side)

    return convert


def _put_unless_placed(made: Any, side: Any) -> Any:
    """Under a default device, an inner call has placed it."""
    may_be_placed = side is not GPU and _count_modes()
    return made if may_be_placed and side_of(made) is GPU else put(made, side)


class _GpuTensorType(type):
    """The class of `torch.cuda.FloatTensor` and its kin."""

    gpu: Gpu
    on_host: Any
    is_cuda = True

    def __call__(cls, *args: Any, device: Any = None, **kwargs: Any) -> Any:
        made = cls.on_host(*args, **kwargs)
        if args and isinstance(args[0], torch.Tensor):
            return cls.gpu.move(made, GPU)
        shares_an_array = args and hasattr(args[0], "__array_interface__")
        return cls.gpu.deliver(None, made.clone() if shares_an_array else made, GPU)

    def __instancecheck__(cls, value: Any) -> bool:
        return isinstance(value, cls.on_host) and side_of(value) is not HOST


def _tensor_types(gpu: Gpu, edits: Edits) -> None:
    host_types: Dict[Any, Any] = {}
    for name in present(torch.cuda, _TYPES):
        on_host, real = getattr(torch, name), getattr(torch.cuda, name)
        facts = {"dtype": real.dtype, "layout": real.layout, "is_sparse": False, "__module__": "torch.cuda"}
        stand_in = _GpuTensorType(name, (), dict(facts, gpu=gpu, on_host=on_host))
        edits.set(torch.cuda, name, stand_in)
        host_types.update(dict.fromkeys([stand_in, real, "torch.cuda." + name], on_host))

    def to_type(original: Any, tensor: Any, dtype: Any = None, *args: Any, **kwargs: Any) -> Any:
        if dtype in host_types:
            return gpu.deliver(tensor, original(tensor, host_types[dtype].dtype, *args, **kwargs), GPU)
        converted = original(tensor, dtype, *args, **kwargs)
        if isinstance(dtype, str):  # perhaps from `other.type()`, which does not tell the side
            return gpu.deliver(tensor, converted, UNKNOWN)
        return gpu.deliver(tensor, converted, HOST) if dtype in host_types.values() else converted

    def set_default(original: Any, t: Any) -> None:
        original(host_types.get(t, t))
        gpu.default_side = GPU if t in host_types else HOST

    def new(original: Any, *args: Any, **kwargs: Any) -> Any:
        if side_named(kwargs.get("device")) is GPU:
            del kwargs["device"]
        return original(*args, **kwargs)

    edits.wrap(torch.Tensor, "type", to_type)
    edits.wrap(torch.Tensor, "new", new)
    edits.wrap(torch, "set_default_tensor_type", set_default)


def _default_device(gpu: Gpu, edits: Edits) -> None:
    """`set_default_device` and `with torch.device(...)` add the device below our wrappers."""
    from torch.utils import _device

    def dispatch(original: Any, mode: Any, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if (
            mode.device.type == "cuda"
            and func in _device._device_constructors()
            and kwargs.get("device") is None
        ):
            wrapped = getattr(torch, func.__name__, func)
            return wrapped(*args, **dict(kwargs, device=GPU))
        return original(mode, func, types, args, kwargs)

    edits.wrap(_device.DeviceContext, "__torch_function__", dispatch)
