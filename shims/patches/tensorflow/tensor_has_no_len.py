"""Tensors had no `__len__`, and code told a tensor from a list by that."""

import sys
from typing import Any

import shims
from shims.tables import Edits, asking_frame, called_by_old_code

# The homes of Tensor.__getattr__, which looks a second time.
_LOOKING_AGAIN = ("tensorflow.python.framework.tensor", "tensorflow.python.framework.ops")


@shims.patch(
    "tf-tensor-has-no-len",
    framework="tensorflow",
    versions=">=2.13",
    changed="1.15",
    symptoms=["len is not well defined for a symbolic Tensor"],
    cause='Graph tensors gained a `__len__` that only raises, so `hasattr(x, "__len__")` takes them for lists.',
    change="Old code that asks for `__len__` by name is told that a graph tensor has none.",
)
def tensor_has_no_len(tensorflow: Any, edits: Edits) -> None:
    """`hasattr(tensor, "__len__")` is false for graph tensors."""
    original = tensorflow.Tensor.__len__

    class Length:
        def __get__(self, tensor: Any, owner: type) -> Any:
            if tensor is not None and _old_code_asks_by_name():
                edits.fired("a graph tensor has no __len__")
                raise AttributeError(f"{owner.__name__!r} object has no attribute '__len__'")
            return original.__get__(tensor, owner)

    edits.set(sys.modules["tensorflow.python.framework.ops"].SymbolicTensor, "__len__", Length())


def _old_code_asks_by_name() -> bool:
    """True for `hasattr(x, "__len__")`, and not for `len(x)`, which must keep its own error."""
    import dis

    frame = asking_frame(*_LOOKING_AGAIN)
    if frame is None or "__len__" not in frame.f_code.co_consts:
        return False
    steps = [step for step in dis.get_instructions(frame.f_code) if step.offset <= frame.f_lasti]
    loads = [step.argval for step in steps if step.opname.startswith("LOAD_")]
    return loads[-1:] == ["__len__"] and called_by_old_code(*_LOOKING_AGAIN)
