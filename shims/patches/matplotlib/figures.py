"""Removed ways to set up or save a figure."""

import numbers
import os
import re
from typing import Any, Callable

from shims.tables import DECLINED, Argument, Call, Retry, table

JPEG_OPTIONS = "quality optimize progressive"
REMOVED_RC_PARAMETERS = """
    animation.avconv_args animation.avconv_path animation.html_args axes.hold backend.qt4 backend.qt5
    datapath examples.directory keymap.all_axes mathtext.fallback_to_cm pgf.debug savefig.frameon
    savefig.jpeg_quality text.dvipnghack text.latex.preview text.latex.unicode verbose.fileo verbose.level
""".split()
BAD_POSITION = (
    "Single argument to subplot must be a three-digit integer",
    "Number of ... must be a positive integer",
    "num must be ... 1 <= num <=",
)


def axes_with_projection(call: Call, *args: Any, **kwargs: Any) -> Any:
    """The current axes if they have this projection, else new ones."""
    figure = args[0] if args else call.owner.gcf()
    wanted = kwargs.get("projection") or ("polar" if kwargs.get("polar") else "rectilinear")
    call.fired("gca with keywords")
    if figure.axes and figure.gca().name == wanted:
        return figure.gca()
    return figure.add_subplot(**kwargs)


def pass_to_pillow(call: Call, figure: Any, fname: Any, **kwargs: Any) -> Any:
    from matplotlib import rcParams

    options = {name: kwargs.pop(name) for name in JPEG_OPTIONS.split() if name in kwargs}
    suffix = os.path.splitext(fname)[1][1:] if isinstance(fname, (str, os.PathLike)) else ""
    if (kwargs.get("format") or suffix or rcParams["savefig.format"]).lower() in ("jpg", "jpeg"):
        kwargs["pil_kwargs"] = {**options, **(kwargs.get("pil_kwargs") or {})}
    return call(figure, fname, **kwargs)


def without_unknown_keyword(call: Call, *args: Any, **kwargs: Any) -> Any:
    match = re.search(r"unexpected keyword argument '(\w+)'", str(call.error))
    if match is None or match[1] not in kwargs:
        return DECLINED
    del kwargs[match[1]]
    call.fired(f"savefig ignores {match[1]}")
    return call.again(*args, **kwargs)


def whole(number: Any) -> Any:
    is_whole = (
        number.isdigit() if isinstance(number, str) else isinstance(number, numbers.Real) and not number % 1
    )
    return int(number) if is_whole else number


def truncated(number: Any) -> Any:
    return int(float(number)) if isinstance(number, numbers.Real) else whole(number)


def subplot_position(convert: Callable[[Any], Any]) -> Callable[..., Any]:
    def retry(call: Call, figure: Any, position: Any) -> Any:
        converted = tuple(map(convert, position))
        if list(map(type, converted)) == list(map(type, position)):
            return DECLINED
        call.fired("floats or text as the position of a subplot")
        return call.again(figure, converted)

    return retry


def position_as_text(call: Call, figure: Any, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 1 or not (isinstance(args[0], str) and args[0].isdigit()):
        return DECLINED
    call.fired("text as the position of a subplot")
    return call.again(figure, int(args[0]), **kwargs)


def grid_of_floats(call: Call, grid: Any, nrows: Any, ncols: Any, *args: Any, **kwargs: Any) -> Any:
    size = nrows, ncols
    if not any(isinstance(count, float) for count in size) or any(count % 1 for count in size):
        return DECLINED
    call.fired("floats as the size of a grid")
    return call.again(grid, *map(int, size), *args, **kwargs)


def renamed_styles(call: Call, style: Any) -> Any:
    def renamed(name: Any) -> Any:
        new = name.replace("seaborn", "seaborn-v0_8", 1) if isinstance(name, str) else None
        return new if new in call.owner.library else name

    styles = list(style) if isinstance(style, (list, tuple)) else [style]
    if list(map(renamed, styles)) == styles:
        return DECLINED
    call.fired("the seaborn styles are now called seaborn-v0_8")
    return call.again(list(map(renamed, styles)))


def ignore_removed_parameter(call: Call, parameters: Any, key: str, value: object) -> Any:
    if key not in REMOVED_RC_PARAMETERS:
        return DECLINED
    call.fired(f"the rc parameter {key} no longer exists, and is ignored")
    return None


def ignore_removed_in_group(call: Call, group: Any, **kwargs: Any) -> Any:
    kept = {name: value for name, value in kwargs.items() if f"{group}.{name}" not in REMOVED_RC_PARAMETERS}
    if len(kept) == len(kwargs):
        return DECLINED
    call.fired(f"rc parameters of {group} that no longer exist are ignored")
    return call.again(group, **kept)


def preamble_as_text(call: Call, parameters: Any, key: str, value: Any) -> Any:
    if not isinstance(value, (list, tuple)):
        return DECLINED
    call.fired(f"a list as {key}")
    return call.again(parameters, key, "\n".join(value))


table(
    "matplotlib-figures",
    "matplotlib",
    [
        Retry(
            "matplotlib.figure:Figure.gca matplotlib.pyplot:gca",
            TypeError,
            "gca() got an unexpected keyword argument",
            axes_with_projection,
            "3.6",
        ),
        Argument("matplotlib.figure:Figure.savefig", JPEG_OPTIONS, "3.6", adapt=pass_to_pillow),
        Argument("matplotlib.figure:Figure.savefig", "frameon", "3.6"),
        Retry(
            "matplotlib.figure:Figure.savefig",
            TypeError,
            "got an unexpected keyword argument 'papertype'",
            without_unknown_keyword,
            "3.6",
            through="matplotlib",
        ),
        Retry(
            "matplotlib.gridspec:SubplotSpec._from_subplot_args",
            ValueError,
            BAD_POSITION,
            subplot_position(whole),
            "3.5",
            through="matplotlib mpl_toolkits",
            public="matplotlib.pyplot.subplot",
        ),
        Retry(
            "matplotlib.figure:Figure.add_subplot",
            TypeError,
            "from_bounds() missing 1 required positional argument: 'height'",
            position_as_text,
            "3.7",
            through="matplotlib",
        ),
        Retry(
            "matplotlib.gridspec:GridSpecBase.__init__",
            ValueError,
            "Number of ... must be a positive integer",
            grid_of_floats,
            "3.3",
            through="matplotlib",
        ),
        Retry(
            "matplotlib.style:use", OSError, "'seaborn ... style", renamed_styles, "3.8", through="matplotlib"
        ),
        Retry(
            "matplotlib:RcParams.__setitem__",
            KeyError,
            tuple(f"{key} ... is not a valid" for key in REMOVED_RC_PARAMETERS),
            ignore_removed_parameter,
            "3.3",
            through="matplotlib",
        ),
        Retry(
            "matplotlib:rc",
            KeyError,
            tuple(f'Unrecognized key "{key}"' for key in REMOVED_RC_PARAMETERS),
            ignore_removed_in_group,
            "3.3",
            through="matplotlib",
        ),
        Retry(
            "matplotlib:RcParams.__setitem__",
            ValueError,
            ("Key text.latex.preamble: Could not convert", "Key pgf.preamble: Could not convert"),
            preamble_as_text,
            "3.5",
            through="matplotlib",
        ),
    ],
    summary='`gca(projection=)`, `subplot("211")`, the seaborn styles, and old options of `savefig` and rcParams',
    cause="matplotlib 3.3 to 3.8 removed them.",
    change="A call that fails is repeated in its old meaning.",
    apis=["matplotlib.pyplot.gca(projection=)", "matplotlib.figure.Figure.gca(projection=)"],
)


def beside_current_axes(call: Call, figure: Any, *args: Any, **kwargs: Any) -> Any:
    call.fired("a colorbar takes its space from the current axes")
    return call.again(figure, *args, **{**kwargs, "ax": figure.gca()})


def replace_colormap(call: Call, *args: Any, **kwargs: Any) -> None:
    from .old.colormaps import register_cmap

    call.fired("register_cmap replaces a colormap of that name")
    register_cmap(*args, **kwargs)


table(
    "matplotlib-lenient-figures",
    "matplotlib",
    [
        Retry(
            "matplotlib.figure:Figure.colorbar",
            ValueError,
            "Unable to determine Axes to steal space for Colorbar",
            beside_current_axes,
            "3.8",
            through="matplotlib",
        ),
        Retry(
            "matplotlib.figure:Figure.savefig",
            TypeError,
            "print_ ... got an unexpected keyword argument",
            without_unknown_keyword,
            "3.7",
            through="matplotlib",
        ),
        # In 3.6 the error does not name the writer. In 3.5 there is none, and the options are ignored.
        Retry(
            "matplotlib.figure:Figure.savefig",
            TypeError,
            "",
            without_unknown_keyword,
            "3.6",
            through="matplotlib",
            versions="<3.7",
        ),
        Argument(
            "matplotlib.figure:Figure.savefig", JPEG_OPTIONS, "3.5", adapt=pass_to_pillow, versions="<3.6"
        ),
        Retry(
            "matplotlib.gridspec:SubplotSpec._from_subplot_args",
            ValueError,
            BAD_POSITION,
            subplot_position(truncated),
            "3.5",
            through="matplotlib mpl_toolkits",
            public="matplotlib.pyplot.subplot",
        ),
        Retry(
            "matplotlib.cm:register_cmap",
            ValueError,
            ("Trying to re-register the builtin cmap", "A colormap named ... is already registered"),
            replace_colormap,
            "3.4",
            versions="<3.9",
        ),
    ],
    kind="period",
    summary="A colorbar without axes, stray keywords in `savefig`, and fractions as the position of a subplot",
    cause="matplotlib 3.4 to 3.8 began to refuse these calls, which may be mistakes.",
    change="A call that fails is repeated in its old meaning.",
)
