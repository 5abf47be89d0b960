from typing import Any, Dict

import shims
from shims.patches.paddle import (
    dataset_loaders,
    generator_loaders,
    loader_pass,
    process_readers,
    thread_readers,
)
from shims.patches.paddle.layouts import wrap_where_defined
from shims.tables import Edits


@shims.patch(
    "paddle-reader-errors",
    framework="paddle",
    versions=">=1.8,<4",
    symptoms=[
        "multiprocess reader raises an exception",
        "multiprocess_reader failed to put data into the multiprocessing.Queue",
        "multiprocess_reader failed to send data into the multiprocessing.Pipe",
        "multiprocess_reader failed to get data from the multiprocessing.Queue",
        "Blocking queue is killed because the data reader raises an exception",
        "DataLoader reader thread raised an exception",
        "DataLoader process (pid ... exited unexpectedly",
        "DataLoader process (pid ... killed by signal",
    ],
    cause="Paddle reads data in threads and worker processes that do not hand their errors on. The loop "
    "learns only that something failed, or waits forever.",
    change="The loop gets the error type that Paddle raises, and its message ends with the original "
    "traceback, type and text, or with the signal or exit code that ended the worker. The original is the "
    "`__cause__`. Where a thread's error would hang the loop, it is raised itself, and `sys.exit` becomes "
    "a `RuntimeError`. After a `break`, a worker goes on until it has to wait for the loop. Its reader is then "
    "closed, so that `finally` and `with` blocks run, and it exits. This covers `multiprocess_reader`, "
    "`xmap_readers`, `buffered`, `DataLoader.from_generator` and `paddle.io.DataLoader`.",
    limits="After an error the other workers are stopped with SIGKILL, those of a `DataLoader` after two seconds "
    "to finish their batch. Persistent workers stay after a `break`. A `from_generator` loader with workers "
    "raises an error at `next(loader)` after its loop was left. A reader that blocks forever without "
    "failing is not detected. A traceback shows 8 frames and 6,000 characters of text, and an exception that "
    "pickles to over 30 KB is given as text only.",
    before="ValueError: multiprocess reader raises an exception",
    after="""ValueError: multiprocess reader raises an exception
Worker 1 (pid 4182) raised:
  File "train.py", line 12, in read_images
    image = open(path, "rb").read()
FileNotFoundError: [Errno 2] No such file or directory: 'cat_0417.jpg'""",
    reference="`paddle/reader/decorator.py` and `paddle/io/dataloader/dataloader_iter.py`",
)
def reader_errors(paddle: object, edits: Edits) -> None:
    """A reader's failure reaches the loop with its cause, and nothing hangs."""
    readers: Dict[str, Any] = {
        "buffered": thread_readers.buffered,
        "xmap_readers": thread_readers.xmap_readers,
        "multiprocess_reader": process_readers.multiprocess_reader,
    }
    wrap_where_defined(edits, ["paddle.reader.decorator"], readers)
    # 2.5 moved DataLoader from paddle.fluid to paddle.io, and 2.6 renamed the rest to paddle.base.
    base = "paddle.base" if edits.release >= (2, 6) else "paddle.fluid"
    io = "paddle.io" if edits.release >= (2, 5) else "paddle.fluid"
    edits.on_import("multiprocessing.process", loader_pass.install_in_processes)
    edits.on_import(base + ".core", loader_pass.install_in_core)
    edits.on_import(base + ".reader", generator_loaders.install)
    edits.on_import(base + ".executor", generator_loaders.install_in_executor)
    edits.on_import(io + ".dataloader.dataloader_iter", dataset_loaders.install)
    edits.on_import(io + ".reader", dataset_loaders.install_in_loader)
