import json
import re
from pathlib import Path

import pytest

from shims.core import loading, registry
from tests.harness import Stack

CALLS = Path(__file__).with_name("calls.py")
SCIENCE = "pillow numpy pandas opencv networkx matplotlib sklearn scipy skimage"
RUNS = [
    ("today-science", SCIENCE, {"SHIMS_AS_OF": "2018-10"}),
    ("today-science", "scipy_1_12", {"SHIMS_AS_OF": "scipy==1.12"}),
    ("today-torch", "torch", {"SHIMS_AS_OF": "torch==1.1", "SHIMS_ENABLE": "torch-cuda-on-cpu"}),
    ("today-torch", "torch_2", {"SHIMS_AS_OF": "torch==2.3"}),
    ("today-tf", "tensorflow keras", {"SHIMS_AS_OF": "tensorflow==1.15,keras==2.2.4"}),
]
OLD = {"SHIMS_AS_OF": "pillow==8.1"}
JOB = """
    import io, multiprocessing, sys
    from PIL import Image

    def decode(_=None):
        file = io.BytesIO()
        Image.new("RGB", (16, 16), "red").save(file, "JPEG")
        Image.open(file).convert("L")

    if __name__ == "__main__":
        for method in sys.argv[1:]:
            with multiprocessing.get_context(method).Pool(1) as pool:
                pool.map(decode, range(3))
        sys.argv[1:] or decode()
"""


def marked_lines():
    """By function, the line that must meet each caveat. The harness puts one line before the file."""
    marks = {}
    for number, line in enumerate(CALLS.read_text().splitlines(), 2):
        if line.startswith("def "):
            function = marks[line[4:].partition("(")[0]] = {}
        for name in re.findall(r"# (\w+-caveat-\S+)", line):
            function[name] = number
    return marks


def met(result):
    return [(event["patch"], event["line"]) for event in result.ok().events if event["event"] == "caveat"]


@pytest.mark.parametrize(("name", "functions", "env"), RUNS, ids=[run[1].split()[0] for run in RUNS])
def test_each_caveat_is_met_once_at_the_call_that_differs(name, functions, env, tmp_path):
    result = Stack(name, tmp_path).run(CALLS, *functions.split(), env=env)
    expected = [mark for function in functions.split() for mark in marked_lines()[function].items()]
    assert sorted(met(result)) == sorted(expected)
    assert [event for event in result.events if event["event"] == "failed"] == []
    assert all(caveat in result.err for caveat, _ in expected) and result.err.count("shims: ") <= 8


def test_every_watched_caveat_has_a_call_and_a_name_of_its_own():
    loading.load_all()
    watched = [caveat.name for caveat in registry.caveats if caveat.is_watched]
    called = [name for marks in marked_lines().values() for name in marks]
    assert sorted(watched) == sorted([*called, "torch-caveat-mkl"])  # no stack has torch 2.0 to 2.6


@pytest.mark.stack("today-science")
def test_watching_changes_no_result_and_can_be_turned_off(stack):
    functions, period = ["pillow", "numpy", "pandas", "opencv"], {"SHIMS_AS_OF": "2018-10"}
    unwatched = stack.run(CALLS, *functions, env={**period, "SHIMS_DISABLE": "*-caveat-*"})
    assert met(unwatched) == [] and unwatched.err == ""
    assert stack.run(CALLS, *functions, env=period).value == unwatched.value


@pytest.mark.stack("today-science")
@pytest.mark.parametrize(
    "env",
    [
        {"SHIMS_ENABLE": "pillow-*"},
        {"SHIMS_AS_OF": "pillow==9.0"},
        {**OLD, "SHIMS_DISABLE": "pillow-caveat-jpeg"},
    ],
)
def test_nothing_is_said_without_a_period_before_the_change(stack, env):
    result = stack.run(JOB, env=env)
    assert met(result) == [] and result.err == ""


@pytest.mark.stack("today-science")
@pytest.mark.parametrize("methods", ["", "fork fork", "spawn forkserver"])
def test_the_main_process_speaks_once_for_all_of_its_workers(stack, methods):
    (stack.folder / "temporary").mkdir()
    result = stack.run(JOB, *methods.split(), env={**OLD, "TMPDIR": str(stack.folder / "temporary")})
    assert met(result) == [("pillow-caveat-jpeg", 9)]
    _, line = result.err.splitlines()
    assert "script.py:9: JPEG files" in line and line.endswith("[pillow-caveat-jpeg]")
    assert list((stack.folder / "temporary").iterdir()) == []


@pytest.mark.stack("today-science")
def test_other_ranks_only_log_and_audit_shows_it(stack):
    for rank in "12":
        assert stack.run(JOB, env={**OLD, "RANK": rank, "SHIMS_AUDIT_LOG": "log"}).ok().err == ""
    (caveat,) = json.loads(stack.call("-m", "shims", "audit", "--json", "log").ok().out)["caveats"]
    assert (caveat["name"], Path(caveat["file"]).name, caveat["line"]) == (
        "pillow-caveat-jpeg",
        "script.py",
        9,
    )
    assert sorted(process["rank"] for process in caveat["processes"]) == [1, 2]
    text = stack.call("-m", "shims", "audit", "log").ok().out
    assert all(part in text for part in ("pillow-caveat-jpeg", "script.py:9", "pillow-jpeg-decoding"))


@pytest.mark.stack("today-science")
def test_a_spawned_worker_that_runs_only_a_library_names_no_line(stack):
    script = """
        import multiprocessing, numpy

        if __name__ == "__main__":
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                pool.apply(numpy.histogram, ([1, 2], "auto"))
    """
    result = stack.run(script, env={"SHIMS_AS_OF": "numpy==1.16"})
    assert met(result) == [("numpy-caveat-auto-bins", 0)] and "shims:   `histogram" in result.err


@pytest.mark.stack("today-science")
def test_spawned_workers_do_not_log_the_top_level_again(stack):
    script = JOB.replace("    if __name__", "    decode()\n    if __name__")
    assert met(stack.run(script, "spawn", "spawn", env=OLD)) == [("pillow-caveat-jpeg", 9)]
