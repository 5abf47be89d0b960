from typing import Any

from shims.tables import Call, Meaning, table


def ascending(call: Call, *args: Any, **kwargs: Any) -> Any:
    for keyword in ("count_sort", "distance_sort"):
        if kwargs.get(keyword) not in (None, False, True, "ascending"):
            call.fired(f"dendrogram({keyword}={kwargs[keyword]!r}) sorted in ascending order")
            kwargs[keyword] = "ascending"
    return call(*args, **kwargs)


table(
    "scipy-dendrogram-order",
    "scipy",
    [Meaning("scipy.cluster.hierarchy:dendrogram", ascending)],
    changed="1.6",
    summary="`dendrogram` sorts in ascending order even when asked for 'descending'",
    apis=[
        "scipy.cluster.hierarchy.dendrogram(count_sort=)",
        "scipy.cluster.hierarchy.dendrogram(distance_sort=)",
    ],
)
