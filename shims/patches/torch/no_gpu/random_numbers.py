"""The GPU's generator. It is the CPU's, unless the code seeds the GPU apart from the CPU."""

from typing import Any

import torch

from shims.patches.torch.no_gpu.releases import present
from shims.patches.torch.no_gpu.sides import GPU, HOST, Gpu, side_named
from shims.tables import Edits

_Generator = torch._C.Generator


def install(gpu: Gpu, edits: Edits) -> None:
    def generator() -> Any:
        return gpu.generator or torch.default_generator

    def manual_seed(original: Any, seed: Any) -> None:
        seeded = _Generator().manual_seed(int(seed))
        is_the_cpus = torch.equal(seeded.get_state(), torch.get_rng_state())
        gpu.generator = None if is_the_cpus else seeded

    def seed(original: Any) -> None:
        gpu.generator = _Generator()
        gpu.generator.seed()

    def seed_both(original: Any, *args: Any, **kwargs: Any) -> Any:
        result = original(*args, **kwargs)
        gpu.generator = None
        return result

    def set_rng_state(original: Any, new_state: Any, device: Any = None) -> None:
        if new_state.numel() == generator().get_state().numel():
            generator().set_state(new_state)
        else:
            edits.tell("the random state of a real GPU does not fit the CPU, and is not restored")

    def set_rng_state_all(original: Any, new_states: Any) -> None:
        for state in list(new_states)[:1]:
            set_rng_state(None, state)

    wrappers: Any = {
        "manual_seed": manual_seed,
        "manual_seed_all": manual_seed,
        "seed": seed,
        "seed_all": seed,
        "initial_seed": lambda original: generator().initial_seed(),
        "get_rng_state": lambda original, device=None: generator().get_state(),
        "get_rng_state_all": lambda original: [generator().get_state()],
        "set_rng_state": set_rng_state,
        "set_rng_state_all": set_rng_state_all,
    }
    for name, wrapper in wrappers.items():
        edits.wrap(torch.cuda.random, name, wrapper)
    for name in present(torch.random, ["manual_seed", "seed"]):
        edits.wrap(torch.random, name, seed_both)
    if edits.release >= (1, 2):  # before that, a generator has no device
        edits.set(torch, "Generator", _generator_class(gpu))


def _generator_class(gpu: Gpu) -> type:
    """The real class is compiled, so its constructor cannot be wrapped. This one makes real generators."""

    class Meta(type(_Generator)):  # type: ignore[misc]
        def __instancecheck__(cls, value: Any) -> bool:
            return isinstance(value, _Generator) if cls is Generator else cls in type(value).__mro__

    class Generator(_Generator, metaclass=Meta):  # type: ignore[misc, valid-type]
        __module__, __qualname__ = "torch", "Generator"

        def __new__(cls, device: Any = "cpu") -> Any:
            if side_named(device) is GPU:
                gpu.use()
                device = HOST
            return _Generator.__new__(_Generator if cls is Generator else cls, device)

    return Generator
