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
    return json.loads(shims("scan", "--json", *arguments).ok().out)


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
    text = shims("scan", env={"COLUMNS": "120"}).ok().out
    assert "model.py:8 " in text and "covered with --as-of" in text
    assert text.splitlines()[-1].startswith("Run: shims run --as-of 2019-")


def test_the_suggested_period(shims):
    shims.write("train.py", "import numpy\ntry:\n    numpy.float\nexcept AttributeError:\n    pass")
    assert scanned(shims)["command"] == "shims run train.py"
    shims.write("train.py", "import numpy\nif numpy.__version__ < '1.2':\n    numpy.float")
    assert scanned(shims)["as_of"] is None
    shims.write("train.py", "import numpy\nnumpy.float")
    assert scanned(shims)["as_of"] == "2022-11"
    shims.write("setup.py", "setup(install_requires=['numpy>=1.16', 'tqdm'])")
    assert scanned(shims)["as_of"] == "numpy==1.16"
    (shims.folder / "setup.py").unlink()
    shims.write("docs/requirements.txt", "numpy==2.0")
    shims.write("environment.yml", "dependencies:\r\n  - pytorch=1.1\r\n".encode("utf-16"))
    report = scanned(shims)
    assert report["as_of"].startswith("environment.yml,2019-")  # the date is for NumPy, which has no pin
    shims(*report["command"].split()[1:-1], "-c", "pass").ok()


def test_one_converter_does_not_date_a_project(shims):
    for number in range(6):
        shims.write(f"model{number}.py", "import torch, numpy\nnumpy.float")
    shims.write("convert.py", "import tensorflow\ntensorflow.Session()")
    assert scanned(shims)["as_of"] == "2022-11,tensorflow<2.0"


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
    result = shims("scan", "a.py")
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


@pytest.mark.parametrize("limit", ["survey.MAX_FINDINGS", "survey.files.MAX_ENTRIES"])
def test_a_project_past_a_limit_is_refused(shims, limit):
    for name in "ab":
        shims.write(f"code/{name}.py", "import imp")
    shims.with_limit(f"{limit} = 2", "scan", "code").ok()
    assert shims.with_limit(f"{limit} = 1", "scan", "code").failed("past the limit of 1 ").code == 2
