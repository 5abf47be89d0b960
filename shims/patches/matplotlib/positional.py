from shims.tables import Positional, table

table(
    "matplotlib-positional",
    "matplotlib",
    [
        Positional("matplotlib:use", "_ warn force", "3.3"),
        Positional("matplotlib.pyplot:show", "block", "3.3"),
        Positional("matplotlib.figure:Figure.tight_layout", "renderer pad h_pad w_pad rect", "3.4"),
        Positional("matplotlib.pyplot:tight_layout", "pad h_pad w_pad rect", "3.5"),
        Positional(
            "matplotlib.pyplot:subplots matplotlib.figure:Figure.subplots",
            "_ _ sharex sharey squeeze subplot_kw gridspec_kw",
            "3.5",
        ),
        Positional("matplotlib.colorbar:Colorbar.__init__", "_ cmap norm", "3.5"),
        Positional(
            "matplotlib.collections:LineCollection.__init__",
            "_ linewidths colors antialiaseds linestyles",
            "3.6",
        ),
        Positional(
            "matplotlib.axes:Axes.stem matplotlib.pyplot:stem", "_ _ linefmt markerfmt basefmt", "3.7"
        ),
        Positional("matplotlib.pyplot:figure", "_ _ _ facecolor edgecolor frameon", "3.8"),
        Positional("matplotlib.figure:Figure.__init__", "_ _ facecolor edgecolor linewidth frameon", "3.8"),
        Positional(
            "matplotlib.lines:Line2D.__init__",
            "_ _ linewidth linestyle color marker markersize markeredgewidth markeredgecolor markerfacecolor",
            "3.8",
        ),
        Positional(
            "matplotlib.text:Text.__init__",
            "_ _ _ color verticalalignment horizontalalignment multialignment fontproperties rotation",
            "3.8",
        ),
        Positional("matplotlib.legend:Legend.__init__", "_ _ _ loc numpoints markerscale", "3.8"),
        Positional("matplotlib.image:AxesImage.__init__", "_ cmap norm interpolation origin extent", "3.8"),
        Positional("matplotlib.collections:PatchCollection.__init__", "_ match_original", "3.8"),
        Positional("matplotlib.collections:PolyCollection.__init__", "_ _ closed", "3.8"),
        Positional("matplotlib.collections:RegularPolyCollection.__init__", "_ rotation sizes", "3.8"),
        Positional("matplotlib.patches:{Rectangle,Ellipse}.__init__", "_ _ _ angle", "3.8"),
        Positional("matplotlib.patches:Polygon.__init__", "_ closed", "3.8"),
        Positional("matplotlib.patches:Arc.__init__", "_ _ _ angle theta1 theta2", "3.8"),
        Positional("matplotlib.patches:{Wedge,Arrow}.__init__", "_ _ _ _ width", "3.8"),
        Positional("matplotlib.patches:RegularPolygon.__init__", "_ _ radius orientation", "3.8"),
        Positional("matplotlib.patches:CirclePolygon.__init__", "_ _ resolution", "3.8"),
        Positional(
            "matplotlib.patches:FancyArrow.__init__",
            "_ _ _ _ width length_includes_head head_width head_length shape overhang head_starts_at_zero",
            "3.8",
        ),
        Positional("matplotlib.patches:FancyArrowPatch.__init__", "_ _ path arrowstyle", "3.8"),
        Positional("matplotlib.patches:ConnectionPatch.__init__", "_ _ _ _ axesA axesB arrowstyle", "3.8"),
        Positional(
            "matplotlib.offsetbox:OffsetImage.__init__", "_ zoom cmap norm interpolation origin", "3.8"
        ),
        Positional(
            "matplotlib.offsetbox:AnchoredOffsetbox.__init__", "_ pad borderpad child prop frameon", "3.8"
        ),
        Positional("matplotlib.offsetbox:AnchoredText.__init__", "_ _ pad borderpad prop", "3.8"),
    ],
    summary="Arguments by position, such as the angle of an `Ellipse`, that are now keyword-only",
    cause="matplotlib 3.3 to 3.8 made them keyword-only.",
    change="A call that fails is repeated with its arguments named in their old order.",
)
