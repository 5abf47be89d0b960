import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

SHOW = """
    import os, subprocess, sys, tqdm
    child = subprocess.check_output([sys.executable, "-c", "import tqdm; print(tqdm.V)"], cwd="/", text=True)
    from shims.core import period
    print(tqdm.V, child.strip(), period.current)
"""


@pytest.fixture
def installed(shims):
    shims.write("requirements.txt", "tqdm")
    shims.write("code/train.py", SHOW)
    shims("install", "--as-of", "2020-06").ok()
    return shims


def git(folder, *words):
    return subprocess.run(["git", *words], cwd=folder, check=True, capture_output=True, text=True).stdout


def test_the_layer_and_its_period_reach_every_process(installed):
    script = installed.write("code/auto.py", "import shims.auto\n" + SHOW.replace("\n    ", "\n"))
    runs = [installed("run", "code/train.py"), installed("run", installed.stack.python, "code/train.py")]
    installed.stack.folder = installed.folder.parent
    for result in [*runs, installed.stack.call(script, audit=False)]:
        assert result.ok().out == "2.0 2.0 2020-06-15\n"
        assert result.err.count("\n") == 1 and "using the layer" in result.err and "tqdm 2.0" in result.err


@pytest.mark.parametrize(
    "line, option",
    [
        ("torch.device('cuda:{:d}'.format(0))", "--enable torch-cuda-on-cpu "),
        ("if torch.cuda.is_available(): x.cuda()", ""),
        ("import paddle; paddle.CUDAPlace(0)", "--enable paddle-cuda-on-cpu "),
        ("import paddle; paddle.set_device('gpu:0')", "--enable paddle-cuda-on-cpu "),
        ("import paddle; paddle.CUDAPlace(0) if use_gpu else paddle.CPUPlace()", ""),
    ],
)
def test_code_that_needs_a_gpu_is_offered_the_cpu(shims, line, option):
    shims.environment_has("torch", "2.14.1")
    shims.environment_has("paddlepaddle", "3.3.1")
    shims.write("train.py", f"import torch, tqdm\n{line}")
    result = shims("install", "--as-of", "2020-06", env={"CUDA_VISIBLE_DEVICES": ""}).ok()
    assert result.out.splitlines()[-1] == f"Next: shims run {option}train.py"


def test_settings_win(installed):
    assert installed("run", "--as-of", "2018", "code/train.py").ok().out == "2.0 2.0 2018-07-01\n"
    installed("run", "code/train.py", env={"SHIMS_LAYER": "0"}).failed("No module named 'tqdm'")


@pytest.mark.posix
def test_a_layer_that_may_be_anothers_is_not_used(installed):
    git(installed.folder, "init")
    assert ".shims" not in git(installed.folder, "status", "--porcelain")
    record = installed.folder / ".shims/layer.txt"
    text = record.read_text()
    record.write_text(text.replace("cpython-311", "cpython-37"))
    installed("run", "code/train.py").failed("built for another Python", "No module named 'tqdm'")
    record.write_text(text)
    installed.write("other.py", "import os; os.geteuid = lambda: 12345\nimport shims.auto, tqdm")
    installed.stack.call("other.py").failed("another user owns it", "No module named 'tqdm'")
    git(installed.folder, "add", "--force", ".shims/layer.txt")
    installed("run", "code/train.py").failed("git tracks it", "No module named 'tqdm'")
    assert installed("install").failed("git tracks it").code == 2


def test_a_layer_is_not_mixed_with_a_library_that_is_loaded(shims):
    shims.environment_has("numpy", "5.0")
    shims.write("late.py", "import numpy\nimport shims.auto\nimport tqdm")
    shims("install", "--as-of", "2020-06").ok()
    result = shims.stack.call("late.py", paths=[shims.packages], env={"SHIMS_DISABLE": "all"})
    result.failed("numpy was imported before shims", "No module named 'tqdm'")


def test_a_second_run_needs_no_index_and_a_failed_one_changes_nothing(installed):
    offline = {"UV_OFFLINE": "1", "UV_NO_CACHE": "1"}
    assert "up to date" in installed("install", "--as-of", "2020-06", env=offline).ok().out
    assert installed("install", "--as-of", "2019-06", env=offline).failed("uv failed").code == 2
    assert installed("run", "code/train.py").ok().out == "2.0 2.0 2020-06-15\n"


def test_two_installs_at_once_leave_one_whole_layer(installed):
    with ThreadPoolExecutor() as pool:
        for result in pool.map(lambda day: installed("install", "--as-of", day), ["2019-06", "2024-06"]):
            result.ok()
    assert installed("run", "code/train.py").ok().out in ("1.0 1.0 2019-06-15\n", "3.0 3.0 2024-06-15\n")
    assert len(list(installed.folder.glob(".shims/layer-*"))) == 2


def test_added_names_and_the_given_day_stay_and_the_list_builds_the_same_layer(installed):
    installed("install", "rare").ok()
    assert json.loads(installed("install", "--json").ok().out)["state"] == "unchanged"
    listed = (installed.folder / ".shims/requirements.txt").read_text()
    assert listed.split()[-2:] == ["rare==1.0", "tqdm==2.0"]
    os.rename(installed.folder / ".shims", installed.folder.parent / "earlier")
    installed("install", "--exactly", "../earlier/requirements.txt").ok()
    assert (installed.folder / ".shims/requirements.txt").read_text() == listed


def test_the_projects_own_package_and_command_work(shims):
    setup = "raise SystemExit\nsetup(name='paper', version='1.2', entry_points={'console_scripts': ['fit=paper:main']})"
    shims.write("setup.py", setup)
    code = "from importlib.metadata import version\ndef main(): print(version('paper'))"
    shims.write("src/paper/__init__.py", code)
    shims("install", "--as-of", "2020").ok()
    assert shims("run", "fit").ok().out == "1.2\n"


@pytest.mark.parametrize(
    "arguments, message",
    [(["two words here"], "cannot read"), (["--project", "gone"], "no folder gone"), ([], "no Python code")],
)
def test_bad_input_is_named(shims, arguments, message):
    assert shims("install", *arguments).failed(message).code == 2


def test_scan_sees_the_layer(shims):
    shims.write("train.py", "import tqdm")
    before = shims("scan")
    assert before.code == 1 and "not installed: tqdm" in before.out and "First: shims install" in before.out
    shims("install", "--as-of", "2020-06").ok()
    after = shims("scan").ok().out
    assert "2020-06-15: that of its layer" in after and after.endswith("below.\nRun: shims run train.py\n")
