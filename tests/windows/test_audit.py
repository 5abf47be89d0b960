import json
from collections import Counter

import pytest

pytestmark = pytest.mark.stack("py37", "py311")
ARMED = """
    import json, multiprocessing, sys, threading
    import shims.auto, shims
    shims.patch("own", "json")(lambda json, edits: edits.set(json, "fire", edits.fired))
"""


def firings(shims, script):
    shims.write("job.py", ARMED + script)
    shims("run", "--audit-log", "模型/log", "job.py").ok()
    events = map(json.loads, (shims.folder / "模型/log").read_bytes().splitlines())
    return [event for event in events if event["event"] == "fired"]


def test_four_processes_lose_and_tear_no_line(shims, stack):
    script = """
    def work(together):
        together.wait()
        for number in range(1500):
            json.fire(str(number))
    if __name__ == "__main__":
        together = multiprocessing.Barrier(4)
        workers = [multiprocessing.Process(target=work, args=[together]) for _ in range(4)]
        [each.start() for each in workers], [each.join() for each in workers]
    """
    assert list(Counter(event["pid"] for event in firings(shims, script)).values()) == [1500] * 4


def test_the_threads_of_a_killed_worker_keep_their_counts(shims, stack):
    script = """
    def fire(name):
        for _ in range(457):
            json.fire(name)
    def work():
        threads = [threading.Thread(target=fire, args=[name]) for name in "abc"]
        [each.start() for each in threads], [each.join() for each in threads]
    if __name__ == "__main__":
        with multiprocessing.Pool(1) as pool:  # it ends the worker with TerminateProcess
            pool.apply(work)
    """
    found = sorted((event["detail"][0], event["count"]) for event in firings(shims, script))
    assert found == [("a", 457), ("b", 457), ("c", 457)]
