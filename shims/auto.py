"""`import shims.auto` arms every default patch, and imports no framework. It is also a Dask preload."""

import os
import sys

from shims import environment

environment.use_layer()  # before the settings are read, since a layer brings its period

from shims.core import api  # noqa: E402


def dask_setup(worker: object) -> None:
    """Dask calls this on a preload, also on one that was imported before the worker existed."""
    from shims.support import dask_rank

    dask_rank.adopt(worker)


if "distributed.preloading" in sys.modules:
    from shims.support import dask_rank

    dask_setup(dask_rank.preloading_worker())
api.arm()
if "_SHIMS_TRACE" in os.environ:  # under `shims compare`
    from shims.comparison import tracing

    tracing.start(os.environ["_SHIMS_TRACE"])
