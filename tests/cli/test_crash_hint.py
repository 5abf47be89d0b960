import datetime

import pytest

OWN_PATCH = """
    import shims

    @shims.patch("own", "python", {details}, symptoms=["the gadget ... is stuck"])
    def own(python, edits):
        pass

    raise RuntimeError("the gadget number 5 is stuck")
"""


def said(result):
    return [line for line in result.err.splitlines() if line.startswith("shims:")]


@pytest.mark.stack("py36", "py314")
def test_one_closing_line_says_how_to_turn_a_patch_on(stack):
    for details, advice in [
        ("kind='opt-in'", "SHIMS_ENABLE=own"),
        ("kind='period', changed='3.0', date='2019-01-03'", "--as-of 2018-12"),
    ]:
        result = stack.run(OWN_PATCH.format(details=details))
        assert result.code == 1 and said(result) == result.err.splitlines()[-1:]
        assert advice in said(result)[0]


@pytest.mark.stack("today-science")
def test_a_period_patch_that_was_never_loaded(stack):
    result = stack.run("import numpy\nnumpy.array([[1], [1, 2]])", audit=False).failed("ValueError")
    (line,) = said(result)
    assert "numpy-ragged-arrays" in line and "--as-of" in line


def test_a_disabled_patch(shims):
    shims.write("job.py", "from collections import Mapping")
    (line,) = said(shims("run", "--disable", "python-*", "job.py"))
    assert "python-collections" in line and "SHIMS_DISABLE" in line


def test_no_line_where_no_patch_that_is_off_would_help(shims):
    run = shims.stack.run
    assert not said(run(OWN_PATCH.format(details="kind='repair'")).failed())
    assert not said(run(OWN_PATCH.format(details="'<3', kind='opt-in'")).failed())
    assert not said(run(OWN_PATCH.format(details="kind='opt-in'").replace("5 is stuck", "5 is hot")).failed())
    caught = "import collections\ntry:\n    collections.Mapping\nexcept AttributeError:\n    pass"
    assert not said(run(caught, env={"SHIMS_DISABLE": "all"}).ok())


@pytest.mark.stack("today-science")
def test_old_code_that_no_patch_can_help_fails_with_the_reason(shims, stack):
    script = "import numpy\nnumpy.arange(3).tostring()"
    result = stack.run(script, env={"SHIMS_AS_OF": "2019"}).failed("AttributeError")
    (line,) = said(result)
    assert "no patch can undo" in line and "a.tobytes()" in line
    assert "a.tobytes()" in shims("explain", stdin=stack.run(script, shims=False).err).ok().out
    assert not said(stack.run(script).failed())
    assert not said(stack.run(script, env={"SHIMS_AS_OF": "numpy==2.4"}).failed())


MIXED_TABLE = """
    import base64, shlex, sys
    from shims.tables import Retry, table

    rows = [
        Retry("shlex:split", ValueError, "No closing quotation", lambda call, text: 0, "3.7"),
        Retry("base64:b16decode", ValueError, "Non-base16 digit", lambda call, text: 0, "3.10"),
    ]
    table("own", "python", rows, kind="period", summary="Lenient")
    base64.b16decode("zz") if sys.argv[1] == "late" else shlex.split("'")
"""


def test_the_period_offered_is_that_of_the_row(shims):
    for name, given, offered in (
        ("late", "", "2021-09"),
        ("early", "", "2018-05"),
        ("early", "2021-09", "2018-05"),
    ):
        (line,) = said(shims.stack.run(MIXED_TABLE, name, env={"SHIMS_AS_OF": given}).failed())
        assert f"--as-of {offered}" in line
    shims.stack.run(MIXED_TABLE, "early", env={"SHIMS_AS_OF": "2018-05"}).ok()


def test_an_error_in_a_library_that_is_newer_than_the_project(shims):
    shims.write(".env/site-packages/timm/__init__.py", "class Model:\n    def fit(self): pass")
    site = [shims.folder / ".env" / "site-packages"]

    def closing(statement, **env):
        shims.write("train.py", "import timm\nclass Own: pass\n" + statement)
        return said(shims("run", "train.py", paths=site, env=env).failed())

    for statement in ("from timm import gone", "timm.Model().gone", "timm.Model().fit(gone=1)", "import gym"):
        (line,) = closing(statement, SHIMS_AS_OF="2020")
        assert "`shims install`" in line
    assert not closing("Own().gone") and not closing("import os; os.gone")
    shims.commit(datetime.date.today())
    assert not closing("timm.gone")


def test_a_folder_that_loses_to_an_installed_package(shims):
    shims.write(".site/datasets/__init__.py", "")
    shims.write("datasets/scans.py", "")
    shims.write("train.py", "import datasets.scans")
    site = [shims.folder / ".site"]
    result = shims("run", "train.py", paths=site).failed()
    assert "datasets/__init__.py" in said(result)[0] and "shims install" not in result.err
    assert (
        "datasets/__init__.py"
        in shims("explain", stdin=result.err.rpartition("shims:")[0], paths=site).ok().out
    )
    shims.write("datasets/__init__.py", "")
    shims("run", "train.py", paths=site).ok()


@pytest.mark.stack("today-science")
def test_no_period_is_offered_for_a_call_that_another_library_made(stack):
    direct = stack.run("import numpy\nnumpy.array([[1], [1, 2]])").failed("inhomogeneous")
    passed_on = stack.run("from sklearn.preprocessing import scale\nscale([[1], [1, 2]])").failed(
        "inhomogeneous"
    )
    assert "numpy-ragged-arrays" in direct.err and "numpy-ragged-arrays" not in passed_on.err
