"""On plain Pythons: 3.7 stands for the original stack."""

import json
import os

import pytest

from tests.harness import python_of

OLD = "import os, random, sys, time\nis_old = sys.version_info < (3, 8)\n"


@pytest.fixture
def compare(shims):
    def run(source, *arguments, options=()):
        shims.write("train.py", OLD + source)
        return shims("compare", "--original", python_of("py37"), *options, "train.py", *arguments)

    return run


def test_seeds_are_the_same_and_times_are_passed_over(compare):
    result = compare(
        "print('loss', random.random(), 'time:', time.time(), os.getcwd(), 1 + is_old * 1e-5)"
    ).ok()
    assert "They agree: of 2 printed numbers" in result.out


def test_a_printed_process_id_is_no_difference(compare):
    assert (
        "They agree"
        in compare("print('instance id =', os.getpid(), 'loss', 0.5)", options=["--tolerance=0"]).ok().out
    )


def test_a_printed_difference_is_shown_with_both_lines(compare):
    source = "print('accuracy', 0.75 if is_old else 0.76)"
    result = compare(source)
    assert (
        result.code == 1
        and "original  accuracy 0.75" in result.out
        and "today     accuracy 0.76" in result.out
    )
    compare(source, options=["--tolerance", "0.02"]).ok()
    compare(source + "; print(1.5)", options=["--ignore", "^acc"]).ok()


def test_a_result_that_only_one_run_prints_is_a_difference(compare):
    result = compare("print('loss', 0.5)\nif is_old: print('new best', 0.5)", options=["--json"])
    assert (result.code, json.loads(result.out)["printed"]["first"]["today"]) == (1, None)


@pytest.mark.parametrize("side, words", [("is_old", "the original stack"), ("not is_old", "today's stack")])
def test_a_run_that_fails_is_named_with_its_error(compare, side, words):
    result = compare(f"print(1.5)\nassert not ({side}), 'no data'")
    assert (
        result.code == 2
        and "AssertionError: no data" in result.out
        and f"did not run on {words}" in result.out
    )


def test_with_nothing_to_compare_it_does_not_claim_agreement(compare):
    result = compare("print('done')")
    assert result.code == 2 and "nothing to compare" in result.out


def test_a_seed_from_the_system_is_reported_as_such(compare):
    result = compare("print('score', random.SystemRandom().random(), random.SystemRandom().random())")
    assert result.code == 1 and "differs from itself" in result.out


def test_no_run_overwrites_a_file_or_feeds_the_other(compare, shims, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    files = [shims.write("count.txt", "1"), shims.write("out/count.txt", "1"), outside / "count.txt"]
    files[2].write_text("1")
    source = """
for path in ['count.txt', '../beside.txt', *(word.split('=')[-1] for word in sys.argv[1:])]:
    os.makedirs(os.path.dirname(path) or '.', exist_ok=True)
    with open(path, 'a') as file:
        file.write('1')
    print('size', os.path.getsize(path))
"""
    result = compare(source, files[1], f"--log={files[2]}", outside / "new/count.txt").ok()
    assert "of 5 printed numbers" in result.out
    assert [file.read_text() for file in files] == ["1"] * 3
    assert os.listdir(outside) == ["count.txt"] and not (shims.folder.parent / "beside.txt").exists()


def test_what_is_shared_or_was_changed_is_said(compare, shims, tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    (shims.folder / "data").symlink_to(data)
    notes = shims.write("notes.txt", "")
    result = compare(f"print(len(os.listdir('data'))); open({str(notes)!r}, 'a').write('x')").ok()
    assert f"both runs use {data} in place" in result.err
    assert "changed during the runs, perhaps through an absolute path: notes.txt" in " ".join(
        result.out.split()
    )


def test_a_large_folder_is_refused_until_it_is_shared(compare, shims):
    os.truncate(shims.write("data/huge.bin", b""), 3 << 30)
    source = "print(os.path.getsize('data/huge.bin'))"
    compare(source).failed(f"Most of that is {shims.folder / 'data'}. Name it with --share")
    compare(source, options=["--share", "data"]).ok()


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("train.py", "Build it with `shims install --original`"),
        ("missing.py", "cannot open missing.py"),
        ("--steps 0 train.py", "--steps takes"),
        ("--ignore ( train.py", "not a regular expression"),
        ("--tolerance nan train.py", "--tolerance takes"),
        ("", "name a script"),
    ],
)
def test_bad_input_gets_a_clear_error(shims, arguments, message):
    shims.write("train.py", "print(1)")
    assert shims("compare", *arguments.split()).failed(message).code == 2


def test_the_order_of_a_set_is_the_programs_own_unsteadiness(compare):
    result = compare("print('labels', [ord(letter) for letter in set('abcdefghij')])")
    assert result.code == 1 and "differs from itself" in result.out


def test_data_beside_the_project_is_found_once_it_is_shared(compare, shims, tmp_path_factory):
    data = tmp_path_factory.mktemp("beside")
    (data / "x.txt").write_text("1.5")
    source = f"print(open('../{data.name}/x.txt').read())"
    assert "Name that with --share" in " ".join(compare(source).out.split())
    compare(source, options=["--share", data]).ok()
