import json
import os

import pytest


def event(**fields):
    usual = {
        "format": 1,
        "time": "2025-01-01T00:00:00",
        "host": "a",
        "pid": 1,
        "patch": "p",
        "event": "fired",
    }
    return json.dumps({**usual, "framework": "f", "version": "1", "detail": "d", **fields}) + "\n"


@pytest.mark.stack("py311", "py314")
def test_the_counts_of_real_logs_add_up(shims, stack):
    shims.write("job.py", "import collections\nfor _ in range(250):\n    collections.Mapping\n")
    for rank in "01":
        shims("run", "--audit-log", "logs/{pid}.jsonl", "job.py", env={"RANK": rank}).ok()
    logs = sorted((shims.folder / "logs").iterdir())
    report = json.loads(shims("audit", "--json", *logs, logs[0]).ok().out)
    (place,) = report["fired"]
    assert (place["detail"], place["line"], place["count"]) == ("collections.Mapping", 3, 500)
    assert sorted((process["rank"], process["count"]) for process in place["processes"]) == [
        (0, 250),
        (1, 250),
    ]
    text = shims("audit", "logs/{pid}.jsonl").ok().out
    assert all(part in text for part in ("applied", "python-collections, 500 times", "job.py:3", "(rank 1)"))


@pytest.mark.stack("py36", "py314")
def test_bad_lines_are_reported_and_the_rest_is_read(shims, stack):
    bad = [
        "words\n",
        "[1]\n",
        "[" * 100_000 + "\n",
        event(count="x"),
        event(format=2),
        event(detail="x" * 2**21),
    ]
    shims.write("log", event(count=2) + "".join(bad) + "\n" + event(count=3) + event()[:40])
    result = shims("audit", "--json", "log").ok()
    report = json.loads(result.out)
    assert report["fired"][0]["count"] == 5
    assert [problem["line"] for problem in report["problems"]] == [2, 3, 4, 5, 6, 7, 10]
    assert "log:10: the line is torn" in result.err


@pytest.mark.posix
def test_control_characters_never_reach_the_terminal(shims):
    text = "a\x1b[2J\x07\r\n\x7f\x9b\u202e\ud800z"
    fields = dict.fromkeys(["time", "host", "patch", "framework", "version", "detail", "file", "rank"], text)
    name = "log\x1b[2J"
    shims.write(name, event(**fields) + event(event="failed", **fields) + event(event=text) + "{\x1b[2J")
    for options in ([], ["--json"]):
        result = shims("audit", name, *options).ok()
        assert (result.out + result.err).replace("\n", "").isprintable()
    assert "a\\x1b[2J\\x07\\r\\n" in shims("audit", name).out


def test_logs_as_other_tools_leave_them(shims):
    lines = event(detail="路径") * 2
    for data in (lines.encode("utf-16"), lines.encode("utf-8-sig"), lines.replace("\n", "\r\n").encode()):
        result = shims("audit", "-", stdin=data, env={"PYTHONIOENCODING": "ascii"}).ok()
        assert "2 x \\u8def\\u5f84" in result.out and not result.err


def test_exit_codes(shims):
    assert shims("audit", "missing.jsonl").failed("missing.jsonl").code == 2
    assert shims("audit", "-", stdin="a training log\n").failed("not JSON").code == 1
    assert "0 events" in shims("audit", "-").ok().out


def test_the_limit_on_processes(shims):
    lines = "".join(event(pid=pid) for pid in range(100_000))
    assert "from 100,000 processes" in shims("audit", "-", stdin=lines).ok().out
    result = shims("audit", "-", stdin=lines + event(pid=0) + event(host="b"))
    assert result.failed("-:100002 is past the limit of 100,000 processes").code == 2


def test_the_limits_on_lines_and_different_events(shims):
    shims.write("first", "\n" * 5_000_000)
    assert shims("audit", "first", "-", stdin=event()).failed("-:1 is past", "5,000,000 lines").code == 2
    lines = "".join(event(line=line) for line in range(200_001))
    assert shims("audit", "-", stdin=lines).failed("200,000 different events").code == 2


@pytest.mark.parametrize("logs", ["logs", "logs/{pid}.jsonl"])
@pytest.mark.posix
def test_a_folder_or_a_pattern_gives_regular_files_up_to_a_limit(shims, logs):
    shims.write("logs/1.jsonl", event())
    os.mkfifo(shims.folder / "logs" / "2.jsonl")
    assert "1 event from" in shims("audit", logs).ok().out
    assert (
        shims.with_limit("diagnosis.audit_logs.MAX_ENTRIES = 1", "audit", logs).failed("of 1 entries").code
        == 2
    )


@pytest.mark.parametrize("command", ["audit", "explain"])
def test_the_limit_on_the_size_of_logs(shims, command):
    small, huge = shims.write("small", event()), shims.write("huge", "")
    os.truncate(huge, 4 << 30)
    assert shims(command, small, "huge").failed("huge is past the limit of 4 GB").code == 2
    huge.unlink()
    piped = shims.with_limit("diagnosis.log_text.MAX_BYTES = 100_000", command, "-", stdin=event() * 1000)
    assert piped.failed("- is past the limit").code == 2


@pytest.mark.parametrize("command", ["audit", "explain"])
@pytest.mark.posix
def test_a_closed_stdin(shims, command):
    start = f"import os, sys; os.close(0); os.execl(sys.executable, sys.executable, '-m', 'shims', {command!r}, '-')"
    assert shims.stack.call("-c", start).failed("cannot read -").code == 2


def test_a_log_of_the_first_release_still_opens(shims):
    start = '{"format": 1, "time": "2026-12-25T11:12:10.716328+00:00", "host": "vm", "pid": 28057, '
    start += '"patch": "python-collections", "event": "%s", "framework": "python", "version": "3.11.7", '
    applied = start % "applied" + '"detail": "The abstract base classes in `collections`"}\n'
    fired = start % "fired" + '"detail": "collections.Mapping (/job.py:3)", "file": "/job.py", "line": 3, '
    shims.write("log", applied + fired + '"count": 1}\n' + fired + '"count": 2}\n')
    report = json.loads(shims("audit", "--json", "log").ok().out)
    assert (report["fired"][0]["count"], report["caveats"], report["problems"]) == (3, [], [])
    assert "caveats" not in shims("audit", "log").ok().out
