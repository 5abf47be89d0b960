import shims
from shims.support.pickling.hook import send_workers_by_value
from shims.tables import Edits

LOADER_MODULES = (
    "paddle.io.",
    "paddle.base.reader",
    "paddle.fluid.dataloader.",
    "paddle.fluid.reader",
    "paddle.reader.",
    "shims.patches.paddle.",  # the workers of paddle-reader-errors
)


@shims.patch(
    "paddle-worker-init-fn",
    framework="paddle",
    versions=">=2.0",
    symptoms=[
        "paddle ... Can't pickle local object",
        "paddle ... Can't get local object",
        "paddle ... Can't pickle <function <lambda>",
    ],
    cause="Under the spawn and forkserver start methods `paddle.io.DataLoader` pickles its dataset, "
    "`collate_fn` and `worker_init_fn` for each worker. Pickle sends functions and classes by name, and the "
    "worker cannot look up a lambda or a local one.",
    change="When plain pickle fails, they are sent by value with the globals that they read, just as "
    "`torch-worker-init-fn` does. An object that cannot be sent is named. A loader that pickles is sent as "
    "before.",
    limits="Those of `torch-worker-init-fn`. Paddle 1.8 sends a worker the whole iterator with its thread "
    "locks, so its workers can only be forked.",
    before="AttributeError: Can't pickle local object 'main.<locals>.<lambda>'",
    after="The workers start, and give the batches that they give under fork.",
    reference="`_init_workers` in `paddle/io/dataloader/dataloader_iter.py`",
)
def worker_init_fn(paddle: object, edits: Edits) -> None:
    """Lambdas, local functions and local classes reach spawned DataLoader workers."""
    send_workers_by_value(edits, LOADER_MODULES)
