"""What only a real GPU can run gets an error that says what it is."""

from types import ModuleType
from typing import Any

import torch

from shims import UnsupportedError
from shims.patches.torch.no_gpu.sides import Gpu
from shims.tables import Edits, is_importing, would_die

_PACKAGES = {
    "flash_attn": "flash-attn, a library of CUDA kernels,",
    "deepspeed": "DeepSpeed, which trains with CUDA kernels of its own,",
}


def _refusal(what: str) -> str:
    return f"{what} needs a real GPU: torch-cuda-on-cpu runs only torch's own operations on the CPU"


class _Unbuilt(ModuleType):
    """Projects build an extension as they are imported, and many never call it for a tensor on the CPU."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)

        def kernel(*args: Any, **kwargs: Any) -> None:
            raise UnsupportedError(_refusal(f"{self.__name__}.{name}, a custom CUDA kernel,"))

        return kernel


def install(gpu: Gpu, edits: Edits) -> None:
    def start_cuda(original: Any) -> None:
        """Whatever the other wrappers do not serve ends here."""
        try:
            original()
        except (AssertionError, RuntimeError) as error:
            raise type(error)(f"{_refusal('this call')} ({error})") from None

    def graph(original: Any, *args: Any, **kwargs: Any) -> None:
        raise UnsupportedError(_refusal("a CUDA graph"))

    edits.wrap(torch.cuda, "_lazy_init", start_cuda)
    if edits.release >= (1, 10):
        edits.wrap(torch.cuda.CUDAGraph, "__new__", graph)
    edits.on_import("torch.utils.cpp_extension", _extensions)
    edits.on_import("triton.runtime.jit", _triton)
    for package in _PACKAGES:
        edits.provide_module(package, _explain_missing)


def _extensions(cpp_extension: Any, edits: Edits) -> None:
    def unbuilt(name: str) -> ModuleType:
        if not would_die(UnsupportedError):  # the code has another way
            raise UnsupportedError(_refusal(f"{name}, a custom CUDA extension,"))
        edits.tell(f"the CUDA extension {name} is not built, so a call of it will be an error")
        return _Unbuilt(name)

    def load(original: Any, name: str, sources: Any, *args: Any, **kwargs: Any) -> Any:
        files = [sources] if isinstance(sources, str) else sources
        if kwargs.get("with_cuda") or any(str(file).endswith((".cu", ".cuh")) for file in files):
            return unbuilt(name)
        return original(name, sources, *args, **kwargs)

    def load_inline(original: Any, name: str, *args: Any, **kwargs: Any) -> Any:
        options = dict(zip(("cpp_sources", "cuda_sources"), args), **kwargs)
        return unbuilt(name) if options.get("cuda_sources") else original(name, *args, **kwargs)

    def extension(original: Any, name: str, *args: Any, **kwargs: Any) -> None:
        raise UnsupportedError(_refusal(f"{name}, a custom CUDA extension,"))

    edits.wrap(cpp_extension, "load", load)
    edits.wrap(cpp_extension, "load_inline", load_inline)
    edits.wrap(cpp_extension, "CUDAExtension", extension)


def _triton(jit: Any, edits: Edits) -> None:
    def run(original: Any, kernel: Any, *args: Any, **kwargs: Any) -> None:
        raise UnsupportedError(_refusal(f"{kernel.__name__}, a Triton kernel,"))

    edits.wrap(jit.JITFunction, "run", run)


def _explain_missing(package: str) -> None:
    """An import fails with the usual type of error, and `find_spec` still finds nothing."""
    if is_importing():
        raise ModuleNotFoundError(
            f"No module named {package!r}. {_refusal(_PACKAGES[package])}", name=package
        )
