"""`nox` runs the tests; `nox --list` shows the rest. The frameworks live in the stacks of tools/stacks.py."""

import os

import nox

nox.options.sessions = ["tests"]
nox.options.default_venv_backend = "uv|virtualenv"
nox.options.reuse_venv = "yes"

# shims is imported from the checkout, so only its dependencies are installed.
DEPENDENCIES = nox.project.load_toml("pyproject.toml")["project"]["dependencies"]
ENVIRONMENT = {"PYTHONDONTWRITEBYTECODE": ""}
# Processes are slow to start under wine, so these are the tests that the system has a part in.
ON_WINDOWS = """
    tests/windows
    tests/core/test_age.py tests/core/test_audit.py tests/core/test_engine.py tests/core/test_hook.py
    tests/cli/test_run.py
    tests/comparison/test_command.py::test_no_run_overwrites_a_file_or_feeds_the_other
    tests/environment/test_layer.py::test_two_installs_at_once_leave_one_whole_layer
    tests/environment/test_layer.py::test_the_projects_own_package_and_command_work
""".split()


@nox.session
def tests(session: nox.Session) -> None:
    """The engine on each Python, and every patch on its real framework. Arguments go to pytest."""
    run_pytest(session, *(session.posargs or ["--every-patch-fires"]))


@nox.session
def quick(session: nox.Session) -> None:
    """The engine, the command line and the catalog's checks, on one Python and with no framework."""
    run_pytest(session, "--quick", *session.posargs)


@nox.session
def windows(session: nox.Session) -> None:
    """The engine, the command line, `shims install` and torch's workers on Windows Pythons, under wine."""
    run_pytest(session, "--windows", *(session.posargs or ON_WINDOWS))


@nox.session
def gpu(session: nox.Session) -> None:
    """Old torch code on a real NVIDIA GPU. It is not part of CI."""
    run_pytest(session, "gpu_tests", *session.posargs)


def run_pytest(session: nox.Session, *arguments: str) -> None:
    """A library's name among the arguments stands for its tests."""
    session.install(*DEPENDENCIES, "pytest>=8", "pytest-xdist", "hypothesis")
    words = [f"tests/patches/{word}" if word in os.listdir("tests/patches") else word for word in arguments]
    session.run("pytest", "-n", "auto", "--maxprocesses=4", "--dist=loadfile", *words, env=ENVIRONMENT)


@nox.session
def lint(session: nox.Session) -> None:
    """ruff on all code, mypy and import-linter on the source, and a check that the patch reference is current."""
    session.install(*DEPENDENCIES, "nox", "ruff==0.17.8", "mypy==2.5.0", "import-linter==2.18")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports", "--no-cache", env={"PYTHONPATH": "."})
    session.run("python", "-m", "tools.patch_reference", "--check")


def run_module(session: nox.Session, module: str) -> None:
    session.install(*DEPENDENCIES)
    session.run("python", "-m", module, *session.posargs, env=ENVIRONMENT)


@nox.session
def corpus(session: nox.Session) -> None:
    """Old PyPI releases on today's stacks, against the output of their day."""
    run_module(session, "tools.corpus")


@nox.session
def no_harm(session: nox.Session) -> None:
    """Parts of the suites of NumPy, SciPy, pandas and scikit-learn, with and without shims."""
    run_module(session, "tools.no_harm")


@nox.session
def benchmark(session: nox.Session) -> None:
    """What shims costs. Run it on an idle machine."""
    run_module(session, "benchmarks.overhead")
