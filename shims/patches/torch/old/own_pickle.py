"""The `pickle_module` for a file that this process saved: it rebuilds objects of any class.

A saved object may itself have come from elsewhere, so a call that does more than rebuild one is still refused.
"""

import enum
import os
import sys
from typing import Any

from shims.support.plain_data import NotPlainData, python2

_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
# The standard modules whose classes only hold data, and the standard functions that pickle itself relies on.
_DATA_MODULES = (
    "argparse array builtins collections datetime decimal fractions functools itertools operator pathlib random "
    "types uuid zoneinfo"
).split()
_REBUILDERS = (
    "_codecs.encode _operator.getitem array._array_reconstructor builtins.getattr builtins.iter "
    "copyreg._reconstructor copyreg.__newobj__ copyreg.__newobj_ex__ logging.getLogger re._compile"
).split()


class Unpickler(python2.Unpickler):
    def load_reduce(self) -> None:
        function = self.stack[-2]
        module = getattr(function, "__module__", None) or type(getattr(function, "__self__", None)).__module__
        name = f"{module}.{getattr(function, '__name__', type(function).__name__)}"
        if name not in _REBUILDERS and not _rebuilds(function, module.split(".")[0]):
            raise NotPlainData(name)
        super().load_reduce()


def _rebuilds(function: Any, package: str) -> bool:
    file = getattr(sys.modules.get(package), "__file__", None) or ""
    if "-packages" + os.sep in file:
        return True
    is_standard = file.startswith(_STANDARD_LIBRARY) or package in sys.builtin_module_names
    if is_standard and package != "__main__":
        return isinstance(function, type) and (package in _DATA_MODULES or issubclass(function, enum.Enum))
    return isinstance(function, type) or package == "torch"


def load(file: Any, **options: Any) -> Any:
    return Unpickler(file, **options).load()
