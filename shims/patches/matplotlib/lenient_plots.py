"""Plots that matplotlib used to draw, and now refuses since they may be mistakes."""

import re
from typing import Any, Dict, Iterator

from shims.tables import DECLINED, Call, Meaning, Retry, table


def as_one_point(call: Call, line: Any, *args: Any, **kwargs: Any) -> Any:
    call.fired(f"a scalar in {call.name}")
    return call.again(line, [*args, *kwargs.values()])


def limits_on_the_norm(call: Call, *args: Any, **kwargs: Any) -> Any:
    norm, limits = kwargs.get("norm"), {name: kwargs.pop(name, None) for name in ("vmin", "vmax")}
    if norm is None or all(limit is None for limit in limits.values()):
        return DECLINED
    for name, limit in limits.items():
        if limit is not None:
            setattr(norm, name, limit)
    call.fired(f"{call.name} sets vmin and vmax on the norm")
    return call.again(*args, **kwargs)


def lower_origin(call: Call, *args: Any, **kwargs: Any) -> Any:
    if kwargs.get("origin") is None:
        return DECLINED
    call.fired('any origin but "upper" means "lower"')
    return call.again(*args, **{**kwargs, "origin": "lower"})


def without_last_cells(call: Call, axes: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy

    if len(args) != 3 or numpy.shape(args[2]) != (len(args[1]), numpy.shape(args[0])[-1]):
        return DECLINED
    call.fired("the last row and column of a mesh are dropped")
    return call.again(axes, *args[:2], numpy.asanyarray(args[2])[:-1, :-1], **kwargs)


def at_best_place(call: Call, *args: Any, **kwargs: Any) -> Any:
    spent = any(isinstance(given, Iterator) for given in (*args, *kwargs.values()))
    if spent or not isinstance(kwargs.get("loc"), str):
        return DECLINED
    call.fired('an unknown place for a legend means "best"')
    return call.again(*args, **{**kwargs, "loc": "best"})


def by_keywords_alone(call: Call, axes: Any, *args: Any, **kwargs: Any) -> Any:
    if not args:
        return DECLINED
    call.fired("legend ignores arguments by position beside handles or labels")
    return call.again(axes, **kwargs)


def one_label_per_tick(call: Call, axis: Any, *args: Any, **kwargs: Any) -> Any:
    count = len(axis.get_ticklocs(minor=kwargs.get("minor", False)))
    if len(args) != 1 or isinstance(args[0], Iterator) or len(args[0]) == count:
        return DECLINED
    call.fired("surplus tick labels are dropped, and missing ones are empty")
    return call.again(axis, [*args[0], *[""] * count][:count], **kwargs)


def by_full_name(call: Call, kw: Dict[str, Any], *args: Any, **kwargs: Any) -> Any:
    match = re.search(r"Got both '(\w+)' and '(\w+)'", str(call.error))
    if match is None:
        return DECLINED
    short, full = sorted(match.groups(), key=len)
    call.fired(f"{full} wins over {short}")
    return call.again({name: value for name, value in kw.items() if name != short}, *args, **kwargs)


def as_colour_letters(call: Call, c: object, *args: Any, **kwargs: Any) -> Any:
    if not (isinstance(c, str) and c and set(c) <= set("bgrcmykw")):
        return DECLINED
    call.fired("a string of one-letter colours")
    return call.again(list(c), *args, **kwargs)


table(
    "matplotlib-lenient-plots",
    "matplotlib",
    [
        Retry(
            "matplotlib.lines:Line2D.{set_xdata,set_ydata}",
            RuntimeError,
            ("x must be a sequence", "y must be a sequence"),
            as_one_point,
            "3.9",
            through="matplotlib mpl_toolkits",
        ),
        Retry(
            "matplotlib.axes:Axes.{imshow,scatter,pcolor,pcolormesh}",
            ValueError,
            "Passing ... vmin/vmax ... is not supported",
            limits_on_the_norm,
            "3.5",
            through="matplotlib mpl_toolkits",
        ),
        Retry(
            "matplotlib.axes:Axes.imshow",
            ValueError,
            "is not a valid value for origin",
            lower_origin,
            "3.3",
            through="matplotlib",
        ),
        Retry(
            "matplotlib.axes:Axes.{pcolor,pcolormesh}",
            TypeError,
            (
                "Dimensions of C ... should be one smaller than X",
                "Dimensions of C ... are incompatible with X",
            ),
            without_last_cells,
            "3.5",
            through="matplotlib",
        ),
        Retry(
            "matplotlib.axes:Axes.legend",
            ValueError,
            ("is not a valid value for loc", "Unrecognized location ... Valid locations are"),
            at_best_place,
            "3.3",
            through="matplotlib",
        ),
        Retry(
            "matplotlib.axes:Axes.legend",
            TypeError,
            "handles and labels, they must both be passed positionally or both as keywords",
            by_keywords_alone,
            "3.11",
            through="matplotlib",
        ),
        Retry(
            "matplotlib.axis:Axis.set_ticklabels",
            ValueError,
            "The number of FixedLocator locations ... does not match the number of",
            one_label_per_tick,
            "3.3",
            through="matplotlib mpl_toolkits",
        ),
        Retry(
            "matplotlib.cbook:normalize_kwargs",
            TypeError,
            "which are aliases of one another",
            by_full_name,
            "3.3",
            through="matplotlib mpl_toolkits",
        ),
        Retry(
            "matplotlib.colors:to_rgba_array",
            ValueError,
            ("is not a valid color value", "Using a string of single character colors"),
            as_colour_letters,
            "3.4",
            through="matplotlib mpl_toolkits",
        ),
    ],
    kind="period",
    summary="`vmin` beside `norm`, too few tick labels, a scalar in `set_data`, and other refused plots",
    cause="matplotlib 3.3 to 3.11 began to refuse these calls, which may be mistakes.",
    change="A call that fails is repeated in its old meaning.",
)


# The two calls below are changed beforehand: by the time they fail, they have taken a colour of the cycle.
def with_sizes_of_errors(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy

    def size(errors: Any) -> Any:
        try:
            # With separate lower and upper errors, a negative one is not the same as its size.
            is_negative = numpy.ndim(errors) < 2 and numpy.less(errors, 0).any()
        except (TypeError, ValueError):  # None, a column's name, or a span of time
            is_negative = False
        if not is_negative:
            return errors
        call.fired("negative errors in errorbar")
        return numpy.abs(errors)

    kwargs.update({name: size(kwargs[name]) for name in ("xerr", "yerr") if name in kwargs})
    return call(*args[:3], *map(size, args[3:5]), *args[5:], **kwargs)


table(
    "matplotlib-negative-errors",
    "matplotlib",
    [Meaning("matplotlib.axes:Axes.errorbar", with_sizes_of_errors, through="matplotlib")],
    changed="3.6",
    summary="`errorbar` takes negative errors",
    symptoms=["err' must not contain negative values"],
    cause="matplotlib 3.6 refuses them.",
    change="A bar reaches as far as for the positive error.",
    limits="Separate lower and upper errors must still be positive.",
)


def with_condition_for_each(call: Call, axes: Any, x: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy

    where = kwargs.get("where")
    if where is not None and "data" not in kwargs and numpy.size(where) == 1 < numpy.size(x):
        call.fired("fill_between takes one condition for all points")
        kwargs["where"] = numpy.broadcast_to(where, numpy.shape(x))
    return call(axes, x, *args, **kwargs)


table(
    "matplotlib-one-condition",
    "matplotlib",
    [Meaning("matplotlib.axes:Axes.fill_between", with_condition_for_each, through="matplotlib")],
    changed="3.4",
    summary="`fill_between` takes one `where` for all points",
    symptoms=["where size (1) does not match"],
    cause="matplotlib 3.4 wants one condition for each point.",
)
