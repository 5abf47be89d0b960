from shims.tables import Name, table


def gcd(a: float, b: float) -> float:
    """Unlike `math.gcd` it takes floats and fractions, and its result has the sign of `b`."""
    while b:
        a, b = b, a % b
    return a


table(
    "python-fractions-gcd",
    "python",
    [Name("fractions:gcd", gcd, "3.9")],
    summary="`fractions.gcd`",
    cause="Python 3.9 removed it in favour of `math.gcd`, which differs for negative numbers.",
)
