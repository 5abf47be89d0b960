import os
import subprocess
import textwrap

import pytest

from shims.core import period_text
from shims.project import Project


def write(root, **files):
    for name, text in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))


def commit(root, day, files):
    write(root, **files)
    when = {"GIT_AUTHOR_DATE": f"{day}T12:00:00", "GIT_COMMITTER_DATE": f"{day}T12:00:00"}
    for words in (["init"], ["add", "."], ["commit", "-m", day]):
        command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.org", *words]
        subprocess.run(command, cwd=root, env=dict(os.environ, **when), check=True, capture_output=True)


def read(root, files, as_of=None):
    write(root, **files)
    return Project(str(root), as_of and period_text.parse([as_of]))


def stated(project):
    return {name: each.specifier + "?" * each.optional for name, each in project.requirements.items()}


def test_the_date_is_that_of_the_last_change_in_what_the_code_does(tmp_path):
    commit(tmp_path, "2018-03-04", {"a.py": "x = 1"})
    commit(tmp_path, "2019-05-06", {"a.py": "import sys, os, re\ndef f(a,b):\n  'Sum.'\n  return a+b, u'x'"})
    formatted = (
        '# Licence\nimport os\nimport sys\n\n\ndef f(a, b):\n    """The sum."""\n    return a + b, "x"\n'
    )
    commit(tmp_path, "2022-01-01", {"a.py": formatted})
    commit(tmp_path, "2023-01-01", {"README.md": "Cite us", "docs/conf.py": "year = 2023"})
    assert Project(str(tmp_path)).date == "2019-05-06"
    commit(tmp_path, "2024-02-03", {"a.py": formatted + "import timm\n"})
    assert Project(str(tmp_path)).date == "2024-02-03"
    assert Project(str(tmp_path), period_text.parse(["2020-06"])).date == "2020-06-15"


def test_without_git_the_newest_pin_gives_the_date(tmp_path):
    project = read(tmp_path, {"requirements.txt": "torch==1.1.0\nnumpy==1.19.5"})
    assert (project.date, project.is_dated_by_pins) == ("2020-06-20", True)


def test_a_range_is_part_of_the_period_only_where_it_excludes_the_date(tmp_path):
    project = read(tmp_path, {"requirements.txt": "torch>=0.4\ntensorflow<2\nnumpy==1.16.4"}, "2021-01-20")
    assert str(project.period()) == "2021-01-20,tensorflow==1.999,numpy==1.16.4"


def test_a_given_pin_replaces_the_projects(tmp_path):
    project = read(tmp_path, {"requirements.txt": "torch==1.7.1\ngym==0.21"}, "pytorch==1.1,gym==0.17.3")
    assert project.period().pin("torch") == (1, 1)
    assert stated(project)["gym"] == "==0.17.3"


def test_the_main_files_ask_and_the_others_only_pin(tmp_path):
    files = {
        "code/requirements.txt": "gym==0.17.3",
        "code/demo/app/requirements.txt": "flask==1.1\ngym==0.21.0",
        "requirements-dev.txt": "pytest==5.0",
        "docs/requirements.txt": "sphinx==2.0",
        "configs/env.yaml": "name: Pong\nframes: 4",
        "README.md": "Run `pip install timm==0.3.2 gym==0.9`.\n\n- PyTorch 1.4\n- Figure 2.1 shows it",
    }
    project = read(tmp_path, files)
    assert project.reading.problems == []
    assert stated(project) == {
        "gym": "==0.17.3",
        "flask": "==1.1?",
        "pytest": "==5.0?",
        "timm": "==0.3.2?",
        "pytorch": "==1.4.*?",
    }


def test_a_readme_alone_states_the_requirements(tmp_path):
    readme = (
        "```\nconda create -n paper python=3.7\n$ pip install -U torch==1.7.1 \\\n  'timm>=0.3' && cd x\n```"
    )
    assert stated(read(tmp_path, {"README.md": readme})) == {
        "python": "==3.7.*",
        "torch": "==1.7.1",
        "timm": ">=0.3",
    }


def test_the_projects_own_modules_are_no_libraries(tmp_path):
    files = {
        "train.py": "import os, cPickle, utils, helper, timm, gym, wandb, h5py\nfrom datasets import coco",
        "utils.py": "from . import x",
        "lib/helper.py": "print 'two'\nimport scipy.io",
        "datasets/coco.py": "",
        "timm/__init__.py": "",
        "wrappers/__init__.py": "",
        "wrappers/gym.py": "import gym",
        "wandb/run-1/code.py": "",
        "tools/h5py.py": "",
    }
    project = read(tmp_path, files)
    assert set(project.libraries()) == {"gym", "wandb", "h5py", "scipy"}
    assert project.own_names() == {"utils", "helper", "timm", "datasets"}


@pytest.mark.parametrize(
    "code, guarded, deferred",
    [
        ("try:\n import apex\nexcept ImportError:\n pass", True, False),
        ("try:\n import apex\nexcept ImportError:\n raise SystemExit", False, False),
        ("try:\n import os\nexcept ImportError:\n import apex", False, False),
        ("try:\n import apex\nexcept KeyError:\n pass", False, False),
        ("if is_apex_available():\n import apex", True, False),
        ("class A:\n def f(self):\n  from apex import amp", False, True),
    ],
)
def test_an_import_is_known_as_guarded_or_deferred(tmp_path, code, guarded, deferred):
    (use,) = read(tmp_path, {"a.py": code}).libraries()["apex"]
    assert (use.guarded, use.deferred) == (guarded, deferred)


def test_an_old_call_puts_a_ceiling_on_its_library(tmp_path):
    old = read(tmp_path / "old", {"a.py": "import gym\nstate, reward, done, _ = env.step(action)"})
    new = read(tmp_path / "new", {"a.py": "import gym\nstate, reward, done, cut, _ = env.step(action)"})
    assert (old.code.ceilings["gym"].version, new.code.ceilings) == ("0.26", {})
    assert Project(str(tmp_path)).code.ceilings == {}  # one stale file beside updated code


def test_an_old_call_of_a_framework_keeps_the_period_back(tmp_path):
    code = "import torch\npred = pred.t()\ncorrect[:k].view(-1)\naccuracy(output, target, topk=(1, 5))"
    periods = []
    for day, files in [
        ("2020-09-01", {"a.py": code}),
        ("2022-01-01", {"a.py": code + "\nx = 1"}),
        ("2022-01-02", {"a.py": code.replace("(1, 5)", "(1,)")}),
        ("2022-01-03", {"a.py": code, "requirements.txt": "torch==1.9.0"}),
    ]:
        commit(tmp_path, day, files)
        periods.append(str(Project(str(tmp_path)).period()))
    assert periods == ["2020-09-01", "2022-01-01,torch==1.6.999", "2022-01-02", "2022-01-03,torch==1.9"]


def test_a_release_that_the_code_asserts_is_a_pin(tmp_path):
    code = 'import timm, tqdm\nassert timm.__version__ == "0.3.2"  # check\nassert tqdm.__version__ == "4.1" or x'
    assert stated(read(tmp_path, {"a.py": code})) == {"timm": "==0.3.2?"}


def test_the_package_is_read_without_running_setup(tmp_path):
    setup = """
        open("ran", "w")
        NAME = "My_Paper"
        setup(name=NAME, version="1.2", entry_points={"console_scripts": ["fit = paper.cli:main"]})
    """
    project = read(tmp_path, {"setup.py": setup, "src/paper/__init__.py": ""})
    assert project.package == ("My-Paper", "1.2", "src", {"fit": "paper.cli:main"})
    assert not os.path.exists("ran")


def test_the_script_that_the_readme_trains_with_comes_first(tmp_path):
    guard = "if __name__ == '__main__': pass"
    files = {
        "a.py": guard,
        "main.py": "",
        "tools/train_net.py": "",
        "README": "python tools/train_net.py --lr 1",
    }
    scripts = [os.path.relpath(path, tmp_path) for path in read(tmp_path, files).scripts()]
    assert scripts == ["tools/train_net.py", "main.py", "a.py"]


def test_tensorflow_1_code_keeps_its_period_past_the_day_of_tensorflow_2(tmp_path):
    periods = []
    for day, code in [
        ("2020-09-01", "import tensorflow as tf\nx = tf.placeholder(tf.float32)"),
        ("2020-09-02", "import tensorflow.compat.v1 as tf\nx = tf.placeholder(tf.float32)"),
        ("2020-09-03", "import tensorflow as tf\nx = 1  # was tf.placeholder(tf.float32)"),
    ]:
        commit(tmp_path, day, {"a.py": code})
        periods.append(str(Project(str(tmp_path)).period()))
    assert periods == ["2020-09-01,tensorflow==1.999", "2020-09-02", "2020-09-03"]


def test_a_package_whose_script_imports_it_by_name_is_the_projects_own(tmp_path):
    guard = "\nif __name__ == '__main__': pass"
    files = {"gae/__init__.py": "", "gae/model.py": guard, "train.py": "import gae.model" + guard}
    assert read(tmp_path, files).package is None
    assert read(tmp_path, {"gae/fit.py": "import gae.model" + guard}).package.folder == "."


def test_pins_in_an_install_script_and_after_a_label(tmp_path):
    files = {
        "install.sh": "set -e\npip install timm==0.3.2 -f $WHEELS",
        "README.md": "* [PyG: torch-geometric==1.5.0](x)",
    }
    assert stated(read(tmp_path, files)) == {"timm": "==0.3.2?", "torch-geometric": "==1.5.0?"}


def test_a_script_in_a_subfolder_gets_the_modules_at_the_top(tmp_path):
    script = "import mel.data\nif __name__ == '__main__': pass"
    files = {"mel/data.py": "", "scripts/train.py": "sys.path.append('..')\n" + script}
    assert read(tmp_path, files).package is None
    assert read(tmp_path, {"scripts/train.py": script}).package.folder == "."


def test_a_conda_file_with_carriage_returns_alone(tmp_path):
    (tmp_path / "environment.yml").write_bytes(b"name: paper\rdependencies:\r  - numpy==1.18.1\r")
    assert stated(Project(str(tmp_path))) == {"numpy": "==1.18.1"}


def test_a_conda_file_in_a_folder_of_environments_and_a_dockerfile(tmp_path):
    files = {
        "envs/paper.yaml": "dependencies:\n- yaml=0.1.7=had09818_2\n- pyyaml=5.3.1",
        "Dockerfile": "FROM ubuntu\nRUN pip install timm==0.3.2 \\\n einops==0.3.0",
    }
    found = stated(read(tmp_path, files))
    assert (found["pyyaml"], found["timm"], found["einops"]) == ("==5.3.1", "==0.3.2?", "==0.3.0?")


def test_every_name_on_an_import_line_of_python_2(tmp_path):
    code = "import cPickle, numpy as np, h5py  # data\nprint 'x'\nimport these words are prose"
    assert set(read(tmp_path, {"a.py": code}).libraries()) == {"numpy", "h5py"}
