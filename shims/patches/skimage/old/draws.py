"""scikit-image now takes only a `Generator`. These draw as the `RandomState` that it took before 0.19."""

from typing import Any

import numpy as np


class OldDraws(np.random.Generator):
    def __init__(self, seed: Any) -> None:
        """`seed` is a number, a RandomState, or None for NumPy's global one."""
        super().__init__(np.random.PCG64(0))
        is_ready = isinstance(seed, np.random.RandomState)
        self.source: Any = seed if is_ready else np.random if seed is None else np.random.RandomState(seed)
        self.uniform_draws = 0
        for name in {"choice", "gamma", "normal", "permutation", "poisson", "standard_normal"} - set(
            vars(type(self))
        ):
            setattr(self, name, getattr(self.source, name))

    def __deepcopy__(self, memo: Any) -> "OldDraws":
        return self

    def integers(self, *args: Any) -> Any:
        return self.source.randint(*args)

    def random(self, *args: Any) -> Any:
        self.uniform_draws += 1
        return self.source.random_sample(*args)


class DrawsWithReplacement(OldDraws):
    """Before 0.16 `ransac` drew with replacement, and not one trial ahead."""

    def choice(self, count: int, size: int, replace: bool) -> Any:
        self._state = self.source.get_state()
        return self.source.randint(0, count, size)

    def take_back_last_draw(self) -> None:
        self.source.set_state(self._state)
