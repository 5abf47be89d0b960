"""wine makes no junctions. A Linux link acts as one there: `islink` is false, and the system follows it."""

import os
import shutil

import pytest

from tests.environment.conftest import InProject, index  # noqa: F401
from tests.harness import python_of


@pytest.mark.stack("py37", "py311")
def test_a_link_out_of_a_trusted_folder_is_not_trusted(shims, stack):
    for name in ("mine/a.pkl", "theirs/a.pkl"):
        shims.write(name, "")
    for link, target in {"mine/out": "../theirs", "mine/b.pkl": "../theirs/a.pkl", "alias": "mine"}.items():
        (shims.folder / link).symlink_to(target)
    script = """
        import json, sys
        from shims.support.trust import why_trusted
        print(json.dumps([[bool(why_trusted(name)), bool(why_trusted(open(name)))] for name in sys.argv[1:]]))
    """
    for root in ("mine", "alias"):
        names = "MINE/a.pkl", "alias/a.pkl", "mine/out/a.pkl", "mine/b.pkl"
        assert (
            stack.run(script, *names, env={"SHIMS_TRUST": root}).value == [[True] * 2] * 2 + [[False] * 2] * 2
        )


def test_git_is_not_taken_from_the_project(shims):
    shutil.copy(
        os.path.join(os.environ["WINEPREFIX"], "drive_c/windows/system32/hostname.exe"),
        shims.folder / "git.exe",
    )
    script = """
        import subprocess
        from shims.core.git import git
        print([subprocess.run(["git"], capture_output=True).stdout != b"", git(".") != b""])
    """
    assert shims.stack.run(script).ok().out == "[True, False]\n"


@pytest.fixture
def project(tmp_path, index):  # noqa: F811
    project = InProject(tmp_path, index, tmp_path / "uv-cache")
    project.folder = project.stack.folder = project.folder.rename(tmp_path / "论文 (1)")
    project.write("train.py", "import tqdm; print(tqdm.V)")
    return project


def test_a_layer_under_a_name_that_the_code_page_lacks(project):
    assert project("install", "--as-of", "2020-06").ok().out.endswith("Next: shims run train.py\n")
    assert project("run", "python", "train.py").ok().out == "2.0\n"
    assert project("run", "tqdm-tool").ok().out == "command 2.0\n"


def test_an_original_stack_under_such_a_name(project):
    project.env.update(WINEPATH="Z:" + str(python_of("py37").parent), UV_PYTHON_DOWNLOADS="never")
    project.write("setup.py", "setup(name='paper', version='1')")
    project.write("src/paper/__init__.py", "import sys, tqdm; print(sys.version[:3], tqdm.V)")
    project("install", "--original", "--as-of", "2020-06").ok()
    assert project("run", "--original", "-c", "import paper").ok().out == "3.7 2.0\n"


def test_a_project_on_another_drive(project):
    start = "import os, sys, shims.cli; sys.argv += [os.getcwd()]; os.chdir('C:/'); shims.cli.main()"
    for words, text in (
        (["scan"], "Run: shims run"),
        (["install", "--as-of", "2020", "--project"], "Installed 1"),
    ):
        assert text in project.stack.call("-c", start, *words, env=project.env).ok().out


def test_a_junction_in_the_place_of_the_layer(project, tmp_path):
    (project.folder / ".shims").symlink_to(tmp_path)
    project("install").failed("it is a link")


def test_a_layer_of_another_user(project):
    if os.geteuid():
        pytest.skip("only root can give a folder away")
    project.write(".shims/layer.txt", "format=0")
    project("run", "train.py").failed("another version of shims")
    os.chown(project.folder / ".shims", 12345, -1)
    project("run", "train.py").failed("another user owns it", "No module named 'tqdm'")


def test_the_record_is_replaced_once_its_reader_is_done(shims):
    shims.write("layer.txt", "old")
    script = """
        import threading
        from shims.environment import record
        threading.Timer(1, open("layer.txt").close).start()
        record.write_whole("layer.txt", "new")
    """
    shims.stack.run(script).ok()
    assert (shims.folder / "layer.txt").read_text() == "new"


def test_compare_shares_a_file_for_a_user_who_may_not_make_links(shims):
    shims.write("data.bin", "shared")
    script = """
        import os
        from shims.comparison import copies
        def refuse(*_):
            raise OSError(22, "A required privilege is not held by the client", None, 1314)
        os.symlink = refuse
        copy = copies.Copy(os.getcwd(), os.path.abspath("mirror"), ["data.bin"])
        copy.make()
        assert os.path.samefile(copy.of("data.bin"), "data.bin")
        copies.remove("mirror")
    """
    shims.stack.run(script).ok()
    assert (shims.folder / "data.bin").read_text() == "shared"
