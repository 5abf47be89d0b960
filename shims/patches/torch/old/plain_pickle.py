"""A `pickle_module` for `torch.load` that builds what torch's safe mode does, plain data, and no more.

torch's own list of allowed names is global, so adding to it would also loosen `weights_only=True`.
"""

import fractions
import os
import re
import sys
import tarfile
import types
from typing import Any, List, Set

import torch
from torch import _weights_only_unpickler

from shims.support.plain_data import NotPlainData, PlainUnpickler, UnknownName

_BLOCKED = ("sys", "os", "posix", "nt")
_NO_STORAGE = "an outside object other than a tensor's storage"
_CALLBACKS = ("pytorch_lightning.callbacks.", "lightning.pytorch.callbacks.")
# The methods that the states of CyclicLR and OneCycleLR have held.
_SCHEDULER_METHODS = (
    "_annealing_cos _annealing_linear _triangular_scale_fn _triangular2_scale_fn _exp_range_scale_fn".split()
)


def is_tar_of_plain_files(path: str) -> bool:
    """torch unpacks the members of such a checkpoint, so a link or a device among them could do harm."""
    try:
        with tarfile.open(path, "r:") as archive:
            return all(member.isfile() and member.size <= os.path.getsize(path) for member in archive)
    except (OSError, ValueError, tarfile.TarError):
        return False


def module_for(size: int) -> Any:
    """For a file of this many bytes."""

    class Unpickler(_Unpickler):
        file_bytes = size

    module: Any = types.ModuleType(__name__)
    module.Unpickler, module.load = Unpickler, lambda file, **options: Unpickler(file, **options).load()
    return module


class _Unpickler(PlainUnpickler):
    names = {
        **PlainUnpickler.names,
        "builtins": PlainUnpickler.names["builtins"] + " range Ellipsis",
        "datetime": "date datetime time timedelta timezone",
        "decimal": "Decimal",
        "fractions": "Fraction",
        "pathlib": "Path PosixPath PurePosixPath PureWindowsPath WindowsPath",
        "torch.torch_version": "TorchVersion",
        "types": "SimpleNamespace",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._allowed = dict(_weights_only_unpickler._get_user_allowed_globals())
        self._users_own = list(self._allowed.values())
        self._allowed.update(_weights_only_unpickler._get_allowed_globals())
        self._only_named: List[object] = []
        self._storages: Set[object] = set()

    def find_other(self, module: str, name: str) -> Any:
        if (module, name) == ("torch._tensor", "_rebuild_from_type_v2"):
            return self._tensor_with_attributes
        if module not in _BLOCKED and f"{module}.{name}" in self._allowed:
            return self._allowed[f"{module}.{name}"]
        if (module, name) == ("builtins", "getattr"):
            return _scheduler_method
        found = getattr(sys.modules.get(module), "__dict__", {}).get(name)
        if module.startswith(_CALLBACKS) and (found is None or isinstance(found, type)):
            self._only_named.append(found)
            return found or name
        if _is_optimizer_or_scheduler(found):
            return found
        return super().find_other(module, name)

    def is_own(self, target: object) -> bool:
        return _is_optimizer_or_scheduler(type(target)) or any(type(target) is own for own in self._users_own)

    def check_call(self, function: Any, args: Any) -> None:
        super().check_call(function, args)
        if any(function is named for named in self._only_named) or (
            args and _is_optimizer_or_scheduler(function)
        ):
            raise NotPlainData(f"a call of {getattr(function, '__name__', function)}")
        if function is fractions.Fraction and not all(map(_is_part_of_a_fraction, args)):
            raise NotPlainData("a fraction that is not two whole numbers")  # "1e999999999" would take hours

    def load_build(self) -> None:
        target = self.stack[-2]
        if type(target) is torch.Tensor:
            target.set_(*self.stack.pop())
        elif type(target) is torch.nn.Parameter:
            target.__setstate__(self.stack.pop())
        else:
            super().load_build()

    def load_binpersid(self) -> None:
        reference = self.stack[-1]
        if type(reference) in (int, str):  # in the tar format, the key of a tensor that was read before
            return super().load_binpersid()
        if type(reference) is not tuple or reference[:1] not in (("storage",), (b"storage",)):
            raise NotPlainData(_NO_STORAGE)
        kind, key, _, count = reference[1:5]
        if type(count) is not int or count < 0:
            raise NotPlainData("a storage of a malformed size")
        if key not in self._storages:
            self._storages.add(key)
            self.claim(count * getattr(getattr(kind, "dtype", None), "itemsize", 1))
        super().load_binpersid()

    def load_persid(self) -> None:
        raise NotPlainData(_NO_STORAGE)

    def _tensor_with_attributes(self, build: Any, cls: Any, arguments: Any, state: Any) -> Any:
        """torch's function sets the state of whatever `build` returns, which would get around `load_build`."""
        self.check_call(build, arguments)
        tensor = build(*arguments)
        if not (isinstance(tensor, torch.Tensor) and isinstance(cls, type) and issubclass(cls, torch.Tensor)):
            raise NotPlainData(f"a change to the state of a {type(tensor).__name__}")
        return torch._tensor._rebuild_from_type_v2(lambda: tensor, cls, (), state)


def _is_optimizer_or_scheduler(kind: Any) -> bool:
    """Only torch's own. A scheduler's state may hold another scheduler, and through it the optimizer."""
    if not (isinstance(kind, type) and kind.__module__.startswith("torch.optim.")):
        return False
    schedulers = torch.optim.lr_scheduler
    return issubclass(kind, (torch.optim.Optimizer, schedulers.LRScheduler, schedulers.ReduceLROnPlateau))


def _scheduler_method(owner: Any, name: str) -> Any:
    """Stands for `getattr`, with which a method is pickled."""
    if name not in _SCHEDULER_METHODS or not _is_optimizer_or_scheduler(
        owner if isinstance(owner, type) else type(owner)
    ):
        raise UnknownName("builtins.getattr")
    return getattr(owner, name)


def _is_part_of_a_fraction(value: object) -> bool:
    return type(value) is int or (type(value) is str and bool(re.fullmatch(r"-?\d+(/\d+)?", value)))
