"""torch's Adam cannot leave out the bias correction, and counts steps by parameter where apex counts by group."""

from typing import Any, Dict, Tuple

import torch


class _Adaptive(torch.optim.Optimizer):
    def __init__(
        self, params: Any, amsgrad: bool, adam_w_mode: bool, set_grad_none: bool, **defaults: Any
    ) -> None:
        if amsgrad:
            raise RuntimeError(f"{type(self).__name__} has no AMSGrad variant")
        super().__init__(params, defaults)
        self.adam_w_mode, self.set_grad_none = adam_w_mode, set_grad_none

    def zero_grad(self) -> None:
        for group in self.param_groups:
            for parameter in group["params"]:
                if parameter.grad is not None:
                    parameter.grad = None if self.set_grad_none else torch.zeros_like(parameter.grad)

    def step(self, closure: Any = None) -> Any:
        loss = None if closure is None else closure()
        with torch.no_grad():
            divisor = self._gradient_divisor()
            for group in self.param_groups:
                group["step"] = group.get("step", 0) + 1
                for parameter in group["params"]:
                    if parameter.grad is not None:
                        update = self._update(group, parameter, parameter.grad / divisor)
                        parameter.sub_(update * self._rate(group, parameter, update))
        return loss

    def _update(self, group: Dict[str, Any], parameter: Any, gradient: Any) -> Any:
        state, (beta1, beta2), decay = (
            self.state[parameter],
            group["betas"],
            parameter * group["weight_decay"],
        )
        if not state:
            state.update(exp_avg=torch.zeros_like(parameter), exp_avg_sq=torch.zeros_like(parameter))
        if not self.adam_w_mode:
            gradient = gradient + decay
        mean = (
            state["exp_avg"]
            .mul_(beta1)
            .add_(gradient * (1 - beta1 if group.get("grad_averaging", True) else 1))
        )
        square = state["exp_avg_sq"].mul_(beta2).add_(gradient * gradient * (1 - beta2))
        if group["bias_correction"]:
            mean, square = mean / (1 - beta1 ** group["step"]), square / (1 - beta2 ** group["step"])
        update = mean / (square.sqrt() + group["eps"])
        return update + decay if self.adam_w_mode else update

    def _gradient_divisor(self) -> Any:
        return 1

    def _rate(self, group: Dict[str, Any], parameter: Any, update: Any) -> Any:
        return group["lr"]


class FusedAdam(_Adaptive):
    def __init__(
        self,
        params: Any,
        lr: float = 1e-3,
        bias_correction: bool = True,
        betas: Tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        adam_w_mode: bool = True,
        weight_decay: float = 0.0,
        amsgrad: bool = False,
        set_grad_none: bool = True,
    ) -> None:
        defaults = {"lr": lr, "bias_correction": bias_correction, "betas": betas, "eps": eps}
        super().__init__(params, amsgrad, adam_w_mode, set_grad_none, weight_decay=weight_decay, **defaults)


class FusedLAMB(_Adaptive):
    """Adam on gradients that are clipped together, with each tensor's step scaled to its norm."""

    def __init__(
        self,
        params: Any,
        lr: float = 1e-3,
        bias_correction: bool = True,
        betas: Tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-6,
        weight_decay: float = 0.01,
        amsgrad: bool = False,
        adam_w_mode: bool = True,
        grad_averaging: bool = True,
        set_grad_none: bool = True,
        max_grad_norm: float = 1.0,
        use_nvlamb: bool = False,
    ) -> None:
        defaults = {"lr": lr, "bias_correction": bias_correction, "betas": betas, "eps": eps}
        defaults.update(weight_decay=weight_decay, grad_averaging=grad_averaging, max_grad_norm=max_grad_norm)
        super().__init__(params, amsgrad, adam_w_mode, set_grad_none, **defaults)
        self.use_nvlamb = use_nvlamb

    def _gradient_divisor(self) -> Any:
        gradients = [
            each.grad for group in self.param_groups for each in group["params"] if each.grad is not None
        ]
        norm = sum(gradient.float().pow(2).sum() for gradient in gradients) ** 0.5
        return norm / self.defaults["max_grad_norm"] if norm > self.defaults["max_grad_norm"] else 1

    def _rate(self, group: Dict[str, Any], parameter: Any, update: Any) -> Any:
        size, step = parameter.norm(), update.norm()
        is_scaled = (self.use_nvlamb or group["weight_decay"]) and size and step
        return group["lr"] * size / step if is_scaled else group["lr"]


class FusedSGD(torch.optim.SGD):
    def __init__(
        self,
        params: Any,
        lr: float,
        momentum: float = 0,
        dampening: float = 0,
        weight_decay: float = 0,
        nesterov: bool = False,
        wd_after_momentum: bool = False,
        materialize_master_grads: bool = True,
        set_grad_none: bool = False,
    ) -> None:
        if wd_after_momentum:
            raise NotImplementedError("FusedSGD with wd_after_momentum needs apex itself")
        super().__init__(params, lr, momentum, dampening, weight_decay, nesterov)
        self.set_grad_none = set_grad_none

    zero_grad = _Adaptive.zero_grad
