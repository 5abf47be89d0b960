from typing import Any

from shims.tables import Argument, Call, table


def keep_the_counts(call: Call, *args: Any, _normalize: bool, **kwargs: Any) -> Any:
    fraction = call(*args, **kwargs)
    if not _normalize and len(args) == 3 and type(args[1]) is type(args[2]) is int:
        fraction._numerator, fraction._denominator = args[1:]
    return fraction


table(
    "python-fraction-normalize",
    "python",
    [
        Argument(
            "fractions:Fraction.__new__",
            "_normalize",
            "3.12",
            adapt=keep_the_counts,
            public="fractions.Fraction",
        )
    ],
    changed="3.12",
    summary="`Fraction(n, d, _normalize=False)`",
    cause="Python 3.12 removed this private keyword, with which BLEU scorers keep their counts.",
    change="The fraction keeps the numerator and denominator that it is given. This needs a period, since "
    "the constructor is hot.",
)
