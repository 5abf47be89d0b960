from shims.tables import DECLINED, Call, Retry, table


def of_a_whole_float(call: Call, n: float) -> object:
    if not hasattr(n, "is_integer"):
        return DECLINED
    call.fired("math.factorial of a float")
    if not n.is_integer():
        raise ValueError("factorial() only accepts integral values")
    return call(int(n))


table(
    "python-factorial-float",
    "python",
    [Retry("math:factorial", TypeError, "", of_a_whole_float, "3.10")],
    changed="3.10",
    summary="`math.factorial` takes whole numbers that are floats",
    symptoms=["factorial ... object cannot be interpreted as an integer"],
    cause="Python 3.10 accepts only integers, and formulas such as `(n - m) / 2` give floats.",
    change="A whole float is converted. This needs a period, since a wrapper costs more than the function.",
    apis=["math.factorial"],
)
