import json
from collections import Counter

import pytest

ARMED = """
        import os, shims.auto, fake
        plus(1)
"""


def fake_events(path):
    events = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return [event for event in events if event["patch"].startswith("fake")]


def test_the_format_and_the_counts(engine):
    script = """
        os.chdir("fake")
        for _ in range(25000): fake.double(0)
        assert [event["count"] for event in shims.audit_log() if "count" in event] == [25000]
    """
    engine.check(ARMED + script, env={"SHIMS_AUDIT_LOG": "logs/模型.jsonl", "RANK": "3"})
    applied, *fired = fake_events(engine.folder / "logs" / "模型.jsonl")
    assert list(applied)[:9] == "format time host pid patch event framework version detail".split()
    assert (applied["format"], applied["event"], applied["version"], applied["rank"]) == (
        1,
        "applied",
        "1.5.0",
        3,
    )
    assert [event["count"] for event in fired] == [25000]
    line = (engine.folder / "script.py").read_text().splitlines()[fired[0]["line"] - 1]
    assert "range(25000)" in line and fired[0]["file"].endswith("script.py")


def test_memory_is_bounded_when_every_firing_differs(engine):
    engine.check("""
        import shims.auto, fake
        from shims.core import audit
        shims.patch("fake-x", "fake")(lambda fake, edits: edits.set(fake, "fire", edits.fired))
        for number in range(3 * audit.MAX_SITES):
            fake.fire(str(number))
        counts = [event["count"] for event in shims.audit_log() if "count" in event]
        assert len(counts) == audit.MAX_SITES + 1 and sum(counts) == 3 * audit.MAX_SITES
    """)


@pytest.mark.posix
def test_sixteen_processes_forked_while_a_thread_writes_lose_and_tear_no_line(engine):
    script = """
        import multiprocessing, threading
        shims.patch("fake-x", "fake")(lambda fake, edits: edits.set(fake, "fire", edits.fired))
        def work():
            for number in range(100):
                fake.fire("%d %s" % (number, "x" * 3000)), fake.double(0)
        writer = threading.Thread(target=work)
        fake.double(0), writer.start()
        children = [multiprocessing.get_context("fork").Process(target=work) for _ in range(16)]
        [child.start() for child in children], [child.join() for child in children], writer.join()
    """
    engine.check(ARMED + script, env={"SHIMS_AUDIT_LOG": "log"})
    totals = Counter()
    for event in fake_events(engine.folder / "log"):
        totals[event["pid"]] += event.get("count", 0)
    assert sorted(totals.values()) == [200] * 16 + [201]


def test_a_file_per_process(engine):
    result = engine.check(
        ARMED
        + "        import platform; print(os.environ.get('COMPUTERNAME') or platform.node(), os.getpid())",
        env={"SHIMS_AUDIT_LOG": "{host} {pid}"},
    )
    assert fake_events(engine.folder / result.out.strip())


@pytest.mark.parametrize("path", ["/dev/full", "/proc/self/log", "fake", "fake/data.txt/log"])
def test_a_log_that_cannot_be_written_warns_once(engine, path):
    result = engine.check(
        ARMED + "        assert fake.double(0) == 1", ("-W", "error"), env={"SHIMS_AUDIT_LOG": path}
    )
    assert result.err.count("cannot be written") == 1


@pytest.mark.posix
def test_a_disk_that_fills_in_mid_line_leaves_the_other_lines_readable(engine):
    script = """
        import resource, signal
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        warnings.simplefilter("ignore")
        resource.setrlimit(resource.RLIMIT_FSIZE, (os.path.getsize("log") + 20, -1))
        fake.double(0)
        os.kill(os.getpid(), 9)
    """
    with pytest.raises(AssertionError, match="exit -9"):
        engine.check(ARMED + script, env={"SHIMS_AUDIT_LOG": "log"})
    engine.check(ARMED, env={"SHIMS_AUDIT_LOG": "log"})
    lines = (engine.folder / "log").read_text().splitlines()
    assert [len(line) for line in lines if not line.endswith("}")] == [20]
    assert [json.loads(line)["event"] for line in lines if "fake-plus-1" in line] == ["applied", "applied"]


def test_events_on_stderr(engine):
    assert "fake-plus-1 applied on fake 1.5.0" in engine.check(ARMED, env={"SHIMS_LOG": "INFO"}).err
    assert "fake-plus-1 edits fake.double" in engine.check(ARMED, env={"SHIMS_LOG": "debug"}).err


@pytest.mark.posix
def test_killed_workers_keep_their_counts(engine):
    script = """
        import multiprocessing, signal
        def work(_):
            return sum(fake.double(0) for _ in range(57))
        with multiprocessing.get_context("fork").Pool(2) as pool:  # it ends them with SIGTERM
            assert sum(pool.map(work, range(6))) == 342
        work(0)
        os.kill(os.getpid(), signal.SIGTERM)
    """
    with pytest.raises(AssertionError, match="exit -15"):
        engine.check(ARMED + script, env={"SHIMS_AUDIT_LOG": "log"})
    assert sum(event.get("count", 0) for event in fake_events(engine.folder / "log")) == 7 * 57


def test_a_log_that_is_emptied_meanwhile_gets_whole_lines(engine):
    script = """
        for count in range(30):
            fake.double(0)
            if count == 9:
                open("log", "w").close()
    """
    engine.check(ARMED + script, env={"SHIMS_AUDIT_LOG": "log"})
    assert [event["count"] for event in fake_events(engine.folder / "log")] == [20]
