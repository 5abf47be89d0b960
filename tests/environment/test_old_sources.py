import pytest

from shims.environment.in_builds import sitecustomize
from tools import stacks


@pytest.mark.parametrize(
    "old, valid",
    [
        ("opencv-python>=3.", "opencv-python>=3"),
        ("torch (>=1.7.*)", "torch (>=1.7)"),
        ("numpy>=1.16.,==1.*", "numpy>=1.16,==1.*"),
        ("six>=1.0.post1; python_version<'3.8'", "six>=1.0.post1; python_version<'3.8'"),
    ],
)
def test_a_version_that_only_old_pip_took_is_mended(old, valid):
    assert sitecustomize.mended({"all": [old]}) == {"all": [valid]}


@pytest.mark.stack("py314")
def test_an_old_setup_script_runs_in_a_build(stack):
    script = """
        import imp, platform, setuptools
        assert platform.python_version_tuple() >= ("3", "4") and not platform.python_version_tuple() < ("3", "4")
        setuptools.setup(name="old", version="1", py_modules=[], extras_require={"all": ["six>=1."]})
    """
    tools = stacks.packages("py314", ["setuptools==80.9.0"])
    stack.run(script, "egg_info", shims=False, paths=[tools]).failed("No module named 'imp'")
    stack.run(
        script, "egg_info", shims=False, paths=[stacks.ROOT / "shims/environment/in_builds", tools]
    ).ok()
    assert "six>=1\n" in (stack.folder / "old.egg-info/requires.txt").read_text()
