"""Loose arguments that matplotlib 3.0 let through, and helpers that add-on packages imported."""

import matplotlib
import matplotlib.pyplot as plt
import numpy
from matplotlib import collections, dates, font_manager, mlab, patches, rcsetup


def _axes():
    plt.close("all")
    return plt.subplots(figsize=(1, 1))[1]


def rotation_as_text():
    _axes()
    return plt.xticks([1], ["a"], rotation="45")[1][0].get_rotation()


def axes_options():
    axes = _axes()
    axes.axis("equal")
    axes.axis("normal")
    note = axes.annotate("d", (0, 0), (1, 1), arrowprops={"frac": 0.1})
    axes.set_xticks([1])
    (label,) = axes.set_xticklabels(["e"], {"fontsize": 3})
    return axes.get_aspect(), note.get_text(), label.get_fontsize()


def whisker_range():
    return _axes().boxplot([[1, 2, 3, 4, 50]], whis="range")["caps"][1].get_ydata()


def figures_by_position():
    _, (left, right) = plt.subplots(1, 2, True)
    left.set_xlim(2, 5)
    figure = plt.figure(None, (1, 1), 50, "r")
    grid = figure.subplots(1, 1, False, False, False)
    bare = matplotlib.figure.Figure((1, 1), 50, "b")
    return right.get_xlim(), figure.get_facecolor(), grid.shape, bare.get_facecolor()


def artists_by_position():
    return (
        matplotlib.text.Text(0, 0, "a", "r", "top").get_va(),
        len(patches.CirclePolygon((0, 0), 1, 5).get_path()),
        len(collections.PolyCollection([numpy.eye(3, 2)], None, False).get_paths()[0]),
        type(patches.FancyArrowPatch((0, 0), (1, 1), None, "->").get_arrowstyle()).__name__,
    )


def boxes_by_position():
    from matplotlib import image, legend, offsetbox

    axes = _axes()
    return (
        legend.Legend(axes, [], [], 3)._loc,
        patches.Arrow(0, 0, 1, 0, 4).get_verts().max(),
        patches.ConnectionPatch((0, 0), (1, 1), "data", "data", axes).axesA is axes,
        collections.RegularPolyCollection(3, 0.5).get_rotation(),
        image.AxesImage(axes, "jet").get_cmap().name,
        offsetbox.OffsetImage(numpy.eye(2), 0.5).get_zoom(),
        offsetbox.AnchoredOffsetbox(1, 0.7).pad,
        offsetbox.TextArea("a", minimumdescent=False).get_text(),
        offsetbox.AnchoredText("a", 1, 0.9).pad,
    )


def grid_of_floats():
    return matplotlib.gridspec.GridSpec(numpy.ceil(1.5), 3).get_geometry()


def colorbars():
    bar = matplotlib.colorbar.ColorbarBase(_axes(), plt.get_cmap("jet")._resample(4), plt.Normalize(0, 2))
    bar.set_ticks([1], update_ticks=True)
    bar.set_ticklabels(["one"], update_ticks=True)
    bar.ax.figure.canvas.draw()
    bar.patch.set_facecolor("r")
    return bar.cmap.N, bar.vmax, bar.ax.get_yticklabels()[0].get_text(), bar.patch.get_facecolor()


def toolkits():
    from mpl_toolkits.axes_grid import ImageGrid
    from mpl_toolkits.axes_grid.inset_locator import InsetPosition

    axes = _axes()
    place = InsetPosition(axes, [0.1, 0.2, 0.3, 0.4])(None, None).bounds
    ImageGrid(axes.figure, 111, (1, 2), add_all=False)
    return place, len(axes.figure.axes), len(ImageGrid(axes.figure, 111, (1, 2), add_all=True).axes_all)


def what_exporters_read():
    from matplotlib.backends.backend_pgf import common_texification

    axes = _axes()
    axes.grid(True, axis="x")
    (line,) = axes.plot([1], "--")
    text = common_texification(r"a_b 5% $x^2$ \$ \_ $\mathdefault{10}$")
    return axes.xaxis._gridOnMajor, axes.yaxis._gridOnMinor, line._us_dashOffset, line._us_dashSeq, text


def docstring_decorators():
    from matplotlib import docstring

    def source():
        """One
        two"""

    return docstring.Appender("three", " ")(docstring.copy_dedent(source)(lambda: None)).__doc__.split()


def broken_bars():
    bars = collections.BrokenBarHCollection.span_where(numpy.arange(5), 1, 3, [True, True, False, True, True])
    return [path.vertices[:5] for path in bars.get_paths()]


def number_helpers():
    ranges = mlab.frange(3), mlab.frange(1, 2, 0.25, closed=0), mlab.frange(0, 1, npts=3)
    day = dates.num2date(dates.strpdate2num("%d.%m.%Y")("2.3.2019")).isoformat()
    return ranges, mlab.prctile([1, 2, 7], 80), mlab.movavg([1, 2, 6], 2), day


def files_and_settings():
    from matplotlib._png import read_png

    plt.imsave("dot.png", numpy.full((1, 1, 3), 51, "uint8"))
    fonts = font_manager.createFontList([font_manager.findfont("DejaVu Serif"), "dot.png"])
    place = rcsetup.validate_legend_loc("Upper Right")
    assert "lines.color" not in matplotlib._all_deprecated
    return read_png("dot.png"), [font.name for font in fonts], place, plt.style.core.STYLE_EXTENSION
