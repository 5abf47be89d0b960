from typing import Any

from shims.patches.paddle.fluid_api import current_edits

from .. import layers


class AutoMixedPrecisionLists:
    def __init__(
        self, custom_white_list: Any = None, custom_black_list: Any = None, custom_black_varnames: Any = None
    ) -> None:
        self.white_list, self.black_list = set(custom_white_list or ()), set(custom_black_list or ())


def decorate(optimizer: Any, *args: Any, **kwargs: Any) -> Any:
    """The optimizer itself: full precision is what mixed precision approximates."""
    current_edits().tell("fluid's mixed precision is gone, so training runs in full precision")
    scaling = layers.create_global_var([1], 1.0, "float32", True)
    optimizer.get_loss_scaling = lambda: scaling
    return optimizer
