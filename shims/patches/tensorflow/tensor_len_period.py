"""Tensors had no `__len__`, and code told a tensor from a list by that."""

import sys

import shims
from shims.core import callers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@shims.patch(
    "tf-tensor-has-no-len",
    framework="tensorflow",
    versions=">=2.13",
    kind="period",
    changed="1.15",
    date="2019-10-16",
    symptoms=["len is not well defined for a symbolic Tensor"],
    cause='Graph tensors gained a `__len__` that only raises, so `hasattr(x, "__len__")` takes them for lists.',
    change="Old code that asks for `__len__` by name is told that a graph tensor has none.",
)
def tensor_has_no_len(tensorflow: "Any", edits: "Edits") -> None:
    """`hasattr(tensor, "__len__")` is false for graph tensors."""
    stock = tensorflow.Tensor.__len__

    class Length:
        def __get__(self, tensor: "Any", owner: type) -> "Any":
            if tensor is not None and _old_code_asks_by_name():
                edits.fired("a graph tensor has no __len__")
                raise AttributeError(f"{owner.__name__!r} object has no attribute '__len__'")
            return stock.__get__(tensor, owner)

    edits.set(sys.modules["tensorflow.python.framework.ops"].SymbolicTensor, "__len__", Length())


def _old_code_asks_by_name() -> bool:
    """True for `hasattr(x, "__len__")`, and not for `len(x)`, which must keep its own error."""
    import dis

    frame = callers.asking_frame()
    while frame is not None and (
        frame.f_code.co_name == "__getattr__" or callers.origin(frame)[0] == callers.CARRIER
    ):
        frame = frame.f_back  # Tensor.__getattr__ looks a second time
    if frame is None or "__len__" not in frame.f_code.co_consts:
        return False
    steps = [step for step in dis.get_instructions(frame.f_code) if step.offset <= frame.f_lasti]
    loads = [step.argval for step in steps if step.opname.startswith("LOAD_")]
    return loads[-1:] == ["__len__"] and callers.is_old_package(callers.origin(frame)[1])
