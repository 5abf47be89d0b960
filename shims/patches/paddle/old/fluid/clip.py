import warnings
from typing import Any, Callable, List, Optional, Tuple

from paddle.base import framework
from paddle.nn.clip import ErrorClipByValue, error_clip_callback  # noqa: F401

from . import layers
from ._operators import Tensor, constant
from ._updates import rows_of, updating

Pairs = List[Tuple[Tensor, Tensor]]
Chooser = Optional[Callable[[Tensor], bool]]


class GradientClipBase:
    def __init__(self, need_clip: Chooser = None) -> None:
        self._need_clip_func = need_clip

    def _applies_to(self, parameter: Tensor) -> bool:
        chosen = self._need_clip_func is None or self._need_clip_func(parameter)
        return bool(chosen and getattr(parameter, "need_clip", True))

    def _clipper(self, pairs: Pairs) -> Callable[[Tensor], Tensor]:
        raise NotImplementedError

    def __call__(self, params_grads: Pairs) -> Pairs:
        pairs = [pair for pair in params_grads if pair[1] is not None]
        chosen = [pair for pair in pairs if self._applies_to(pair[0])]
        if not chosen:
            return pairs
        with updating(*chosen[0]):
            clipped = self._clipper(chosen)
            results = {parameter.name: clipped(gradient) for parameter, gradient in chosen}
        return [(parameter, results.get(parameter.name, gradient)) for parameter, gradient in pairs]


class GradientClipByValue(GradientClipBase):
    def __init__(self, max: float, min: Optional[float] = None, need_clip: Chooser = None) -> None:
        super().__init__(need_clip)
        self.max, self.min = float(max), float(-max if min is None else min)

    def _clipper(self, pairs: Pairs) -> Callable[[Tensor], Tensor]:
        return lambda gradient: layers.clip(gradient, self.min, self.max)


class GradientClipByNorm(GradientClipBase):
    def __init__(self, clip_norm: float, need_clip: Chooser = None) -> None:
        super().__init__(need_clip)
        self.clip_norm = float(clip_norm)

    def _clipper(self, pairs: Pairs) -> Callable[[Tensor], Tensor]:
        return lambda gradient: layers.clip_by_norm(gradient, self.clip_norm)


class GradientClipByGlobalNorm(GradientClipBase):
    def __init__(
        self, clip_norm: float, group_name: str = "default_group", need_clip: Chooser = None
    ) -> None:
        super().__init__(need_clip)
        self.clip_norm, self.group_name = float(clip_norm), group_name

    def _clipper(self, pairs: Pairs) -> Callable[[Tensor], Tensor]:
        squares = [layers.reduce_sum(layers.square(rows_of(gradient))) for _, gradient in pairs]
        norm = layers.sqrt(layers.sums(squares))
        limit = constant(self.clip_norm, norm.dtype)
        factor = layers.elementwise_div(limit, layers.elementwise_max(limit, norm))
        return lambda gradient: layers.elementwise_mul(gradient, factor)


def set_gradient_clip(clip: GradientClipBase, param_list: Any = None, program: Any = None) -> None:
    block = (program or framework.default_main_program()).global_block()
    if any(op._is_optimize_op() and "Grad" in op.input_names for op in block.ops):
        warnings.warn("set_gradient_clip has no effect after minimize", stacklevel=2)
    for parameter in block.all_parameters() if param_list is None else param_list:
        (block.var(parameter) if isinstance(parameter, str) else parameter).gradient_clip_attr = clip


def append_gradient_clip_ops(param_grads: Pairs) -> Pairs:
    """As in 1.8, nothing is clipped unless every parameter has a clipper, and the last one's serves all."""
    clips = [
        getattr(one, "gradient_clip_attr", None) for one, gradient in param_grads if gradient is not None
    ]
    if not clips or clips[-1] is None or None in clips:
        return param_grads
    return clips[-1](param_grads)
