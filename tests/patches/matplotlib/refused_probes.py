"""Calls that matplotlib 3.0 let through, and that today's refuses since they may be mistakes."""

import io

import matplotlib.pyplot as plt
import numpy
from matplotlib import cm, colors

X = numpy.arange(1.0, 7)
Z = numpy.outer(X, X)


def _axes():
    plt.close("all")
    return plt.subplots(figsize=(1, 1))[1]


def fraction_as_a_position():
    return plt.figure().add_subplot(2, 2.5, 4).get_subplotspec().get_geometry()[:3]


def stray_keyword_in_savefig():
    file = io.BytesIO()
    _axes().figure.savefig(file, format="png", bbox="tight")
    return file.getvalue()[:4]


def misspelt_origin():
    axes = _axes()
    axes.imshow(Z, origin="low")
    return axes.get_ylim()[0] < axes.get_ylim()[1], len(axes.images)


def scalar_data():
    (line,) = _axes().plot(X)
    line.set_data(1, 2)
    return line.get_xydata()


def negative_errors():
    axes = _axes()
    line, _, (bars,) = axes.errorbar(X, X, yerr=-X)
    ends = [sorted(bar[:, 1]) for bar in bars.get_segments()]
    return ends, colors.to_hex(line.get_color()), len(axes.lines)


def misspelt_place_of_a_legend():
    axes = _axes()
    axes.plot(X, label="a")
    return axes.legend(loc="bottom left")._loc


def legend_labels_twice():
    axes = _axes()
    axes.plot(X, label="a")
    return axes.legend(["b"], labels=["c"]).texts[0].get_text()


def one_condition():
    area = _axes().fill_between([0, 1], 0, 1, where=True)
    return len(area.get_paths()), area.get_facecolor()


def colorbar_without_axes():
    axes, mappable = _axes(), cm.ScalarMappable()
    mappable.set_array([0, 1])
    bar = plt.colorbar(mappable)
    bar.set_clim(0, 4)
    return len(axes.figure.axes), list(map(float, bar.get_clim()))


def limits_beside_a_norm():
    axes = _axes()
    image = axes.imshow(Z, norm=colors.LogNorm(), vmin=2, vmax=9)
    points = axes.scatter(X, X, c=X, norm=colors.Normalize(), vmin=2, vmax=4, edgecolors="")
    return image.get_clim(), points.get_clim(), len(axes.images)


def flat_shading():
    return _axes().pcolormesh(X, X, Z, shading="flat").get_array().ravel()


def tick_labels():
    axes = _axes()
    axes.set_xticks([1, 2, 3])
    axes.set_xticklabels(["a", "b"])
    axes.figure.canvas.draw()
    return [tick.label1.get_text() for tick in axes.xaxis.get_major_ticks()]


def colour_letters():
    axes = _axes()
    bars = axes.bar([1, 2, 3], [1, 2, 3], color="rgb")
    dots = axes.scatter([1, 2], [1, 2], c="ky")
    return [bar.get_facecolor() for bar in bars], dots.get_facecolor()


def two_aliases():
    (line,) = _axes().plot([1], lw=1, linewidth=3, color="b", c="r")
    return line.get_linewidth(), line.get_color()
