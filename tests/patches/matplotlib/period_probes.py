"""matplotlib calls of 2019 that draw something else today."""

import matplotlib.pyplot as plt
import numpy
from matplotlib import colors
from mpl_toolkits.mplot3d import Axes3D

X = numpy.arange(1.0, 7)
Z = numpy.outer(X, X)


def _axes():
    plt.close("all")
    return plt.subplots(figsize=(1, 1))[1]


def same_subplot_twice():
    figure = plt.figure()
    return figure.add_subplot(111) is figure.add_subplot(1, 1, 1), plt.axes() is plt.axes(), len(figure.axes)


def axes3d_shows():
    figure = plt.figure()
    Axes3D(figure)
    return len(figure.axes)


def subplot_replaces():
    figure = _axes().figure
    plt.subplot(211), plt.subplot(212)
    return len(figure.axes)


def ticks_turned_off():
    def pixels(switch):
        axes = _axes()
        plt.tick_params(bottom=switch)
        axes.figure.canvas.draw()
        return bytes(axes.figure.canvas.buffer_rgba())

    return pixels("off") == pixels(False)


def interpolation():
    _axes()
    default = plt.imshow(Z).get_interpolation().replace("antialiased", "auto")  # two names for one thing
    return default, plt.imshow(Z, interpolation="bicubic").get_interpolation()


def symlog_base():
    return colors.SymLogNorm(1, vmin=-9, vmax=9)([0.5, 3])


def mesh_corners():
    axes = _axes()
    return axes.pcolormesh(X, X, Z).get_array(), axes.get_xlim()


def masked_mesh_arrays():
    values = numpy.ma.masked_equal([[1, 2], [3, 4]], 2)
    return _axes().pcolormesh(values).get_array(), _axes().pcolor(values).get_array()


def partial_pie():
    return [wedges[-1].theta2 for wedges in (_axes().pie([0.2, 0.3])[0], plt.pie(x=[0.25])[0], plt.pie(X)[0])]


def tick_switches():
    tick = _axes().xaxis.get_major_ticks()[0]
    tick.tick1On, tick.label2On = False, True
    # matplotlib 3.0 kept the switch apart from the visibility of the part, and asked both.
    return tick.tick1On, tick.label1On, tick.label2On and tick.label2.get_visible()


def camera_distance():
    axes = plt.figure().add_subplot(111, projection="3d")
    far = axes.get_proj()[3, 3]
    axes.dist = 7
    return round(far - axes.get_proj()[3, 3])


def colormap_whose_name_has_become_built_in():
    plt.register_cmap(cmap=colors.ListedColormap(["r", "b"], "turbo"))
    return plt.get_cmap("turbo")(1)
