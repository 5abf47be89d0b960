"""Targets that losses used to accept, or to pass over."""

import math
from typing import Any

from shims.patches.torch.tensors import argument, is_on_cpu, is_plain, is_tensor, may_hold
from shims.support.torch_compilers import guard
from shims.tables import DECLINED, Call, Meaning, Retry, table

_FUNCTIONAL = "torch.nn.functional"


def _is_known_to_be_a_number(loss: Any) -> bool:
    try:
        return is_on_cpu(loss) and not math.isnan(loss.item())
    except RuntimeError:  # inside vmap, there is no single value
        return False


def _zero_if_all_are_ignored(call: Call, *args: Any, **kwargs: Any) -> Any:
    import torch

    loss = call(*args, **kwargs)
    if not is_plain(loss) or loss.dim() or _is_known_to_be_a_number(loss):
        return loss
    target, ignored = argument(args, kwargs, 1, "target"), argument(args, kwargs, 4, "ignore_index")
    if target.is_floating_point() or not target.numel():
        return loss
    all_ignored = torch.eq(target, -100 if ignored is None else ignored).all()
    if may_hold(all_ignored):
        call.fired("the mean loss is 0 if all targets are ignored")
    return loss.masked_fill(all_ignored, 0)


table(
    "torch-ignored-targets",
    "torch",
    [Meaning(_FUNCTIONAL + ":{cross_entropy,nll_loss}", _zero_if_all_are_ignored, "torch.nn", in_place=True)],
    changed="1.11",
    function=guard,
    scan_rows=False,
    summary="A batch whose targets are all ignored has a loss of 0.",
    cause="The mean over no targets was 0. Since torch 1.11 it is NaN, which spreads to the total loss.",
    change="For old code, `cross_entropy` and `nll_loss` give 0 when every target is `ignore_index`.",
    apis=[f"{_FUNCTIONAL}.cross_entropy(ignore_index=)", f"{_FUNCTIONAL}.nll_loss(ignore_index=)"],
    reference="https://github.com/pytorch/pytorch/issues/70348",
)


def _positive_targets(call: Call, input: Any, target: Any, *args: Any, **kwargs: Any) -> Any:
    import torch

    if is_tensor(target) and not argument(args, kwargs, 3, "log_target"):
        # A target of zero adds nothing today either, but its gradient is not finite.
        skipped = torch.le(target, 0) if target.requires_grad else torch.lt(target, 0)
        if may_hold(skipped):
            call.fired("kl_div skips targets that are not positive")
            target = target.masked_fill(skipped, 0)
    return call(input, target, *args, **kwargs)


table(
    "torch-kl-div-targets",
    "torch",
    [Meaning(f"{_FUNCTIONAL}:kl_div", _positive_targets, "torch.nn", in_place=True)],
    changed="1.13",
    function=guard,
    summary="`kl_div` skips targets that are not positive.",
    cause="A negative target, such as a logit passed by mistake, added nothing to the loss. It now gives NaN.",
    change="For old code it adds nothing.",
    apis=[f"{_FUNCTIONAL}.kl_div", "torch.nn.KLDivLoss"],
)


def _binary(call: Call, input: Any, target: Any, *args: Any, **kwargs: Any) -> Any:
    if input.numel() != target.numel():
        return DECLINED
    call.fired("binary_cross_entropy with a target of another shape")
    loss = call.again(input.reshape(target.shape), target, *args, **kwargs)
    return loss.reshape(input.shape) if loss.dim() else loss


def _ranking(call: Call, input1: Any, input2: Any, target: Any, *args: Any, **kwargs: Any) -> Any:
    import torch

    call.fired("margin_ranking_loss with a target of another shape")
    return call(*torch.broadcast_tensors(input1, input2, target), *args, **kwargs)


def _cosine(call: Call, input1: Any, input2: Any, target: Any, *args: Any, **kwargs: Any) -> Any:
    import torch

    if input1.dim() != 2:
        return DECLINED
    call.fired("cosine_embedding_loss with a target of another shape")
    rows, targets = torch.broadcast_tensors(torch.arange(len(input1), device=target.device), target)
    pairs = input1[rows.flatten()], input2.expand_as(input1)[rows.flatten()]
    loss = call(*pairs, targets.flatten(), *args, **kwargs)
    return loss.reshape(targets.shape) if loss.dim() else loss


table(
    "torch-loss-shapes",
    "torch",
    [
        Retry(f"{_FUNCTIONAL}:{name}", error, text, function, removed, "torch.nn", in_place=True)
        for name, error, text, function, removed in [
            (
                "binary_cross_entropy",
                ValueError,
                "different to the input size ... is deprecated",
                _binary,
                "1.7",
            ),
            ("cosine_embedding_loss", RuntimeError, "1D target tensor expected", _cosine, "1.9"),
            ("margin_ranking_loss", RuntimeError, "All input tensors should have same dim", _ranking, "1.11"),
        ]
    ],
    kind="period",
    summary="`BCELoss` takes a target of shape (n,) for an input of (n, 1), and ranking losses broadcast.",
    cause="Between torch 1.7 and 1.11 these losses began to insist on matching shapes.",
    change="For old code, `binary_cross_entropy` takes any target with the input's number of elements, and "
    "`margin_ranking_loss` and `cosine_embedding_loss` broadcast theirs.",
)
