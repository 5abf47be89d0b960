"""Changing a piece of a split tensor in place."""

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.patches.torch._builtins import wrap_builtin
from shims.patches.torch._operators import float_dtypes, intercept
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-split-outputs",
    "1.9",
    versions=">=1.7",
    silent=False,
    symptoms=["This view is the output of a function that returns multiple views"],
    cause="Between torch 1.5 and 1.9, autograd came to refuse in-place changes to the results of `chunk`, "
    "`split` and `unbind`, and to the rows of a loop over a tensor.",
    change="For old code, those pieces are ordinary views, like slices.",
)
def split_outputs(torch: "Any", edits: "Edits") -> None:
    """The results of `chunk`, `split` and `unbind` can be changed in place."""
    # Before 2.1 Python can neither read nor change how a view was made.
    autograd = torch._C._autograd if edits.release >= (2, 1) else None

    @hidden_from_warnings
    def split(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        pieces = stock(*args, **kwargs)
        if type(pieces) is tuple and pieces and is_guarded(pieces[0]):
            if called_by_old_code("torch._tensor", "torch.tensor", "torch.functional"):
                edits.fired("the pieces of a tensor may be changed in place")
                pieces = tuple(ordinary_view(args[0] if args else kwargs["input"], piece) for piece in pieces)
        return pieces

    def ordinary_view(whole: "Any", piece: "Any") -> "Any":
        if autograd is None:
            return whole.as_strided(piece.size(), piece.stride(), piece.storage_offset())
        view = piece[...]  # the only output of its own node
        autograd._set_creation_meta(view, autograd.CreationMeta.DEFAULT)
        return view

    def is_guarded(piece: "Any") -> bool:
        if type(piece) is not torch.Tensor or piece.grad_fn is None or piece._base is None:
            return False
        if autograd is None:
            return True
        return bool(autograd._get_creation_meta(piece) == autograd.CreationMeta.MULTI_OUTPUT_NODE)

    for name in ("chunk", "split", "unbind"):
        intercept(name, float_dtypes(torch), split, edits)
    for name in ("chunk", "unbind"):  # torch.split calls the method
        wrap_builtin(torch, name, split, edits)
