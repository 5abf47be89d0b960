import math
from typing import Any

import shims
from shims.tables import Edits


@shims.patch(
    "scipy-legendre-slopes",
    "scipy",
    "==1.14.*",
    cause="That release scales the values for a negative order, and leaves their derivatives unscaled.",
    change="The derivatives are scaled too, as in the releases before and after it.",
    before="lpmn(-2, 3, 0.4)[1][1, 1]  # -0.546",
    after="lpmn(-2, 3, 0.4)[1][1, 1]  # -0.218",
    reference="`lpmn` in `scipy/special/_basic.py` of SciPy 1.13 and 1.14",
    apis=["scipy.special.lpmn"],
)
def legendre_slopes(scipy: Any, edits: Edits) -> None:
    """`lpmn` gives the right derivatives for a negative order."""

    def lpmn(original: Any, m: Any, n: Any, z: Any) -> Any:
        import numpy as np

        values, slopes = original(m, n, z)
        if m < 0:
            edits.fired("the derivatives of lpmn for a negative order")
            slopes = original(-m, n, z)[1]
            for order, degree in np.ndindex(slopes.shape[:2]):
                if order <= degree:
                    sign = np.where(np.abs(z) < 1, (-1) ** order, 1)
                    slopes[order, degree] *= sign * (
                        math.factorial(degree - order) / math.factorial(degree + order)
                    )
        return values, slopes

    edits.on_import("scipy.special", lambda special, edits: edits.wrap(special, "lpmn", lpmn))
