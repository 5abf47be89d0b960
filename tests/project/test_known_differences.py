"""A line of `between_releases.txt` excuses one exact difference, and nothing else."""

import sys

import pytest

from tests.harness.probes import same
from tools import check_gates, check_tensorflow_gates, gate_values, known_differences, stacks
from tools.known_differences import HEADER, Finding, difference
from tools.missing_places import lacking_package

LINE = "mean installed >=1.3,<1.5: it rounds"
RECORDED = LINE + '\n    1.3 1.4: {"value[1]": [2.5, 2.0]}'
TRACEBACK = 'Traceback (most recent call last):\n  File "/a/b/c.py", line 3, in mean\n    f()\n    ^^^\n'


@pytest.fixture
def listing(tmp_path):
    def write(text):
        path = tmp_path / "between_releases.txt"
        path.write_text(f"{HEADER}\n{text}\n")
        return path

    return write


def finding(got, right=(1.0, 2.0), probe="mean", side="installed"):
    outcome = {"error": TRACEBACK + got} if isinstance(got, str) else {"value": got}
    return Finding(probe, side, difference(same, outcome, list(right)), same)


def faults(path, *findings, release="1.3"):
    return list(known_differences.faults_on(release, known_differences.read(path), findings))


def test_a_difference_names_each_wrong_item_with_the_right_one():
    got, right = [1, {"a": [0] * 9 + [5], "b": "x"}, [1, 2]], [1, {"a": [0] * 10, "b": "x"}, [1]]
    assert finding(got, right).difference == {"value[1]['a'][9]": [5, 0], "value[2]": [[1, 2], [1]]}
    assert finding([1.0, 2.000001]).difference == {}


def test_an_error_is_kept_whole_without_frames_addresses_or_folders():
    error = "OSError: <F at 0x7f3a5c001e80> lacks /home/me/lib/x.png\n  see https://a.org/b/c/d\nand more\n"
    assert finding(error).difference == {
        "error": "OSError: <F at ...> lacks ...x.png\n  see https://a.org/b/c/d\nand more"
    }


@pytest.mark.parametrize("release", ["1.3", "1.4"])
def test_the_recorded_difference_passes_within_the_probes_tolerance(listing, release):
    assert faults(listing(RECORDED), finding([1.0, 2.500001]), release=release) == []


@pytest.mark.parametrize(
    ("found", "fault"),
    [
        ([finding([1.0, 2.6])], "differs in another way"),
        ([finding([1.5, 2.5])], "differs in another way"),
        ([finding([1.0, 2.5], right=[1.0, 3.0])], "differs in another way"),
        ([finding("TypeError: no")], "differs in another way"),
        ([finding([1.0, 2.5]), finding([1.0, 2.6])], "differs in another way"),
        ([finding([1.0, 2.0])], "stale: it no longer differs"),
        ([], "stale: there is no right value"),
        ([finding([1.0, 2.5]), finding([1.0, 2.5], side="period")], "mean (period) differs"),
        ([finding([1.0, 2.5]), finding([1.0, 2.5], probe="sum")], "sum (installed) differs"),
    ],
)
def test_anything_else_fails(listing, found, fault):
    (only,) = faults(listing(RECORDED), *found)
    assert fault in only


def test_a_line_excuses_nothing_outside_its_range_or_without_a_record(listing):
    wrong = finding([1.0, 2.5])
    assert "(installed) differs" in faults(listing(RECORDED), wrong, release="1.5")[0]
    assert "no difference is recorded" in faults(listing(RECORDED.replace("1.3 1.4", "1.4")), wrong)[0]


def test_one_of_two_recorded_differences_can_be_stale(listing):
    path = listing(RECORDED + '\n    1.3: {"error": "TypeError: no"}')
    assert faults(path, finding([1.0, 2.5]), finding("TypeError: no")) == []
    assert "no longer gives" in faults(path, finding([1.0, 2.5]), finding([1.0, 2.0]))[0]


def test_a_line_that_varies_still_fails_on_another_item_or_an_error(listing):
    path, right = listing(LINE.replace(":", " varies:")), [1, [2, 3]]
    known_differences.record(path, "1.3", [finding([1, [7, 3]], right)])
    assert faults(path, finding([1, [8, 9]], right)) == []
    assert faults(path, finding([0, [8, 9]], right)) and faults(path, finding("TypeError: no"))


def test_a_long_difference_is_stored_short_and_its_last_item_still_counts(listing):
    path, got, right = listing(LINE), [index / 8 for index in range(1000)], [-1.0] * 1000
    known_differences.record(path, "1.3", [finding(got, right)])
    assert len(path.read_text()) < 500
    assert faults(path, finding([one - 1e-12 for one in got], right)) == []
    assert "differs in another way" in faults(path, finding([*got[:-1], got[-1] + 0.001], right))[0]


def test_recording_replaces_one_release_and_adds_no_line(listing):
    path = listing(LINE)
    for release in ("1.4", "1.3", "1.5"):
        known_differences.record(path, release, [finding([1.0, 2.5]), finding([0, 0], probe="sum")])
    assert path.read_text() == f"{HEADER}\n{RECORDED}\n"
    known_differences.record(path, "1.3", [finding([1.0, 2.0])])
    known_differences.record(path, "1.4", [])
    assert known_differences.read(path)[0].recorded == {"1.4": [{"value[1]": [2.5, 2.0]}]}


@pytest.mark.parametrize("text", ["mean installed: no range", "mean installed <2:", '    1.3: {"value": 1}'])
def test_a_line_that_cannot_be_read_is_named(listing, text):
    with pytest.raises(ValueError, match=r"between_releases.txt:2: expected"):
        known_differences.read(listing(text))


@pytest.mark.parametrize(
    ("text", "flags", "fault"),
    [
        (RECORDED, [], ""),
        (LINE, ["--record"], ""),
        (LINE, [], "no difference is recorded"),
        (RECORDED + "\nsum installed ==9.*: never run", [], "no difference is recorded"),
        (RECORDED + '\ngone installed ==9.*: why\n    9.0: {"error": "E"}', [], "no such probe"),
        (RECORDED.replace("1.3 1.4", "1.3 1.4 1.5"), [], "1.5 is recorded, but is not in the range"),
    ],
)
def test_the_tool_runs_just_what_is_listed(listing, monkeypatch, capsys, text, flags, fault):
    path, asked = listing(text), []

    def findings(library, release, python, wanted):
        asked.append((release, wanted))
        return [finding([1.0, 2.5])]

    monkeypatch.setattr(gate_values, "known_differences_file", lambda library: path)
    monkeypatch.setattr(check_gates, "install", lambda *args, **kwargs: sys.executable)
    monkeypatch.setattr(check_gates, "missing_places", lambda python, library: [])
    options = check_gates.parser_of("").parse_args(["--listed", *flags])
    check_gates.loading.load_all()
    problems = check_gates.check(
        "pandas", options, {(2,)}, {("mean", "installed"), ("sum", "installed")}, findings
    )
    assert asked == [((1, 3), {("mean", "installed")}), ((1, 4), {("mean", "installed")})]
    assert bool(problems) == bool(fault) and fault in capsys.readouterr().err


@pytest.mark.parametrize(
    "path",
    sorted(stacks.ROOT.glob("tests/patches/*/between_releases.txt")),
    ids=lambda path: path.parent.name,
)
def test_each_line_of_ours_names_a_probe_that_is_compared(path):
    library = next(name for name in gate_values.LIBRARIES if gate_values.known_differences_file(name) == path)
    compared = check_tensorflow_gates.compared() if library == "tensorflow" else gate_values.compared(library)
    assert list(known_differences.faults_of_lines(known_differences.read(path), compared)) == []


def test_a_module_that_lacks_another_package_is_told_from_one_that_is_gone():
    reworded = ImportError("Missing optional dependency 'Jinja2'")
    reworded.__context__ = ModuleNotFoundError(name="jinja2")
    assert lacking_package("pandas.io.formats.style", reworded) == "jinja2"
    assert lacking_package("pandas.tools.plotting", ModuleNotFoundError(name="pandas.tools")) == ""
    assert lacking_package("pandas.io.formats.style", ImportError("cannot import name 'x'")) == ""
