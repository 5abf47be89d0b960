"""Runs on a stack. For each caveat, calls that do not meet it, and then one that does, on a line that names it."""

import io
import json
import sys
import warnings

import numpy as np

IMAGE = np.random.RandomState(0).randint(255, size=(16, 16, 3)).astype("uint8")
GRAY = IMAGE[..., 0] / 255


def _saved(form, **options):
    from PIL import Image

    file = io.BytesIO()
    Image.fromarray(IMAGE).save(file, form, **options)
    return Image.open(io.BytesIO(file.getvalue()))


def pillow():
    from PIL import Image, ImageDraw

    _saved("JPEG")
    _saved("JPEG", subsampling=0).convert("RGB")
    pixels = np.asarray(_saved("JPEG"))  # pillow-caveat-jpeg
    ImageDraw.Draw(Image.new("L", (9, 9))).ellipse([0, 0, 8, 8], 1)  # pillow-caveat-ellipses
    film = _saved("GIF", save_all=True, append_images=[Image.fromarray(255 - IMAGE)])
    film.seek(0)
    film.seek(1)  # pillow-caveat-gif-frames
    Image.new("L", (2, 2)).getpalette()
    Image.new("P", (2, 2), (1, 2, 3)).getpalette()  # pillow-caveat-palette
    return pixels.sum()


def numpy():
    np.histogram(GRAY, np.arange(3))
    return np.histogram(GRAY, "auto")[0].size  # numpy-caveat-auto-bins


def pandas():
    import pandas as pd

    pd.read_csv(io.StringIO("a,b\n1,2.0\n2,"))
    pd.read_csv(io.StringIO("a\n0.1"), float_precision="round_trip")
    pd.read_csv(io.StringIO("a\n0.1"))  # pandas-caveat-csv-digits
    pd.Series(list("aab")).value_counts()
    return pd.Series(list("ab")).value_counts().sum()  # pandas-caveat-count-order


def opencv():
    import cv2

    cv2.cvtColor(IMAGE, cv2.COLOR_BGR2RGB)
    gray = cv2.cvtColor(IMAGE, cv2.COLOR_BGR2GRAY)  # opencv-caveat-gray
    cv2.GaussianBlur(gray, (3, 3), 0)  # opencv-caveat-blur
    cv2.convexHull(np.int32([[0, 0], [0, 2], [2, 0]]))  # opencv-caveat-hull
    cv2.warpAffine(gray, np.eye(2, 3), (4, 4), flags=cv2.INTER_NEAREST)
    cv2.warpAffine(gray, np.eye(2, 3), (4, 4))  # opencv-caveat-warps
    return cv2.getTextSize("a", 0, 1, 1)[1]  # opencv-caveat-font


def networkx():
    import networkx as nx

    graph = nx.cycle_graph(4)
    nx.square_clustering(graph)  # networkx-caveat-definitions
    nx.community.greedy_modularity_communities(graph)
    nx.community.greedy_modularity_communities(graph, weight="weight")  # networkx-caveat-modularity
    nx.spring_layout(graph)
    nx.spring_layout(graph, seed=0)  # networkx-caveat-layouts
    nx.maximal_independent_set(graph)  # networkx-caveat-independent-set
    nx.planted_partition_graph(2, 2, 0.5, 0.5, seed=0)  # networkx-caveat-partitions
    return len(nx.cycle_basis(graph))  # networkx-caveat-cycles


def matplotlib():
    import datetime

    from matplotlib import dates

    return dates.date2num(datetime.date(2019, 1, 1))  # matplotlib-caveat-epoch


def sklearn():
    from sklearn import cluster, decomposition, ensemble, linear_model, pipeline, svm

    x, y = GRAY[:, :3], np.arange(16) % 3
    ensemble.GradientBoostingClassifier(n_estimators=1).fit(x, y > 0)  # sklearn-caveat-boosting-splits
    ensemble.GradientBoostingClassifier(n_estimators=1).fit(x, y)  # sklearn-caveat-boosting-start
    decomposition.KernelPCA(1).fit_transform(x)  # sklearn-caveat-kernel-signs
    linear_model.LassoLarsIC().fit(x, y)  # sklearn-caveat-lars-criteria
    linear_model.LassoLarsCV().fit(x, y)  # sklearn-caveat-lars-scaling
    cluster.MiniBatchKMeans(2).fit(x)  # sklearn-caveat-minibatches
    svm.SVC().fit(x, y)
    svm.LinearSVC(dual=False).fit(x, y)
    return pipeline.make_pipeline(svm.LinearSVC()).fit(x, y).score(x, y)  # sklearn-caveat-svm-seeds


def scipy():
    from scipy import optimize, spatial, stats

    stats.norm.rvs()
    stats.rdist(2).rvs()  # scipy-caveat-rdist
    stats.argus.rvs(1)  # scipy-caveat-argus
    stats.dlaplace.rvs(1)  # scipy-caveat-dlaplace
    stats.gengamma.rvs(1, 1)  # scipy-caveat-annealing
    stats.gennorm.rvs(1)  # scipy-caveat-gennorm
    stats.ortho_group.rvs(2)  # scipy-caveat-ortho-group
    stats.qmc.Halton(1).random(1)  # scipy-caveat-halton
    stats.invwishart.rvs(2, 1)  # scipy-caveat-invwishart
    stats.special_ortho_group.rvs(2)  # scipy-caveat-rotations
    stats.random_correlation.rvs([0.5, 1.5])  # scipy-caveat-correlation
    optimize.differential_evolution(sum, [(0, 1)], maxiter=1)  # scipy-caveat-evolution
    stats.anderson(GRAY[0])  # scipy-caveat-anderson
    spatial.distance.jaccard([0, 1], [1, 1])
    return spatial.distance.jaccard([0, 1], [1, 2])  # scipy-caveat-jaccard


def scipy_1_12():
    from scipy import sparse

    return sparse.random(4, 4, 0.5).nnz  # scipy-caveat-sparse


def skimage():
    from skimage import draw, exposure, feature, filters, morphology, restoration, transform

    restoration.denoise_bilateral(GRAY, multichannel=False)  # skimage-caveat-denoise-bilateral
    restoration.denoise_nl_means(GRAY, 3, 2)  # skimage-caveat-denoise-nl-means
    transform.iradon(GRAY)  # skimage-caveat-iradon
    transform.rotate(GRAY, 10)
    transform.rotate(GRAY, 10, resize=True)  # skimage-caveat-rotate
    transform.hough_line(GRAY > 0.9)  # skimage-caveat-hough-line
    exposure.equalize_adapthist(GRAY)  # skimage-caveat-equalize-adapthist
    feature.corner_peaks(GRAY)  # skimage-caveat-corner-peaks
    feature.blob_dog(GRAY, max_sigma=2)  # skimage-caveat-blob-dog
    feature.hessian_matrix(GRAY)  # skimage-caveat-hessian-matrix
    draw.random_shapes((16, 16), 1)  # skimage-caveat-random-shapes
    filters.frangi(GRAY)  # skimage-caveat-frangi
    morphology.opening(GRAY, np.ones((3, 3)))
    return morphology.opening(GRAY, np.ones((2, 2))).sum()  # skimage-caveat-opening


def torch():
    import torch

    torch.tensor([3.0, 1.0, 2.0]).sort()
    torch.argsort(torch.tensor([[1.0, 2.0], [1.0, 2.0]]), 1)
    torch.tensor([3.0, 1.0, 1.0]).topk(1)
    torch.nn.Linear(1, 1).cuda()
    torch.manual_seed(0)
    torch.nn.Linear(1, 1).to("cpu")
    torch.nn.Linear(1, 1).cuda()  # torch-caveat-gpu-seeds
    torch.nn.Dropout()(torch.ones(2))
    torch.distributions.Binomial(9, 0.5).sample()  # torch-caveat-counts
    torch.argsort(torch.tensor([[1.0, 2.0], [1.0, 2.0]]), 0)  # torch-caveat-ties
    return torch.tensor([3.0, 1.0, 1.0]).topk(2)[0].sum()  # torch-caveat-topk-ties


def torch_2():
    import torch

    torch.manual_seed(0)
    torch.nn.Dropout().eval()(torch.ones(2))
    return torch.nn.Dropout()(torch.ones(8)).sum()  # torch-caveat-after-mkl


def tensorflow():
    import tensorflow as tf

    tf.random_normal([1])
    tf.set_random_seed(0)
    tf.random_normal([1], seed=1)
    return tf.random_normal([1]).shape.ndims  # tf-caveat-graph-seeds


def keras():
    import keras

    model = keras.models.Sequential([keras.layers.Dense(2, input_shape=(1,)), keras.layers.Dense(1)])
    model.compile("sgd", "mse")
    model.predict(GRAY[0])
    return len(model.fit(GRAY[0], GRAY[1], verbose=0).epoch)  # keras-caveat-racing-updates


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    np.random.seed(0)
    print(json.dumps([int(1000 * float(globals()[name]())) for name in sys.argv[1:]]))
