from shims.patches.sklearn.constructor_orders import CONSTRUCTORS
from shims.patches.sklearn.function_orders import FUNCTIONS
from shims.tables import Positional, table

table(
    "sklearn-positional-arguments",
    "sklearn",
    [
        *[
            Positional(f"sklearn.{module}:{name}.__init__", order, "1.0")
            for module, orders in CONSTRUCTORS.items()
            for names, order in orders.items()
            for name in names.split()
        ],
        *[
            # Scorers and tables of distances hold the metrics themselves.
            Positional(f"sklearn.{module}:{name}", order, "1.0", in_place=module.startswith("metrics"))
            for module, orders in FUNCTIONS.items()
            for names, order in orders.items()
            for name in names.split()
        ],
    ],
    summary="Arguments by position, as in `KFold(5, True)`",
    symptoms=["_param_validation.py ... too many positional arguments"],
    cause="scikit-learn 1.0 made nearly all optional arguments keyword-only.",
    change="A call that fails for that reason is repeated with keywords, by the old order.",
    limits="Only the leading arguments are known, and none past a place where the old releases disagree.",
)
