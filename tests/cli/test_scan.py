import json
import os

import pytest

MODEL = """\
    import numpy as np
    import pandas as pd
    import tensorflow as tf
    from collections import Mapping, OrderedDict
    from scipy import misc

    open("was-run", "w")
    x = np.zeros(3, np.float)
    image = misc.imresize(x, 2)
    frame = pd.read_csv("a.csv")
    frame = frame.append({})
    frame.to_csv("a.csv", line_terminator="")
    session = tf.Session()
"""
HARMLESS = """\
    import numpy as np, pandas as pd
    import tensorflow.compat.v1 as tf
    from . import imp

    # np.float
    rows = ["np.float", np.float32, imp.find_module, tf.Session]
    rows.append(1)
    frame = pd.read_csv("a.csv")
    frame["a"].tolist().append(1)

    frame.mean(), frame.apply(len)

    def convert(np):
        return np.float
"""


def scanned(shims, *arguments):
    result = shims("scan", "--json", *arguments, env={"CUDA_VISIBLE_DEVICES": ""})
    assert result.out, result
    report = json.loads(result.out)
    assert result.code == (0 if report["can_run"] else 1)
    return report


def obstacles(report, fatal=True):
    return {(each["kind"], each["subject"]) for each in report["obstacles"] if each["fatal"] == fatal}


def removed(report):
    found = [finding for finding in report["findings"] if finding["change"] == "removed"]
    return [(finding["file"], finding["line"], finding["api"]) for finding in found]


@pytest.mark.stack("py36", "py314")
def test_uses_are_listed_by_file_and_line_and_nothing_runs(shims, stack):
    shims.write("model.py", MODEL)
    shims.write("package/fine.py", HARMLESS)
    report = scanned(shims)
    apis = {line: api for file, line, api in removed(report) if file == "model.py"}
    assert [apis[line] for line in (4, 8, 11, 13)] == [
        "collections.Mapping",
        "numpy.float",
        "pandas.DataFrame.append",
        "tensorflow.Session",
    ]
    assert apis[9].startswith("scipy.misc") and apis[12].endswith("to_csv(line_terminator=)")
    assert {file for file, _, _ in removed(report)} == {"model.py"}
    assert not [use for use in report["findings"] if "GroupBy" in use["api"] or "Rolling" in use["api"]]
    assert not (shims.folder / "was-run").exists()
    text = shims("scan", "--all", env={"COLUMNS": "120"}).out
    assert "model.py:8 " in text and "covered with --as-of" in text
    assert text.splitlines()[-1].startswith("Run: shims run --as-of 2019-")


def test_the_suggested_period(shims):
    shims.write("train.py", "import numpy\ntry:\n    numpy.float\nexcept AttributeError:\n    pass")
    assert scanned(shims)["command"] == "shims run train.py"
    shims.write("train.py", "import numpy\nif numpy.__version__ < '1.2':\n    numpy.float")
    assert scanned(shims)["as_of"] is None
    shims.write("train.py", "import numpy\nnumpy.float")
    assert scanned(shims)["as_of"] == "2022-11-15"
    shims.write("setup.py", "setup(install_requires=['numpy>=1.16', 'tqdm'])")
    assert scanned(shims)["as_of"] == "2019-01-14"
    (shims.folder / "setup.py").unlink()
    shims.write("docs/requirements.txt", "numpy==2.0")
    shims.write("environment.yml", "dependencies:\r\n  - pytorch=1.1\r\n".encode("utf-16"))
    report = scanned(shims)
    assert report["as_of"] == "2019-04-30,pytorch==1.1"  # the date is for NumPy, which has no pin
    shims(*report["command"].split()[1:-1], "-c", "pass").ok()


def test_one_converter_does_not_date_a_project(shims):
    for number in range(6):
        shims.write(f"model{number}.py", "import torch, numpy\nnumpy.float")
    shims.write("convert.py", "import tensorflow\ntensorflow.Session()")
    assert scanned(shims)["as_of"] == "2022-11-15,tensorflow<2.0"


def test_changes_from_before_the_pins_are_left_out(shims):
    shims.write("a.py", "import torch\ntorch.nn.BatchNorm2d(3)")
    for pin, found in (("1.1", True), ("1.7", False)):
        shims.write("requirements.txt", f"torch=={pin}")
        assert ("torch-batch-norm-init" in [use["patch"] for use in scanned(shims)["findings"]]) == found


def test_a_changed_default_counts_only_where_it_is_left_out(shims):
    shims.write("a.py", "from sklearn.svm import SVC\nSVC(C=2)\nSVC(gamma=1)\n")
    found = [finding for finding in scanned(shims)["findings"] if finding["change"] == "changed"]
    assert [(finding["line"], finding["option"]) for finding in found] == [(2, "--as-of")]


def test_what_cannot_be_restored_is_not_covered(shims):
    shims.write("a.py", "from sklearn.datasets import fetch_mldata\n")
    result = shims("scan", "a.py", "--all")
    assert result.code == 1 and "NOT covered" in result.out


def test_notebooks(shims):
    sources = ["%matplotlib inline\nimport numpy as np", "print 'old'", "!ls\nnp.int"]
    cells = [{"cell_type": "code", "source": source.splitlines(True)} for source in sources]
    shims.write("a.ipynb", json.dumps({"cells": [{"cell_type": "markdown", "source": "np.float"}, *cells]}))
    report = scanned(shims)
    assert [(use["cell"], use["line"], use["api"]) for use in report["findings"]] == [(4, 2, "numpy.int")]
    assert report["skipped"][0]["reason"].startswith("cell 3")


@pytest.mark.stack("py36", "py314")
def test_files_that_cannot_be_read_are_named_and_passed_over(shims, stack):
    bad = {
        "two.py": "print 'old'",
        "binary.py": b"\0\xff",
        "deep.py": "(" * 5000,
        "huge.py": "#" * (9 << 20),
        "broken.ipynb": "{",
        "requirements.txt": "torch=>1.1",
    }
    for name, content in bad.items():
        shims.write(name, content)
    os.mkfifo(shims.folder / "pipe.py")
    (shims.folder / "loop").symlink_to(".")
    shims.write("venv/pyvenv.cfg", "")
    shims.write("venv/lib/old.py", "import imp")
    shims.write("gbk.py", "# coding: gbk\r\n# 模型\r\nimport imp\r\n".encode("gbk"))
    shims.write("own/imp.py", "")
    shims.write("own/user.py", "import imp")
    report = scanned(shims)
    assert {skipped["file"] for skipped in report["skipped"]} == {*bad, "pipe.py"}
    assert removed(report) == [("gbk.py", 3, "imp")]
    assert shims("scan", "missing").failed("missing").code == 2


@pytest.mark.stack("py36", "py37", "py314")
def test_what_is_past_a_limit_is_named_and_passed_over(shims, stack):
    def notebook(source, count):
        return json.dumps({"cells": [{"cell_type": "code", "source": source}] * count})

    past = {
        "sum.py": ("1+" * 500_000 + "1", "nested too deeply"),
        "chain.py": ("a" + ".b()" * 251, "500 attributes"),
        "stars.py": ("from a import *\n" * 1001, "1,000 star imports"),
        "cells.ipynb": (notebook("", 20_001), "20,000 cells"),
        "code.ipynb": (notebook("#" * (5 << 20), 2), "8 MB"),
    }
    for name, (content, _) in past.items():
        shims.write(name, content)
    shims.write("a/" * 100 + "within.py", "import imp\n" + "1+" * 900 + "a" + ".b()" * 250)
    shims.write("a/" * 101 + "beyond.py", "import imp")
    report = scanned(shims)
    reasons = {skipped["file"]: skipped["reason"] for skipped in report["skipped"]}
    assert "100 folders deep" in reasons.pop("a/" * 100 + "a")
    assert {name: past[name][1] in reason for name, reason in reasons.items()} == dict.fromkeys(past, True)
    assert removed(report) == [("a/" * 100 + "within.py", 1, "imp")]


@pytest.mark.parametrize("limit", ["diagnosis.scan.survey.MAX_FINDINGS", "project.files.MAX_ENTRIES"])
def test_a_project_past_a_limit_is_refused(shims, limit):
    for name in "ab":
        shims.write(f"code/{name}.py", "import imp")
    shims.with_limit(f"{limit} = 2", "scan", "code").ok()
    assert shims.with_limit(f"{limit} = 1", "scan", "code").failed("past the limit of 1 ").code == 2


def test_a_long_literal_takes_bounded_memory(shims):
    shims.write("table.py", "import gym\nrows = [" + "1," * 3_500_000 + "]")
    measure = (
        "import resource, subprocess, sys; subprocess.run([sys.executable, '-m', 'shims', 'scan']);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10)"
    )
    result = shims.stack.call("-c", measure)
    assert "not installed: gym" in result.out and result.value < 200


def test_the_day_comes_from_git_and_the_period_turns_on_all_that_is_covered(shims):
    shims.write("fit.py", "import tensorflow as tf, torch\ntf.Session()\ntorch.nn.BatchNorm2d(3)")
    shims.write("README.md", "Run `python fit.py`")
    shims.commit("2020-10-20")
    report = scanned(shims)
    assert report["command"] == 'shims run --as-of "2020-10-20,tensorflow<2.0" fit.py'
    assert [(use["api"], use["covered"]) for use in report["findings"]] == [("tensorflow.Session", True)]


@pytest.mark.stack("today-science")
def test_what_stops_the_code(shims, stack):
    shims.write(
        "train.py",
        """
        import sys, cPickle, gym, nobody_knows, numpy, helper
        import requests.mine
        from sklearn.datasets import fetch_mldata
        try:
            import wandb
        except ImportError:
            pass
        MAJOR = int(numpy.__version__.split(".")[0])
        assert MAJOR == 1
        assert sys.version_info >= (3, 6)
        if not numpy.__version__.startswith("2"):
            raise SystemExit
        assert unknown(numpy.__version__)
        """,
    )
    shims.write("helper.py", "print 'old'")
    shims.write("requests/mine.py", "")
    shims.write("plot.py", "import seaborn\nif __name__ == '__main__':\n    xrange(3)")
    shims.write("ops/setup.py", "from setuptools import Extension\nExtension('a', ['a.c'])")
    report = scanned(shims)
    assert obstacles(report) == {
        ("not installed", "gym"),
        ("unknown import", "nobody_knows"),
        ("module gone from Python", "cPickle"),
        ("Python 2", "helper.py"),
        ("hidden folder", "requests"),
        ("version check", "train.py:10"),
        ("compiled extension", "ops/setup.py:2"),
        ("lost API", "sklearn.datasets.fetch_mldata (train.py:4)"),
    }
    maybe = {
        ("not installed", "seaborn"),
        ("version check", "train.py:14"),
        ("Python 2 name", "xrange (plot.py:3)"),
    }
    assert maybe <= obstacles(report, fatal=False) and "wandb" not in str(report)
    assert report["install"] == "shims install" and not report["can_run"]


@pytest.mark.stack("today-torch")
def test_hard_coded_cuda_and_no_false_alarms(shims, stack):
    source = """
        import pandas, torch
        print(torch.__version__)
        def flat(x, args):
            if args.cuda:
                x = x.cuda()
            return x.view(-1, 4).to("cuda" if torch.cuda.is_available() else "cpu")
    """
    shims.write("train.py", source)
    report = scanned(shims)
    assert report["can_run"] and report["obstacles"] == [] and report["install"] is None
    assert not [use for use in report["findings"] if use["framework"] == "pandas" or "version" in use["api"]]
    shims.write("train.py", "import torch\ntorch.ones(1).cuda()\ntorch.device(f'cuda:{0}')")
    report = scanned(shims)
    assert obstacles(report) == {("hard-coded CUDA", "train.py:2"), ("hard-coded CUDA", "train.py:3")}


def test_a_library_that_is_far_from_its_day(shims):
    for name, version in (("transformers", "4.57.0"), ("timm", "1.0.0"), ("tqdm", "4.0")):
        shims.write(f".site/{name}.py", "")
        needs = "" if name == "tqdm" else "Requires-Python: >=3.10"
        shims.write(
            f".site/{name}-{version}.dist-info/METADATA", f"Name: {name}\nVersion: {version}\n{needs}"
        )
    shims.write("train.py", "import timm, tqdm\nfrom transformers import AdamW")
    shims.commit("2020-10-20")
    report = json.loads(shims("scan", "--json", paths=[shims.folder / ".site"]).out)
    assert obstacles(report) == {("too new", "transformers 4.57.0")}
    assert obstacles(report, fatal=False) == {("newer than its day", "timm 1.0.0")}


def test_arguments_by_position(shims):
    calls = [
        'df.drop("a", 1)',
        'df.drop("a", axis=1)',
        "df.replace(0, 1)",
        "plt.subplots(1, 2, True)",
        "plt.subplots(1, 2)",
    ]
    shims.write("a.py", "import pandas, matplotlib.pyplot as plt\n" + "\n".join(calls))
    assert [use["line"] for use in scanned(shims)["findings"] if "by position" in use["api"]] == [2, 5]


def test_the_verdict_fits_a_screen(shims):
    for number in range(200):
        shims.write(
            f"m{number}.py", f"import numpy, torch, absent{number}\nnumpy.float\ntorch.argmax(x).cuda()"
        )
    lines = shims("scan").out.splitlines()
    assert len(lines) <= 24 and lines[-1].startswith("Run: shims run --as-of")


def test_a_lost_part_of_a_package_goes_by_its_own_name(shims):
    shims.write(
        "a.py", "from tensorflow import contrib\ncontrib.rnn.GRUCell(1)\ncontrib.cudnn_rnn.CudnnLSTM(1, 2)"
    )
    lost = [subject for kind, subject in obstacles(scanned(shims)) if kind == "lost API"]
    assert lost == ["tensorflow.contrib.cudnn_rnn.CudnnLSTM (a.py:3)"]


def test_the_entry_of_a_package_runs_as_a_module(shims):
    for name in ("nmt", "evaluation_test"):
        shims.write(f"nmt/{name}.py", "from . import model\nif __name__ == '__main__':\n    pass")
    assert scanned(shims)["command"] == "shims run -m nmt.nmt"


def test_a_side_script_with_no_main_guard_does_not_stop_the_main_one(shims):
    shims.write("train.py", "import models")
    shims.write("models/__init__.py", "")
    shims.write("plot.py", "import mystery")
    assert "What may stop it:\n  unknown import: mystery" in shims("scan").ok().out
    shims.write("models/loaded_by_name.py", "import mystery")
    assert shims("scan").code == 1
