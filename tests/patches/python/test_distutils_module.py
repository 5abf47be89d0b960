import pytest

SCRIPT = """
    import json, os
    import distutils
    loose, strict = distutils.version.LooseVersion, distutils.version.StrictVersion
    from distutils.dir_util import copy_tree
    from distutils.spawn import find_executable
    from distutils.util import strtobool

    os.makedirs("from/inner", exist_ok=True)
    open("from/inner/file", "w").close()
    print(json.dumps([
        loose("2.1.0+cu118").version,
        [loose("1.10") > "1.9", loose("1.0") == "1.0.0", strict("1.0") == "1.0.0", strict("1.0b2") < "1.0"],
        [strtobool("Yes"), strtobool("off")],
        copy_tree("from", "to"),
        [find_executable("file", "to/inner"), find_executable("absent")],
    ]))
"""
EXPECTED = [
    [2, 1, 0, "+", "cu", 118],
    [True, False, True, True],
    [1, 0],
    ["to/inner/file"],
    ["to/inner/file", None],
]


@pytest.mark.stack("py314")
def test_without_setuptools(stack):
    stack.run(SCRIPT, shims=False).failed("No module named 'distutils'")
    result = stack.run(SCRIPT)
    assert result.value == EXPECTED
    assert result.fired("python-distutils")


@pytest.mark.stack("py311")
def test_submodules_of_the_real_one(stack):
    stack.run(SCRIPT, shims=False).failed("has no attribute 'version'")
    assert stack.run(SCRIPT).value == EXPECTED


@pytest.mark.stack("py311", "py314")
def test_a_copy_replaces_a_link_and_spares_its_target(stack):
    script = """
        import json, os, pathlib
        from distutils.file_util import copy_file
        pathlib.Path("new").write_text("new")
        pathlib.Path("shared").write_text("shared")
        os.symlink("shared", "link")
        copy_file("new", "link")
        print(json.dumps([pathlib.Path(name).read_text() for name in ("link", "shared")]))
    """
    assert stack.run(script).value == ["new", "shared"]
