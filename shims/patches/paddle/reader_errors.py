import shims
from shims.core.hook import hidden_from_warnings
from shims.support.deferred_wrappers import wrap_where_defined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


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
    "a `RuntimeError`. Workers are stopped after an error or a `break`. This covers `multiprocess_reader`, "
    "`xmap_readers`, `buffered`, `DataLoader.from_generator` and `paddle.io.DataLoader`.",
    limits="Workers are stopped with SIGKILL, those of `paddle.io.DataLoader` after two seconds to finish "
    "their batch. Persistent workers stay after a `break`. A `from_generator` loader with worker processes "
    "cannot be read on with `next(loader)` after its loop was left. A reader that blocks forever without "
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
def reader_errors(paddle: object, edits: "Edits") -> None:
    """A reader's failure reaches the loop with its cause, and nothing hangs."""
    for names, module in (
        ("buffered xmap_readers", "_thread_readers"),
        ("multiprocess_reader", "_process_readers"),
    ):
        places = {"paddle.reader.decorator": {name: name for name in names.split()}}
        wrap_where_defined(edits, places, f"{__package__}.{module}")
    # 2.5 moved DataLoader from paddle.fluid to paddle.io, and 2.6 renamed the rest to paddle.base.
    base = "paddle.base" if edits.release >= (2, 6) else "paddle.fluid"
    io = "paddle.io" if edits.release >= (2, 5) else "paddle.fluid"

    def wrap_loaders(paddle: object, edits: "Edits") -> None:
        from shims.patches.paddle import _dataset_loaders, _generator_loaders, _loader_pass

        edits.on_import("multiprocessing.process", _loader_pass.install_in_processes)
        edits.on_import(base + ".core", _loader_pass.install_in_core)
        edits.on_import(base + ".reader", _generator_loaders.install)
        edits.on_import(base + ".executor", _generator_loaders.install_in_executor)
        edits.on_import(io + ".dataloader.dataloader_iter", _dataset_loaders.install)
        edits.on_import(io + ".reader", _dataset_loaders.install_in_loader)

    prepare = edits.put_off(wrap_loaders)

    @hidden_from_warnings
    def init(original: "Any", *args: "Any", **kwargs: "Any") -> None:
        prepare()
        original(*args, **kwargs)

    def watch(module: str, name: str) -> None:
        edits.on_import(module, lambda module, edits: edits.wrap(getattr(module, name), "__init__", init))

    watch(base + ".reader", "GeneratorLoader")
    watch(base + ".reader", "DygraphGeneratorLoader")
    watch(io + ".dataloader.dataloader_iter", "_DataLoaderIterBase")
