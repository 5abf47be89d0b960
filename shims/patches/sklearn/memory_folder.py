import os
from typing import Any

from shims.tables import Call, Retry, table


def cache_folder(call: Call, memory: Any, *args: Any, cachedir: Any, **kwargs: Any) -> None:
    call.fired("joblib.Memory(cachedir=...)")
    call.again(memory, *args, **kwargs, **({} if cachedir is None else {"location": cachedir}))
    memory.cachedir = None if memory.location is None else os.path.join(memory.location, "joblib")


table(
    "sklearn-memory-folder",
    "sklearn",
    # A retry, since it is joblib's release that decides whether the keyword works.
    [
        Retry(
            "joblib.memory:Memory.__init__",
            TypeError,
            "unexpected keyword argument 'cachedir'",
            cache_folder,
            "0.21",
        )
    ],
    summary="`Memory(cachedir=...)`, from the copy of joblib that scikit-learn had",
    cause="joblib renamed the parameter to `location`.",
    change="A call that fails on the old name is repeated with the new one.",
)
