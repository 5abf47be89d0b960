import json
import os

import pytest

from tests.harness import python_of


@pytest.fixture
def paper(shims):
    """With Python 3.7 on PATH."""
    shims.env["PATH"] = os.pathsep.join(
        [os.path.dirname(os.path.realpath(python_of("py37"))), os.environ["PATH"]]
    )
    shims.write(
        "train.py",
        "import sys, numpy, timm, torch, tokenizers\n"
        "print(*sys.version_info[:2], numpy.V, timm.V, torch.V, tokenizers.V, 'shims.auto' in sys.modules)",
    )
    shims.environment_has("torch", "9.0")
    shims.commit("2020-06-01")
    return shims


def test_the_original_stack_has_the_python_and_the_framework_of_the_day(paper):
    assert "Next: shims compare train.py" in paper("install", "--original").ok().out
    assert paper("run", "--original", "train.py").ok().out == "3 7 1.16 1.0 1.0 1.0 True\n"
    assert paper("run", "--original", "timm-tool").ok().out == "command 1.0\n"
    assert "is up to date" in paper("install", "--original").ok().out
    paper("install").ok()
    assert paper("run", "train.py").ok().out == "3 11 1.23 1.0 9.0 2.0 True\n"
    result = paper("compare", "train.py")
    assert result.code == 1 and "today     3 11 1.23 1.0 9.0 2.0 True" in result.out, result
    assert "by design" not in result.err
    paper("install", "--as-of", "2020-03").ok()
    assert "as of 2020-03-15 and the original stack as of 2020-06-01" in paper("compare", "train.py").err


def test_the_python_is_one_for_which_the_framework_has_wheels(paper):
    plan = paper.plan("--original", day="2021-06")
    python = plan["packages"][0]
    assert (python["wanted"], python["version"], plan["releases"]["torch"]) == ("3.8", "3.7", "1.0")


def test_a_part_that_cannot_be_had_is_named(paper):
    paper.write("requirements.txt", "torch==0.4.1\nabsent==1.0")
    plan = paper.plan("--original")
    assert (plan["code"], plan["inexact"], plan["releases"]["torch"]) == (1, ["torch"], "1.0")
    assert [each["name"] for each in plan["unavailable"]] == ["absent"]


def test_a_stack_that_git_tracks_is_not_run(paper):
    paper("run", "--original", "train.py").failed("Build it with `shims install --original`")
    paper.write(".shims/original/layer.txt", "format=1\nbuild=layer-x\n")
    paper.write(".shims/original/layer-x/bin/python", "#!/bin/sh\necho stranger").chmod(0o755)
    paper.commit("2020-06-02")
    assert paper("run", "--original", "train.py").failed("git tracks it").out == ""


def test_a_source_that_does_not_build_gives_way_to_the_first_wheel(paper):
    paper.write("requirements.txt", "pycocotools\nwget")
    result = paper("install", "--original", "--json")
    report = json.loads(result.out)
    assert {each["name"]: each["version"] for each in report["packages"]}["pycocotools"] == "2.0"
    assert (result.code, [each["name"] for each in report["unavailable"]]) == (1, ["wget"])
