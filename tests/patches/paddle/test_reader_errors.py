import functools
import tempfile
from pathlib import Path

import pytest

from tests.harness import Stack

SCRIPT = Path(__file__).with_name("forked_scenarios.py")
FACTS = {
    "error": ["FileNotFoundError", "cat_0417.jpg", "in missing_file"],
    "unpicklable": ["BadRow: labels.txt line 88"],
    "local": ["Local: row 12"],
    "exit": ["SystemExit: shard_07 is empty"],
    "killed": ["signal 9 (SIGKILL)"],
    "vanished": ["exit code 0"],
    "crashed": ["signal 11 (SIGSEGV)"],
    "quiet_exit": ["SystemExit"],
    "huge": ["KeyError", "kkktail"],
    "stop": ["StopIteration"],
    "none": ["pickle"],
}
IN_PROCESSES = ["error", "unpicklable", "local", "exit", "killed", "vanished"]


def combinations(scenarios, faults):
    return [f"{scenario}:{fault}" for scenario in scenarios.split() for fault in faults]


VALUE_ERRORS = [
    *combinations("pipe queue", IN_PROCESSES),
    "pipe_behind_a_slow_worker:error",
    "queue_with_half_a_sample:killed",
    "queue_with_a_lambda:none",
    "reader_that_never_starts:error",
    *combinations("pipe", ["crashed", "quiet_exit", "huge"]),
]
KILLED_QUEUES = [
    *combinations("dataset_in_workers generator_in_process", IN_PROCESSES),
    *combinations("worker_init_fn executor", ["error", "exit"]),
    *combinations("dataset_without_shared_memory generator_over_workers", ["error", "killed"]),
    *combinations("generator_in_thread generator_static samples_through_a_feeder collate_fn", ["error"]),
    *combinations("py_reader compiled_program", ["error"]),
    *combinations("dataset_in_workers", ["crashed", "quiet_exit", "huge", "stop"]),
]
THREADS = "buffered xmap_source xmap_mapper xmap_in_order dataset_in_thread"
ORIGINALS = combinations(THREADS, ["error"])
EXITS = [*combinations(THREADS + " generator_in_thread generator_static", ["exit"]), "xmap_mapper:stop"]
BREAKS = combinations(
    "break_pipe break_nested break_dataset break_generator break_generator_over_workers break_static_loader",
    ["none"],
)
LATER = {
    "later_pass_of_dataset:error": 4,
    "later_pass_of_dataset:killed": 4,
    "later_pass_of_generator:error": 1,
    "later_pass_of_generator:killed": 1,
    "later_pass_of_executor:error": [[True, False], [False, True]],
    "another_loader:killed": 4,
}
GARBAGE = {"garbage:none": "freed", "garbage:error": "freed", "garbage_of_the_parent:none": [[True]]}
OTHERS = [
    "healthy:none",
    "many_epochs:none",
    "files_after_a_break:none",
    "pipe_with_sigchld_ignored:killed",
    "batch_that_paddle_refuses:none",
]
SAME_TYPES = ["queue:error", "generator_in_thread:error", "generator_static:error"]
SINCE_2 = ["stream_in_workers:error", "stream_in_workers:none", "silent_worker:none"]
SINCE_2 += ["exit_that_takes_batches_with_it:exit"]

pytestmark = pytest.mark.stack("pd185", "pd26", "pd3")


@functools.cache
def outcomes(stack, *names, shims=True):
    with tempfile.TemporaryDirectory() as folder:
        env = {"FLAGS_enable_pir_api": "0"}  # Paddle 3 has non-iterable loaders only in its old programs
        options = {"shims": shims, "env": env, "paths": [SCRIPT.parent], "timeout": 1200}
        return Stack(stack, folder).run(SCRIPT, *names, **options).value


def patched(stack, name):
    names = [*VALUE_ERRORS, *KILLED_QUEUES, *ORIGINALS, *EXITS, *BREAKS, *LATER, *GARBAGE, *OTHERS]
    return outcomes(stack.name, *names, *([] if stack.name == "pd185" else SINCE_2))[name]


def stock(stack):
    hanging = ["buffered:error:1", "pipe:killed:1", "break_dataset:none:2"]
    return outcomes(stack.name, "healthy:none", *SAME_TYPES, *hanging, shims=False)


def check(outcome, name, *types):
    assert outcome.get("type") in types, outcome
    assert all(fact in outcome["text"] for fact in FACTS[name.split(":")[1]]), outcome["text"]
    assert outcome["left"] == 0


def test_without_the_patch_the_cause_is_hidden_or_the_loop_hangs(stack):
    found = stock(stack)
    assert all("cat_0417" not in found[name]["text"] for name in ("queue:error", "generator_in_thread:error"))
    assert found["buffered:error:1"] == {"hung": True}
    assert "SIGKILL" not in found["pipe:killed:1"].get("text", "")
    assert found["break_dataset:none:2"].get("left") != 0


def test_the_error_types_are_paddles_own(stack):
    for name in SAME_TYPES:
        assert patched(stack, name)["type"] == stock(stack)[name]["type"], name


@pytest.mark.parametrize("name", VALUE_ERRORS)
def test_multiprocess_reader_keeps_its_value_error(stack, name):
    check(patched(stack, name), name, "ValueError")


@pytest.mark.parametrize("name", KILLED_QUEUES)
def test_loaders_keep_their_error_type(stack, name):
    outcome = patched(stack, name)
    check(outcome, name, "EnforceNotMet" if stack.name == "pd185" else "SystemError")
    assert "Blocking queue is killed" in outcome["text"] and len(outcome["text"].splitlines()) < 40


def test_the_original_is_the_cause(stack):
    for name in ("queue:error", "dataset_in_workers:error", "generator_in_thread:error"):
        assert patched(stack, name)["cause"] == "FileNotFoundError"


@pytest.mark.parametrize("name", ORIGINALS)
def test_a_hang_becomes_the_original_error(stack, name):
    outcome = patched(stack, name)
    did_not_hang = (stack.name, name) == ("pd185", "dataset_in_thread:error")
    assert outcome.get("type") == ("EnforceNotMet" if did_not_hang else "FileNotFoundError"), outcome
    assert "cat_0417.jpg" in outcome["text"]


@pytest.mark.parametrize("name", EXITS)
def test_exit_in_a_thread_is_an_error(stack, name):
    check(patched(stack, name), name, "RuntimeError")


@pytest.mark.parametrize("name", BREAKS)
def test_no_worker_outlives_a_break(stack, name):
    assert patched(stack, name) == {"value": None, "left": 0}


def test_a_break_loses_nothing_that_a_worker_writes(stack):
    assert patched(stack, "files_after_a_break:none") == {"value": ["xxxx."] * 2 + ["x."] * 4, "left": 0}


@pytest.mark.parametrize("name", LATER)
def test_no_other_loader_or_later_pass_is_blamed(stack, name):
    assert patched(stack, name).get("value") == LATER[name], patched(stack, name)


@pytest.mark.parametrize("name", GARBAGE)
def test_no_worker_runs_the_destructor_of_an_earlier_loader(stack, name):
    assert patched(stack, name).get("value") == GARBAGE[name], patched(stack, name)


def test_a_cause_that_is_raised_after_the_queue_is_killed(stack):
    outcome = patched(stack, "batch_that_paddle_refuses:none")
    assert "The reader raised" in outcome["text"] and "object" in outcome["text"], outcome


def test_a_program_that_ignores_sigchld(stack):
    outcome = patched(stack, "pipe_with_sigchld_ignored:killed")
    assert "SIGCHLD is ignored" in outcome["text"] and outcome["left"] == 0


@pytest.mark.stack("pd26", "pd3")
def test_a_stream_whose_workers_end_at_different_times(stack):
    check(patched(stack, "stream_in_workers:error"), ":error", "SystemError")
    assert patched(stack, "stream_in_workers:none") == {"value": 2, "left": 0}


@pytest.mark.stack("pd26", "pd3")
def test_a_workers_exit_is_named_and_not_the_batch_lost_with_it(stack):
    outcome = patched(stack, "exit_that_takes_batches_with_it:exit")
    assert "SlowExit: shard_07 is empty" in outcome["text"] and outcome["left"] == 0


@pytest.mark.stack("pd26", "pd3")
def test_paddles_timeout_still_holds(stack):
    outcome = patched(stack, "silent_worker:none")
    assert (outcome["type"], outcome["left"]) == ("Empty", 0) and "0.1 seconds" in outcome["text"]


def test_epochs_leave_no_descriptors_or_threads(stack):
    assert patched(stack, "many_epochs:none").get("value") == "flat"


def test_healthy_readers_are_unchanged(stack):
    assert patched(stack, "healthy:none")["value"] == stock(stack)["healthy:none"]["value"]


def test_a_half_read_reader_does_not_block_the_exit(stack):
    result = stack.run("""
        import itertools, paddle
        endless = lambda: ([0] * 500 for _ in itertools.count())
        samples = paddle.reader.buffered(paddle.reader.multiprocess_reader([endless]), 2)()
        print(len(next(samples)))
    """)
    assert result.value == 500 and "Traceback" not in result.err
    assert result.fired("paddle-reader-errors")
