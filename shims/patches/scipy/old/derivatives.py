"""Central differences, from `scipy.misc`."""

from fractions import Fraction
from functools import lru_cache
from math import factorial
from typing import Any, Tuple

import numpy as np


@lru_cache(maxsize=64)
def _weights(points: int, degree: int) -> Tuple[float, ...]:
    """Each weight is a derivative at 0 of a Lagrange polynomial. Fractions keep it exact."""
    if points <= degree or points % 2 == 0:
        raise ValueError(f"derivative {degree} needs an odd number of points above {degree}, not {points}")
    nodes = range(-(points // 2), points // 2 + 1)
    weights = []
    for node in nodes:
        coefficients = [Fraction(1)]
        for other in set(nodes) - {node}:
            pairs = zip([Fraction(0), *coefficients], [*coefficients, Fraction(0)])
            coefficients = [(lower - other * same) / (node - other) for lower, same in pairs]
        weights.append(float(coefficients[degree] * factorial(degree)))
    return tuple(weights)


def central_diff_weights(Np: int, ndiv: int = 1) -> Any:
    return np.array(_weights(Np, ndiv))


def derivative(func: Any, x0: Any, dx: Any = 1.0, n: int = 1, args: Any = (), order: int = 3) -> Any:
    weights = central_diff_weights(order, n)
    total = sum(weight * func(x0 + (step - order // 2) * dx, *args) for step, weight in enumerate(weights))
    return total / np.asarray(dx) ** n
