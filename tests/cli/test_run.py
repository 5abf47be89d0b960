import json
import os
import shutil
import signal
import subprocess

import pytest

from tools import stacks

PYTHONS = ("py36", "py311", "py314")
SELF_PORTRAIT = """
    import json, pickle, sys
    class Local: pass
    import __main__
    assert vars(__main__) is globals() and type(pickle.loads(pickle.dumps(Local()))) is Local
    print(json.dumps([
        sys.argv, sys.path, globals().get("__file__"), __name__, __package__, __spec__ and __spec__.name,
        str(type(__loader__)), str(type(__builtins__)), sorted(globals()), getattr(sys, "orig_argv", 0),
        sys.stdin.read(),
    ]))
    sys.exit(7)
"""
OLD = "import collections; print(collections.Mapping.__name__)"


@pytest.mark.stack(*PYTHONS)
def test_a_program_sees_what_it_would_see_alone(shims, stack):
    for name in ("src/job.py", "package/job.py", "package/__main__.py"):
        shims.write(name, SELF_PORTRAIT)
    (shims.folder / "link.py").symlink_to("src/job.py")
    for program in (["src/job.py"], ["./link.py"], ["-m", "package.job"], ["-m", "package"], ["package"]):
        arguments = [*program, "--enable", "a b", "--help"]
        alone = stack.call(*arguments, stdin="typed", audit=False)
        under = shims("run", *arguments, stdin="typed")
        assert (under.code, under.err) == (alone.code, "") == (7, "")
        assert json.loads(under.out) == json.loads(alone.out)


@pytest.mark.stack(*PYTHONS)
@pytest.mark.posix
def test_a_program_ends_as_it_would_alone(shims, stack):
    endings = [
        "def f():\n    raise KeyError(1)\nf()",
        "def (",
        "raise SystemExit('words')",
        "import os, time; os.kill(os.getpid(), 2); time.sleep(60)",
        "import os; os.kill(os.getpid(), 15)",
        "import sys; sys.excepthook = lambda kind, error, tb: print(tb.tb_frame.f_code.co_name); 1 / 0",
        "import atexit, threading; atexit.register(lambda: print(x)); x = 1; threading.Timer(0.1, print).start()",
        "class A:\n    def __del__(self): print('closed')\na = A()\nfile = open(1, 'w', closefd=False)",
    ]
    for ending in endings:
        shims.write("job.py", ending)
        alone, under = stack.call("job.py", audit=False), shims("run", "job.py")
        assert (under.code, under.out, under.err) == (alone.code, alone.out, alone.err), ending


def test_an_empty_script_loads_next_to_nothing(shims):
    shims.write("job.py", "import sys; print(*sys.modules)")
    loaded = set(shims("run", "job.py").ok().out.split())
    assert "shims.auto" in loaded
    assert not loaded & {"argparse", "re", "json", "wrapt", "importlib_metadata", "typing"}


@pytest.mark.posix
def test_a_command_takes_the_place_of_the_process(shims):
    shims.write("job.sh", f"{shims.stack.python} -c '{OLD}'; yes | head -n 1; exit 5")
    result = shims("run", "bash", "job.sh")
    assert (result.code, result.out) == (5, "Mapping\ny\n")
    assert "Broken pipe" not in result.err
    assert shims("run", "bash", "-c", "kill $$").code == -signal.SIGTERM
    assert shims("run", "-c", OLD).ok().out == shims("run", "-", stdin=OLD).ok().out == "Mapping\n"


@pytest.mark.posix
def test_what_cannot_start_says_why(shims):
    shims.write("job.sh", "echo")
    shims.write("job.py", "print('ran')")
    for arguments, code, text in [
        ([], 2, "name a script"),
        (["missing.py"], 2, "missing.py"),
        (["no-such-command"], 127, "no-such-command"),
        (["job.sh"], 126, "shims run bash job.sh"),
        (["--enabel", "x", "job.py"], 2, "Did you mean --enable"),
        (["--trust"], 2, "needs a value"),
        (["-u", "job.py"], 2, "shims run python -u"),
        (["--as-of", "2019-13", "job.py"], 2, "2019-13"),
        (["--as-of", "missing.txt", "bash", "job.sh"], 2, "missing.txt"),
        (["env", "SHIMS_AS_OF=soon", shims.stack.python, "job.py"], 2, "soon"),
    ]:
        result = shims("run", *arguments)
        assert (result.code, result.out) == (code, ""), result
        assert text in result.err and "Traceback" not in result.err, result


@pytest.mark.posix
def test_options_become_variables_that_hold_in_any_folder(shims):
    shims.write("requirements.txt", "torch==1.1.0")
    shims.write("job.py", "import json, os; print(json.dumps(dict(os.environ)))")
    options = "--disable=python-imp --enable python-collections --trust a --trust b --audit-log log/{pid}"
    options += " --as-of requirements.txt --as-of 2019"
    earlier = {"SHIMS_DISABLE": "python-inspect", "SHIMS_AS_OF": "2017"}
    seen = shims("run", *options.split(), "job.py", env=earlier).value
    assert {name: value for name, value in seen.items() if name.startswith("SHIMS_")} == {
        "SHIMS_DISABLE": "python-inspect,python-imp",
        "SHIMS_ENABLE": "python-collections",
        "SHIMS_TRUST": f"{shims.folder}/a{os.pathsep}{shims.folder}/b",
        "SHIMS_AUDIT_LOG": f"{shims.folder}/log/{{pid}}",
        "SHIMS_AS_OF": "2019-07-01,torch==1.1",
    }


def test_an_inner_run_has_its_own_options(shims):
    shims.write("job.py", OLD)
    inner = [shims.stack.python, "-m", "shims", "run", "--disable", "python-collections", "job.py"]
    shims("run", "--enable", "python-inspect", *inner).failed("has no attribute 'Mapping'")


CHILDREN = """
    import collections, multiprocessing, subprocess, sys

    def work():
        assert collections.Mapping

    if __name__ == "__main__":
        {setup}
        for method in ("fork", "spawn", "forkserver"):
            child = multiprocessing.get_context(method).Process(target=work)
            child.start()
            child.join()
            print(child.exitcode)
        print(subprocess.call([sys.executable, "-c", "from collections import Mapping"], cwd="/"))
"""


@pytest.mark.stack("py311", "py314")
@pytest.mark.posix
def test_patches_reach_every_child(shims, stack):
    shims.write("job.py", CHILDREN.format(setup=""))
    assert stack.call("job.py").out.split() == ["1"] * 4
    assert shims("run", "--audit-log", "logs/{host}-{pid}.jsonl", "job.py").ok().out.split() == ["0"] * 4
    (place,) = [p for p in json.loads(shims("audit", "--json", "logs").out)["fired"] if "job.py" in p["file"]]
    assert len(place["processes"]) == place["count"] == 3
    for process in place["processes"]:
        assert (shims.folder / "logs" / "{host}-{pid}.jsonl".format(**process)).exists()


@pytest.mark.posix
def test_apply_under_a_main_guard_reaches_multiprocessing_children(shims):
    shims.write("job.py", CHILDREN.format(setup="import shims; shims.apply('python-collections')"))
    assert shims.stack.call("job.py").ok().out.split() == ["0", "0", "0", "1"]


@pytest.mark.posix
def test_children_get_a_checkout_that_is_not_installed(shims):
    (shims.folder / "shims").symlink_to(stacks.ROOT / "shims")
    shims.write("src/job.py", CHILDREN.format(setup=""))
    assert shims("run", "src/job.py", env={"PYTHONPATH": ""}).ok().out.split() == ["0"] * 4


def test_an_existing_sitecustomize_still_runs(shims):
    shims.write("site/sitecustomize.py", "MARK = 'theirs'; print('ran')")
    code = f"import sitecustomize; print(sitecustomize.MARK); {OLD}"
    result = shims("run", shims.stack.python, "-uc", code, paths=[shims.folder / "site"])
    assert result.ok().out.split()[-3:] == ["ran", "theirs", "Mapping"]

    shims.write("broken/sitecustomize.py", "import not_there")
    result = shims("run", shims.stack.python, "-c", OLD, paths=[shims.folder / "broken"])
    assert result.ok().out == "Mapping\n" and result.err.count("No module named 'not_there'") == 2


@pytest.mark.parametrize("version", ["2.7", "3.6"])
@pytest.mark.posix
def test_another_python_starts_as_usual(shims, version):
    try:
        other = stacks.interpreter(version)
    except stacks.PythonUnavailable as error:
        pytest.skip(str(error))
    shims.write("site/sitecustomize.py", "MARK = 'theirs'")
    shims.write("site/shims/__init__.py", "raise SystemExit('an unrelated package was imported')")
    shutil.copytree(
        stacks.ROOT / "shims", shims.folder / "shims"
    )  # Python 2 writes bytecode beside the source
    code = "import sys, sitecustomize; print(sitecustomize.MARK + repr(sys.path))"
    variables = {"PYTHONPATH": str(shims.folder / "site")}
    alone = subprocess.run([other, "-c", code], env=variables, capture_output=True, text=True, check=True)
    under = shims("run", other, "-c", code, env=variables).ok()
    assert (under.out, under.err) == (alone.stdout, "")


@pytest.mark.stack("today-science")
def test_trust_and_as_of_take_effect(shims, stack):
    shims.write("config/a.yaml", "!!python/object/apply:os.path.basename [a/b]")
    shims.write("job.py", "import os, yaml; os.chdir('config'); print(yaml.load(open('a.yaml')))")
    shims("run", "job.py").failed("--trust")
    assert shims("run", "--trust", "config", "job.py").ok().out == "b\n"
    shims.write("job.py", "import yaml; print(yaml.dump({'a': [1]}).strip())")
    assert shims("run", "job.py").ok().out == "a:\n- 1\n"
    assert shims("run", "--as-of", "2018", "job.py").ok().out == "a: [1]\n"


@pytest.mark.stack("today-science")
def test_a_path_with_the_separator_trusts_no_other(shims, stack):
    whole = f"runs/12{os.pathsep}30"
    for folder in (whole, "runs/12", "30"):
        shims.write(f"{folder}/a.yaml", "!!python/object/apply:os.path.basename [a/b]")
    job = (
        "import sys, yaml\nfor folder in sys.argv[1:]:\n    try: print(yaml.load(open(folder + '/a.yaml')))\n"
    )
    shims.write(
        "job.py", job + "    except yaml.YAMLError as error: print('refused'); print(error, file=sys.stderr)"
    )
    folders = [whole, "runs/12", "30"]
    assert shims("run", "--trust", whole, "job.py", *folders).ok().out.split() == ["b", "refused", "refused"]
    unquoted = shims("run", "job.py", *folders, env={"SHIMS_TRUST": whole}).ok()
    assert unquoted.out.split() == ["refused"] * 3 and f"SHIMS_TRUST='\"{whole}\"'" in unquoted.err
