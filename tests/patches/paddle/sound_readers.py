"""Scenarios in which a reader works, and is read to its end or left."""

import collections
import gc
import itertools
import multiprocessing
import os
import signal
import threading
import time
import weakref

import paddle
from reader_parts import (
    batches,
    combine,
    dataset_loader,
    endless,
    endless_batches,
    generator_loader,
    leave,
    numbers,
    read_all,
    static_input,
)

KEPT = []


def break_pipe(fault):
    signal.signal(signal.SIGTERM, lambda *_: os.killpg(0, signal.SIGKILL))
    leave(combine([endless, endless]))


def break_nested(fault):
    workers = combine([combine([endless], False, 2)], False, 2)
    leave(paddle.reader.buffered(paddle.reader.xmap_readers(len, workers, 3, 1, True), 1))


def break_dataset(fault):
    leave(dataset_loader(int, 2, size=1000))


def break_generator(fault):
    loader = generator_loader(endless_batches, use_multiprocess=True)
    leave(loader)
    leave(loader)
    KEPT.append(loader)


def break_generator_over_workers(fault):
    KEPT.append(generator_loader(combine([endless_batches], False, 2)))
    leave(KEPT[-1])


def files_after_a_break(fault):
    """What workers write is complete: a short reader gets to its end, and an endless one is closed."""

    def writing(name, samples):
        def read():
            with open(name, "w") as file:
                try:
                    for sample in samples():
                        file.write("x")
                        yield sample
                finally:
                    time.sleep(0.3)
                    file.write(".")

        return read

    def slowly():
        for number in range(4):
            yield [number]
            time.sleep(0.3)

    def slow_row():
        with open("row", "w") as file:
            time.sleep(2.5)
            file.write("x.")

    for use_pipe in (True, False):
        leave(combine([writing(f"short{use_pipe}", slowly)], use_pipe, 9))
        leave(combine([writing(f"long{use_pipe}", endless)], use_pipe, 9))
    KEPT.append(generator_loader(writing("batches", endless_batches), use_multiprocess=True))
    leave(KEPT[-1])
    for _ in dataset_loader(slow_row, 2):
        while not os.path.exists("row"):
            time.sleep(0.02)
        break
    while multiprocessing.active_children():
        time.sleep(0.02)
    short = [open(name).read() for name in ("shortTrue", "shortFalse")]
    return short + [open(name).read()[-2:] for name in ("longTrue", "longFalse", "batches", "row")]


def garbage(fault):
    """A loader that only a collection frees would hang the next forked process that collects it."""
    gc.disable()
    readers = []
    for loader in (dataset_loader(fault, 2), generator_loader(batches(fault))):
        iterator = iter(loader)
        readers.append(weakref.ref(iterator._reader))
        try:
            for _ in range(9):
                next(iterator)
        except Exception:
            pass
    del loader, iterator
    while any(reader() for reader in readers):
        time.sleep(0.02)
    return "freed"


def garbage_of_the_parent(fault):
    class Cycle:
        def __del__(self):
            os._exit(3)

    def read():
        gc.collect()
        yield [gc.isenabled()]

    gc.set_threshold(10**6)
    cycle = Cycle()
    cycle.itself = cycle
    del cycle
    return list(combine([read])())


def healthy(fault):
    def first(batch):
        return float(batch[0].numpy().sum())

    def shard(name, count):
        return lambda: ((name, index, 0.1) for index in range(count))

    def late_for_evens(number):
        time.sleep(0 if number % 2 else 0.01)
        return number

    made = multiprocessing.Value("i", 0)

    def counted():
        for made.value in itertools.count(1):
            yield [0]

    held = combine([counted], False, 5)()
    next(held)
    while made.value < 7:
        time.sleep(0.01)
    time.sleep(0.1)
    os.kill(multiprocessing.active_children()[0].pid, signal.SIGKILL)
    results = collections.OrderedDict(
        read_ahead=made.value,
        pipe=list(combine([shard("a", 3), shard("b", 1), shard("c", 0)])()),
        queue=sorted(combine([shard("a", 2), shard("b", 1)], False)()),
        daemon=list(combine([lambda: [[multiprocessing.current_process().daemon]]])()),
        xmap=list(paddle.reader.xmap_readers(late_for_evens, lambda: range(9), 3, 2, True)()),
        unordered=sorted(paddle.reader.xmap_readers(str, lambda: range(9), 3, 2)()),
        buffered=list(paddle.reader.buffered(lambda: [None, "", 0], 1)()),
    )
    for workers in (0, 2):
        iterator = iter(dataset_loader(int, workers))
        results[workers] = type(iterator).__name__, len(iterator), [first(batch) for batch in iterator]
    for in_process in (False, True):
        loader = generator_loader(batches(int), use_multiprocess=in_process)
        iter(loader)
        results[str(in_process)] = [first(next(loader))] + [first(batch) for _ in "12" for batch in loader()]
    return repr(results)


def break_static_loader(fault):
    KEPT.append(generator_loader(combine([endless_batches], False, 2), feed_list=[static_input()]))
    leave(KEPT[-1])


def many_epochs(fault):
    """How many descriptors and threads are left beyond those after the first epoch."""

    def held():
        gc.collect()
        multiprocessing.active_children()
        return len(os.listdir("/proc/self/fd")) + threading.active_count()

    sources = [combine([numbers(int)], use_pipe) for use_pipe in (True, False)]
    sources += [dataset_loader(int, 1), generator_loader(batches(int), use_multiprocess=True)]
    counts = []
    for _ in range(5):
        for source in sources:
            read_all(source())
        counts.append(held())
    while held() > counts[0]:
        time.sleep(0.1)
    return "flat"
