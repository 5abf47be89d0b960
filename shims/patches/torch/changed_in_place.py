"""Results that old code changes in place, where autograd now objects.

Both patches act before the change, so they learn only afterwards whether an error was averted.
"""

import atexit
import collections
from typing import Any, Deque

import shims
from shims.patches.torch.tensors import is_plain, on_tensor_with_gradient
from shims.support.torch_compilers import keep_scriptable
from shims.tables import Call, Edits, Meaning

_MAX_REMEMBERED = 1000


class _Results:
    """Logs `detail` at the first backward pass before which one of the results was changed in place."""

    def __init__(self, detail: str) -> None:
        self.detail = detail
        # Each alias shares the version counter of a result, and none of its memory.
        self.aliases: Deque[Any] = collections.deque(maxlen=_MAX_REMEMBERED)

    def start(self, torch: Any, edits: Edits) -> None:
        def make_grads(original: Any, *args: Any, **kwargs: Any) -> Any:
            self.look()
            return original(*args, **kwargs)

        self.edits, self.has_fired, self.nothing = edits, False, torch.empty(0, device="cpu")
        self.aliases.clear()
        edits.wrap(torch.autograd, "_make_grads", make_grads, in_place=True)
        keep_scriptable(torch, edits)

    def remember(self, result: Any) -> None:
        if self.has_fired:
            return
        alias = result.detach()
        try:
            alias.data = self.nothing
        except RuntimeError:  # inside vmap, where a change cannot be seen
            return
        self.aliases.append((alias, alias._version))

    def look(self) -> None:
        try:
            while True:
                alias, version = self.aliases.pop()
                if alias._version != version and not self.has_fired:
                    self.has_fired = True
                    self.edits.fired(self.detail)
        except IndexError:  # not tested beforehand, since another thread may take the last one
            return


_relu_outputs = _Results("the output of relu is changed in place")
_pieces = _Results("a piece of a tensor is changed in place")


def _keeping_the_input(call: Call, input: Any) -> Any:
    import torch

    if not is_plain(input):
        return call(input)
    output = torch.threshold(input, 0, 0)  # the same values, and it keeps its input
    if output.requires_grad:
        _relu_outputs.remember(output)
    return output


@shims.patch(
    "torch-relu-output",
    "torch",
    # F.relu calls torch.relu, so code that replaces that function, as guided backpropagation does, still wins.
    rows=[Meaning("torch:relu torch:Tensor.relu", _keeping_the_input, "torch.nn", on_tensor_with_gradient)],
    changed="1.10",
    scan_rows=False,
    symptoms=["which is output 0 of ReluBackward0, is at version 1"],
    cause="The backward pass read the input of `relu`. Since torch 1.10 it reads the output, so "
    "`out = relu(x); out += y` fails.",
    change="For old code, `relu` keeps its input for the backward pass.",
    limits="The log shows the first backward pass that needed it.",
    reference="https://github.com/facebookresearch/3detr/issues/12",
)
def relu_output(torch: Any, edits: Edits) -> None:
    """The output of `relu` may be changed in place."""
    _relu_outputs.start(torch, edits)


def _as_ordinary_views(call: Call, *args: Any, **kwargs: Any) -> Any:
    import torch

    pieces = call(*args, **kwargs)
    if not (type(pieces) is tuple and pieces and is_plain(pieces[0]) and pieces[0].grad_fn is not None):
        return pieces
    whole, autograd = (
        args[0] if args else kwargs["input"],
        torch._C._autograd if call.release >= (2, 1) else None,
    )
    if autograd is None:  # Python can neither read nor change how a view was made
        views = tuple(whole.as_strided(each.size(), each.stride(), each.storage_offset()) for each in pieces)
    elif autograd._get_creation_meta(pieces[0]) == autograd.CreationMeta.MULTI_OUTPUT_NODE:
        views = tuple(piece[...] for piece in pieces)  # each the only output of its own node
        for view in views:
            autograd._set_creation_meta(view, autograd.CreationMeta.DEFAULT)
    else:
        return pieces
    if not views[0]._base.is_leaf:  # a weight changes with each step, and its pieces never in place
        _pieces.remember(views[0])
    return views


@shims.patch(
    "torch-split-outputs",
    "torch",
    ">=1.7",
    rows=[
        Meaning(
            "torch:{chunk,unbind} torch:Tensor.{chunk,split,unbind}",  # torch.split calls the method
            _as_ordinary_views,
            "torch._tensor torch.tensor torch.functional",
            on_tensor_with_gradient,
        )
    ],
    changed="1.9",
    scan_rows=False,
    symptoms=["This view is the output of a function that returns multiple views"],
    cause="Between torch 1.5 and 1.9, autograd came to refuse in-place changes to the results of `chunk`, "
    "`split` and `unbind`, and to the rows of a loop over a tensor.",
    change="For old code, those pieces are ordinary views, like slices.",
    limits="The log shows the first such change, at the backward pass after it or at the end of the run.",
)
def split_outputs(torch: Any, edits: Edits) -> None:
    """The results of `chunk`, `split` and `unbind` can be changed in place."""
    _pieces.start(torch, edits)
    atexit.register(_pieces.look)
    edits.on_undo(lambda: atexit.unregister(_pieces.look))
