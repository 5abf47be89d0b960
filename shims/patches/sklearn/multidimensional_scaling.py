from typing import Any

from shims.tables import Call, Default, Meaning, table


def majorize(call: Call, wanted: Any, **options: Any) -> Any:
    """One run of SMACOF, which stopped on the fall in stress per unit of the points' summed lengths."""
    import numpy as np
    from sklearn.metrics import euclidean_distances
    from sklearn.utils import check_random_state

    if not options["metric"] or options.get("normalized_stress"):
        return call(wanted, **options)
    call.fired("MDS stops by its old measure")
    points, before = options["init"], np.inf
    if points is None:
        points = check_random_state(options["random_state"]).rand(len(wanted), options["n_components"])
    for step in range(1, options["max_iter"] + 1):
        distances = euclidean_distances(points)
        stress = np.square(distances - wanted).sum() / 2
        pulls = wanted / np.where(distances == 0, 1e-5, distances)
        points = (pulls.sum(axis=1, keepdims=True) * points - pulls @ points) / len(wanted)
        measure = stress / np.linalg.norm(points, axis=1).sum()
        if before - measure < options["eps"]:
            return points, stress, step
        before = measure
    return points, stress, options["max_iter"]


table(
    "sklearn-mds-stopping",
    "sklearn",
    [
        Default("sklearn.manifold:{MDS.__init__,smacof}", "eps", 1e-3),
        Meaning("sklearn.manifold._mds:_smacof_single", majorize, through="sklearn"),
    ],
    changed="1.7",
    summary="Metric `MDS` stops where it did",
)
table(
    "sklearn-mds-starts",
    "sklearn",
    [Default("sklearn.manifold:MDS.__init__", "n_init", 4), Default("sklearn.manifold:smacof", "n_init", 8)],
    changed="1.9",
    summary="`MDS` keeps the best of 4 starts",
)
table(
    "sklearn-mds-random-start",
    "sklearn",
    [Default("sklearn.manifold:MDS.__init__", "init", "random")],
    changed="1.10",
    summary="`MDS` starts at random",
)
