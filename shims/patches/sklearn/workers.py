import pickle
import sys
from typing import Any

import shims
from shims.tables import Edits, requests_for_workers


class _StartInWorker:
    """Is unpickled before the worker has its parent's `sys.path`, so the outer pickle must not name shims."""

    def __reduce__(self) -> Any:
        values = {"path": list(map(str, sys.path)), "requests": pickle.dumps(requests_for_workers())}
        return exec, ("import pickle, sys; sys.path[:] = path; pickle.loads(requests)", values)


@shims.patch(
    "sklearn-workers",
    "sklearn",
    versions=">=0.21",
    kind="restore",
    cause="joblib starts the workers of `n_jobs=` without running the main script, so they lack its patches.",
    change="A worker starts with the patches and the period of its parent.",
    limits="joblib reuses its workers, and they do not follow later changes. Other backends are not covered.",
)
def workers(sklearn: Any, edits: Edits) -> None:
    """Old estimators mean the same in joblib's workers."""

    def with_patches(original: Any, *args: Any, **kwargs: Any) -> Any:
        edits.fired("started a worker of joblib with the patches of its parent")
        return {**original(*args, **kwargs), "shims": _StartInWorker()}

    edits.on_import(
        "joblib.externals.loky.backend.spawn",
        lambda spawn, edits: edits.wrap(spawn, "get_preparation_data", with_patches),
    )
