"""Removed options of the calls that draw."""

import re
from typing import Any, Callable, Dict

from shims.tables import DECLINED, Call, Edits, Retry, table

COLOUR_KEYWORDS = ("edgecolors", "edgecolor", "facecolors", "facecolor", "color", "c")


def in_lower_case(call: Call, artist: Any, props: Dict[str, Any], *args: Any) -> Any:
    unknown = [name for name in props if not hasattr(artist, "set_" + name)]
    names = {name: name.lower() for name in unknown if hasattr(artist, "set_" + name.lower())}
    if not names:
        return DECLINED
    call.fired(f"{', '.join(names)} in lower case")
    return call.again(artist, {names.get(name, name): value for name, value in props.items()}, *args)


def as_draw_style(call: Call, *args: Any, **kwargs: Any) -> Any:
    match = re.fullmatch(r"(steps(?:-pre|-mid|-post)?)(.*)", str(kwargs.get("linestyle")))
    if match is None:
        return DECLINED
    call.fired("steps as a line style")
    return call.again(*args, **{**kwargs, "drawstyle": match[1], "linestyle": match[2] or "-"})


def no_colour(call: Call, c: str, *args: Any, **kwargs: Any) -> Any:
    if not isinstance(c, str) or c:
        return DECLINED
    call.fired('the colour "" means none')
    return call.again("none", *args, **kwargs)


def points_without_colour(call: Call, *args: Any, **kwargs: Any) -> Any:
    empty = [name for name in COLOUR_KEYWORDS if isinstance(kwargs.get(name), str) and not kwargs[name]]
    if not empty:
        return DECLINED
    call.fired('the colour "" means none')
    return call.again(*args, **{**kwargs, **dict.fromkeys(empty, "none")})


def as_box(call: Call, axes: Any, adjustable: str, *args: Any, **kwargs: Any) -> Any:
    call.fired('"box-forced" is now "box"')
    return call.again(axes, "box", *args, **kwargs)


def as_auto(call: Call, axes: Any, option: str, **kwargs: Any) -> Any:
    call.fired('axis("normal") is now "auto"')
    return call.again(axes, "auto", **kwargs)


def without_fraction(call: Call, *args: Any, **kwargs: Any) -> Any:
    arrow = dict(kwargs.pop("arrowprops", None) or {})
    if arrow.pop("frac", None) is None:
        return DECLINED
    call.fired("the frac of an arrow is ignored")
    return call.again(*args, arrowprops=arrow, **kwargs)


def whole_range(call: Call, *args: Any, **kwargs: Any) -> Any:
    if str(kwargs.get("whis")) != "range":
        return DECLINED
    call.fired('boxplot(whis="range")')
    return call.again(*args, **{**kwargs, "whis": (0, 100)})


def angle_as_number(call: Call, text: Any, s: object) -> Any:
    if not re.fullmatch(r"[-+]?\d+\.?\d*", str(s)):
        return DECLINED
    call.fired("an angle as text")
    return call.again(text, float(str(s)))


def font_as_keywords(call: Call, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 3 or not isinstance(args[2], dict):
        return DECLINED
    call.fired("the fontdict of tick labels by position")
    return call.again(*args[:2], **{**args[2], **kwargs})


def minor_by_position(matplotlib: object, edits: Edits) -> None:
    """Not a retry: by the time that the call fails, it has set the major ticks."""

    def set_ticks(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        is_old = len(args) == 3 and isinstance(args[2], bool) and not kwargs
        if not (is_old and edits.serves(TypeError, "3.5", "matplotlib", "mpl_toolkits")):
            return original(*args, **kwargs)
        edits.fired("set_ticks takes minor by position", "3.5")
        return original(*args[:2], minor=args[2])

    if edits.release >= (3, 5):
        edits.on_import("matplotlib.axis", lambda axis, edits: edits.wrap(axis.Axis, "set_ticks", set_ticks))


table(
    "matplotlib-plots",
    "matplotlib",
    [
        Retry(
            "matplotlib.artist:Artist.update",
            AttributeError,
            "object has no property",
            in_lower_case,
            "3.5",
            through="matplotlib mpl_toolkits",
            versions="<3.6",
        ),
        Retry(
            "matplotlib.artist:Artist._update_props",
            AttributeError,
            "",  # it is worded like that for any unknown keyword
            in_lower_case,
            "3.6",
            through="matplotlib mpl_toolkits",
            public="matplotlib.artist.Artist.set",
        ),
        # Not `plot`, which would take the next colour of the cycle if it were repeated.
        Retry(
            "matplotlib.lines:Line2D.__init__",
            ValueError,
            "'steps ... is not a valid value for ls",
            as_draw_style,
            "3.3",
            through="matplotlib mpl_toolkits",
        ),
        Retry(
            "matplotlib.colors:to_rgba_array",
            ValueError,
            ("'' is not a valid color value", "Using a string of single character colors"),
            no_colour,
            "3.4",
            through="matplotlib mpl_toolkits",
        ),
        Retry(
            "matplotlib.axes:Axes.scatter",
            ValueError,
            ("'c' argument must be a color, a sequence of colors", "'color' kwarg must be a"),
            points_without_colour,
            "3.4",
            through="matplotlib mpl_toolkits",
        ),
        Retry(
            "matplotlib.axes:Axes.set_adjustable",
            ValueError,
            "'box-forced' is not a valid value for adjustable",
            as_box,
            "3.1",
            through="matplotlib mpl_toolkits",
        ),
        Retry(
            "matplotlib.axes:Axes.axis",
            ValueError,
            ("Unrecognized string 'normal' to axis", "Unrecognized string normal to axis"),
            as_auto,
            "3.3",
            through="matplotlib",
        ),
        Retry(
            "matplotlib.axes:Axes.annotate",
            AttributeError,
            "FancyArrowPatch.set() got an unexpected keyword argument 'frac'",
            without_fraction,
            "3.10",
            through="matplotlib",
        ),
        Retry(
            "matplotlib.axes:Axes.boxplot",
            ValueError,
            "whis must be a float or list of percentiles",
            whole_range,
            "3.4",
            through="matplotlib",
        ),
        Retry(
            "matplotlib.text:Text.set_rotation",
            ValueError,
            "rotation must be 'vertical', 'horizontal' or a number",
            angle_as_number,
            "3.6",
            through="matplotlib mpl_toolkits",
        ),
        *(
            Retry(
                "matplotlib.axis:Axis." + method,
                TypeError,
                "set_ticklabels() takes 2 positional arguments but 3 were given",
                font_as_keywords,
                "3.5",
                through="matplotlib mpl_toolkits",
                versions=versions,
            )
            for method, versions in (("set_ticklabels", ""), ("_set_ticklabels", "<3.7"))
        ),
    ],
    function=minor_by_position,
    summary='`LineWidth=`, `ls="steps"`, the colour "", `rotation="45"` and other removed options',
    symptoms=["labels=True must be a sequence", "labels=False must be a sequence"],
    cause="matplotlib 3.1 to 3.10 removed them.",
    change="A call that fails is repeated in its old meaning.",
)
