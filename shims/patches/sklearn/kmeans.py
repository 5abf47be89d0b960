import threading
from typing import Any

from shims.tables import Call, Default, Meaning, table, written_before

_running = threading.local()

table(
    "sklearn-minibatch-size",
    "sklearn",
    [Default("sklearn.cluster:MiniBatchKMeans.__init__", "batch_size", 100)],
    changed="1.0",
    summary="`MiniBatchKMeans` takes batches of 100",
)
table(
    "sklearn-kmeans-starts",
    "sklearn",
    [
        Default("sklearn.cluster:{KMeans.__init__,k_means}", "n_init", 10),
        Default("sklearn.cluster:MiniBatchKMeans.__init__", "n_init", 3),
    ],
    changed="1.4",
    summary="k-means keeps the best of 10 starts, or of 3 with mini-batches",
)


def seeding_each_start(call: Call, model: Any, *args: Any, **kwargs: Any) -> Any:
    """Releases 0.22 and 0.23 drew a seed for each start first. Those before and after shared one generator."""
    _running.seeds = (
        [] if written_before("sklearn", "0.24") and not written_before("sklearn", "0.22") else None
    )
    try:
        return call(model, *args, **kwargs)
    finally:
        _running.seeds = None


def old_starting_points(call: Call, model: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    from shims.patches.sklearn.old.kmeans import EvenDraws

    random, seeds = kwargs["random_state"], getattr(_running, "seeds", None)
    if seeds is None and call.release < (1, 3):
        return call(model, *args, **kwargs)
    call.fired("k-means draws its starting points as it did")
    if seeds is not None:
        if not seeds:
            seeds += list(random.randint(np.iinfo(np.int32).max, size=model._n_init))
        random = np.random.RandomState(seeds.pop(0))
    kwargs["random_state"] = EvenDraws(random)
    if kwargs.get("sample_weight") is not None:
        kwargs["sample_weight"] = np.ones_like(kwargs["sample_weight"])
    return call(model, *args, **kwargs)


table(
    "sklearn-kmeans-seeding",
    "sklearn",
    [
        *[
            Meaning(
                f"sklearn.cluster._kmeans:{owner}._init_centroids",
                old_starting_points,
                through="sklearn",
                versions=versions,
            )
            for owner, versions in (("KMeans", "<1.1"), ("_BaseKMeans", ">=1.1"))
        ],
        Meaning(
            "sklearn.cluster:KMeans.fit",
            seeding_each_start,
            through="sklearn",
            public="sklearn.cluster.KMeans",
        ),
    ],
    versions=">=1.0",
    changed="1.3",
    summary="A seed gives k-means the same starting points, and so the same labels",
    limits="0.22 and 0.23 drew a seed for each start. On an installed release before 1.0 that stays as it is.",
)
