"""Calls that say what they want, and errors that were always errors."""

import matplotlib
import matplotlib.pyplot as plt
import numpy
from matplotlib import colors
from mpl_toolkits.mplot3d import Axes3D

X = numpy.arange(1.0, 7)
Z = numpy.outer(X, X)


def _axes():
    plt.close("all")
    return plt.subplots(figsize=(1, 1))[1]


def explicit_arguments():
    with matplotlib.rc_context({"image.interpolation": "bilinear"}):
        image = _axes().imshow(Z)
    axes = _axes()
    axes.pcolormesh(X, X, Z, shading="nearest")
    return image.get_interpolation(), axes.get_xlim(), colors.SymLogNorm(1, vmin=-9, vmax=9, base=10)(3.0)


def todays_3d_axes():
    figure = plt.figure()
    figure.add_subplot(projection="3d")
    Axes3D(figure, auto_add_to_figure=False)
    return len(figure.axes)


def errors():
    messages = []
    for call in (
        lambda: plt.style.use("absent"),
        lambda: plt.rcParams.update({"absent": 1}),
        lambda: _axes().plot(X, absent=1),
        lambda: plt.subplot(1, 1, 5),
    ):
        try:
            call()
        except Exception as error:
            messages.append(str(error))
    return messages


def spent_labels_are_not_taken_for_none():
    axes = _axes()
    axes.set_xticks([1, 2])
    try:
        axes.set_xticklabels(iter("abc"))
    except ValueError as error:
        return str(error)


def item_assignment_keeps_its_error():
    try:
        _axes().lines[0] = None
    except TypeError as error:
        return str(error)
