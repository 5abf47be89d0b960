"""matplotlib calls of 2019 that fail today."""

import io

import matplotlib
import matplotlib.pyplot as plt
import numpy
from matplotlib import cbook, cm, colors, mlab, patches, ticker

X = numpy.arange(1.0, 7)
Z = numpy.outer(X, X)


def _axes():
    plt.close("all")
    return plt.subplots(figsize=(1, 1))[1]


def colormaps():
    plt.register_cmap(cmap=colors.ListedColormap(["r", "b"], "own"))
    return cm.get_cmap("jet", 5)(1), cm.get_cmap()(0.5), plt.get_cmap("own")(1), "jet" in cm.cmap_d


def normed():
    return (
        _axes().hist(X, 3, normed=True)[0],
        plt.hist(X, 3, normed=1)[0],
        plt.hist2d(X, X, 2, normed=True)[0],
    )


def renamed_keywords():
    axes = _axes()
    plt.grid(b=True)
    plt.boxplot([X, X], labels=["a", "b"], manage_xticks=True)
    axes.figure.canvas.draw()
    return [label.get_text() for label in axes.get_xticklabels()], plt.annotate(s="a", xy=(1, 1)).get_text()


def scales():
    axes = _axes()
    axes.loglog(X, X, basex=2, basey=3)
    bases = axes.xaxis.get_transform().base, axes.yaxis.get_transform().base
    plt.yscale("symlog", linthreshy=0.1)
    return list(map(float, bases)), axes.yaxis.get_transform().linthresh


def positional():
    _axes()
    plt.tight_layout(0.1)
    return float(patches.Ellipse((0, 0), 1, 1, 30).angle), patches.Polygon(Z[:, :2], False).get_closed()


def gca_with_a_projection():
    from mpl_toolkits.mplot3d import Axes3D

    axes = plt.figure().gca(projection="3d")
    return isinstance(axes, Axes3D), plt.gca(projection="3d") is axes, axes.w_xaxis is axes.xaxis


def subplot_positions():
    figure = plt.figure()
    made = plt.subplot("211"), figure.add_subplot(numpy.ceil(1.5), 2, 4.0)
    return [(axes.get_geometry(), axes.rowNum, axes.numCols, axes.is_first_col()) for axes in made]


def seaborn_style():
    with plt.style.context(["seaborn-whitegrid", {"lines.linewidth": 7}]):
        return plt.rcParams["axes.grid"], plt.rcParams["lines.linewidth"]


def rc_parameters():
    with matplotlib.rc_context({"text.latex.unicode": True}):
        matplotlib.rc("text.latex", preamble=["one", "two"])
        return "two" in plt.rcParams["text.latex.preamble"]


def canvas_pixels():
    figure = plt.figure(figsize=(1, 1), dpi=2, facecolor=(1, 0, 0.2))
    figure.canvas.set_window_title("a")
    figure.canvas.draw()
    return list(figure.canvas.tostring_rgb())


def savefig_options():
    _axes().plot(X)
    files = io.BytesIO(), io.BytesIO()
    for file, quality in zip(files, (5, 95)):
        plt.savefig(file, format="jpg", quality=quality)
    return 2 * files[0].tell() < files[1].tell()


def line_options():
    (line,) = _axes().plot(X, LineWidth=2, linestyle="steps--")
    return line.get_linewidth(), line.get_drawstyle(), line.get_linestyle(), colors.to_hex(line.get_color())


def lists_of_artists():
    axes = _axes()
    lines = axes.plot(Z)
    axes.lines.pop(0)
    axes.lines.remove(lines[1])
    del axes.lines[-1]
    left = [lines.index(line) for line in axes.lines]
    axes.lines = []
    return left, len(axes.lines)


def colour_cycle():
    axes = _axes()
    taken = next(axes._get_lines.prop_cycler)["color"]
    return colors.to_hex(taken), colors.to_hex(axes.plot(X)[0].get_color())


def legend():
    axes = _axes()
    axes.errorbar(X, X, yerr=X, label="a")
    return len(axes.legend().legendHandles)


def contour_lines():
    hills = numpy.outer([0, 1, 0], [0, 1, 0, 2, 0])
    return [len(level.get_paths()) for level in _axes().contour(hills, [0.5, 1.5]).collections]


def shared_axes():
    first = _axes()
    second = first.figure.add_subplot(212)
    first.get_shared_x_axes().join(first, second)
    first.set_xlim(3.0, 4.0)
    return second.get_xlim()


def helpers():
    return (
        mlab.normpdf(X, 1, 2),
        mlab.bivariate_normal(X, 2, 2, 3, 1, 0.5, 1.5),
        [cbook.iterable(1), cbook.is_numlike(1), ticker.IndexFormatter(["a"])(0.2)],
    )


def renderer_of_a_figure():
    from matplotlib.tight_layout import get_renderer

    return float(get_renderer(_axes().figure).width)


def methods_of_a_colorbar():
    bar = plt.colorbar(_axes().imshow(Z))
    bar.set_clim(0, 4)
    return list(map(float, bar.get_clim()))


def minor_ticks_by_position():
    axes = _axes()
    axes.set_xticks([0.1, 0.3], True)
    return axes.get_xticks(minor=True), axes.xaxis.get_major_ticks()[0].label.get_visible()


def empty_colour():
    axes = _axes()
    dots = axes.scatter(X, X, edgecolors="")
    rings, area = axes.scatter(X, X, c="", edgecolors="g"), axes.fill_between([0, 1], 0, 1, facecolor="")
    return (
        dots.get_facecolor(),
        len(dots.get_edgecolor()),
        len(rings.get_facecolor()),
        len(area.get_facecolor()),
    )


def box_forced():
    axes = _axes()
    axes.set_adjustable("box-forced")
    return axes.get_adjustable()[:3]


def removed_parameter_in_a_group():
    with matplotlib.rc_context():
        plt.rc("savefig", jpeg_quality=3, dpi=7)
        return plt.rcParams["savefig.dpi"]


def options_that_savefig_ignored():
    figure, file = plt.figure(figsize=(1, 1), dpi=2), io.BytesIO()
    figure.savefig(file, format="png", frameon=False, papertype="a4")
    file.seek(0)
    return plt.imread(file)[0, 0, 3], figure.get_frameon()


def _colours_drawn(axes):
    axes.axis("off")
    axes.figure.canvas.draw()
    pixels = numpy.frombuffer(bytes(axes.figure.canvas.buffer_rgba()), "uint8").reshape(-1, 4)
    return [
        name for name in ("red", "lime", "blue") if (pixels == 255 * colors.to_rgba_array(name)).all(1).any()
    ]


def restyled_contours():
    axes = _axes()
    contours = axes.contour(Z, [5, 15], colors=["red", "blue"], linewidths=4)
    drawn = [_colours_drawn(axes)]
    contours.collections[0].set_color("lime")
    drawn.append(_colours_drawn(axes))
    contours.collections[1].remove()
    drawn.append(_colours_drawn(axes))
    contours.collections[0].remove()
    return drawn, _colours_drawn(axes), len(axes.collections)


def restyled_contours_keep_their_holes():
    axes = _axes()
    for level in axes.contourf(numpy.outer([0, 1, 0], [0, 1, 0]), [-1, 0.3], colors="red").collections:
        level.set_facecolor("blue")
    return _colours_drawn(axes), bytes(axes.figure.canvas.buffer_rgba())[4 * 5050 :][:4]
