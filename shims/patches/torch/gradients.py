"""What `backward` takes, and what clipping and zeroing the gradients give."""

from typing import Any

from shims.patches.torch.tensors import Args, Kwargs, is_tensor
from shims.support.torch_compilers import guard
from shims.tables import DECLINED, Call, Meaning, Retry, table


def _as_float(call: Call, *args: Any, **kwargs: Any) -> float:
    norm = call(*args, **kwargs)
    call.fired("the gradient's norm is a float")
    return float(norm)


table(
    "torch-clip-grad-result",
    "torch",
    [Meaning("torch.nn.utils:{clip_grad_norm_,clip_grad_norm}", _as_float)],
    changed="1.5",
    summary="`clip_grad_norm_` returns a float.",
    cause="The norm was a Python float until torch 1.5, and old code logs it or hands it to NumPy.",
    change="Old code gets a float.",
)


def _with_fitted_shapes(call: Call, outputs: Any, gradients: Any, *args: Any, **kwargs: Any) -> Any:
    def fitted(output: Any, gradient: Any) -> Any:
        are_single = is_tensor(gradient) and is_tensor(output) and output.numel() == gradient.numel() == 1
        return gradient.reshape(output.shape) if are_single and output.shape != gradient.shape else gradient

    reshaped = (*map(fitted, outputs, gradients), *gradients[len(outputs) :])
    if all(new is old for new, old in zip(reshaped, gradients)):
        return DECLINED
    call.fired("a gradient of one element takes its output's shape")
    return call(outputs, reshaped, *args, **kwargs)


table(
    "torch-scalar-gradient",
    "torch",
    [
        Retry(
            "torch.autograd:_make_grads",
            RuntimeError,
            "Mismatch in shape",
            _with_fitted_shapes,
            removed="1.3",
            through="torch.autograd torch._tensor torch.tensor",
            in_place=True,
        )
    ],
    changed="1.3",
    summary="`loss.backward(torch.FloatTensor([1]))` works for a scalar loss.",
    symptoms=[
        "Mismatch in shape: grad_output[0] has a shape of torch.Size([1]) and output[0] has a shape of"
        " torch.Size([])"
    ],
    cause="Wasserstein GANs call `loss.backward(one)` with `one = FloatTensor([1])`. torch 1.3 began to "
    "insist that the shapes match.",
    change="For old code, a gradient of one element takes the shape of an output of one element.",
)


def _has_no_argument(args: Args, kwargs: Kwargs) -> bool:
    return len(args) == 1 and not kwargs


def _zero_module(call: Call, module: Any) -> Any:
    if any(weight.grad is not None for weight in module.parameters()):
        call.fired("zero_grad(set_to_none=False)")
    return call(module, False)


def _zero_optimizer(call: Call, optimizer: Any) -> Any:
    import torch

    found = [weight.grad for group in optimizer.param_groups for weight in group["params"]]
    gradients = [gradient for gradient in found if gradient is not None]
    if not gradients:
        return None
    call.fired("zero_grad(set_to_none=False)")
    for gradient in gradients:
        if gradient.requires_grad or gradient.is_sparse:
            return call(optimizer, False)
    torch._foreach_zero_(gradients)  # one call for all, which makes up for the zeroing itself
    return None


table(
    "torch-zero-grad",
    "torch",
    [
        Meaning("torch.nn:Module.zero_grad", _zero_module, when=_has_no_argument),
        Meaning("torch.optim:Optimizer.zero_grad", _zero_optimizer, when=_has_no_argument),
    ],
    changed="2.0",
    function=guard,
    scan_rows=False,
    summary="`zero_grad()` fills gradients with zeros.",
    symptoms=["zero_grad ... .grad ... 'NoneType' object has no attribute"],
    cause="torch 2.0 sets gradients to None instead of zero. An optimizer then skips a parameter that got "
    "no gradient, where momentum and weight decay used to move it.",
    change="Old code that does not pass `set_to_none` gets False.",
    apis=["torch.optim.Optimizer.zero_grad(!set_to_none)", "torch.nn.Module.zero_grad(!set_to_none)"],
)


def _detached(call: Call, tensor: Any, *args: Any, **kwargs: Any) -> Any:
    if tensor.dim():
        return DECLINED
    call.fired("a scalar that needs a gradient is converted for NumPy")
    return call(tensor.detach(), *args, **kwargs)


table(
    "torch-losses-to-numpy",
    "torch",
    [Retry("torch:Tensor.__array__", RuntimeError, "requires grad", _detached, "1.8", "numpy matplotlib")],
    changed="1.8",
    summary="NumPy takes a list of scalar tensors that need gradients.",
    cause="NumPy used to keep a list of scalar tensors as objects, so `np.mean(losses)` and `plt.plot(losses)` "
    "worked although they need gradients. It now converts each one, which torch refuses.",
    change="A scalar tensor that needs a gradient converts to its value.",
    limits="The array holds numbers, not tensors, so no gradient flows through it.",
)
