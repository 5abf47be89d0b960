import contextlib
import os
import signal

import pytest

pytest.register_assert_rewrite("tests.harness")


def pytest_configure(config):
    if config.getoption("quick"):
        _skip_what_needs_another_install()
    if config.getoption("windows") and not hasattr(config, "workerinput"):
        _start_wine(config)
    # A shell ignores SIGINT in a background job, and the scripts that the tests interrupt would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def _start_wine(config):
    from tools import stacks, wine

    os.environ["TESTS_ON_WINDOWS"] = "1"
    session = contextlib.ExitStack()
    config.add_cleanup(session.close)
    try:
        session.enter_context(wine.running())
    except stacks.PythonUnavailable as error:
        raise pytest.UsageError(str(error)) from None


def pytest_ignore_collect(collection_path, config):
    is_for_windows = collection_path == config.rootpath / "tests" / "windows"
    return True if is_for_windows and not config.getoption("windows") else None


def _skip_what_needs_another_install():
    """For the tests that name a stack in their body, which collection cannot see."""
    from tools import stacks

    cached = stacks.cached

    def only_plain_python(name, *arguments):
        if name not in ("py311", "python3.11", "checkout"):
            pytest.skip(f"it needs {name}")
        return cached(name, *arguments)

    stacks.cached = only_plain_python


def pytest_generate_tests(metafunc):
    marker = metafunc.definition.get_closest_marker("stack")
    if marker:
        metafunc.parametrize("stack", marker.args, indirect=True)


@pytest.fixture
def stack(request, tmp_path):
    from tests.harness import Stack

    return Stack(request.param, tmp_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"a skip fails in CI: {report.longrepr}"
    return report


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="only the tests that need no framework, on one Python"
    )
    parser.addoption("--windows", action="store_true", help="run on Windows Pythons, under wine")
    parser.addoption("--every-patch-fires", action="store_true", help="fail if some patch fired in no test")


def pytest_collection_modifyitems(config, items):
    for option, is_kept in (("quick", _is_quick), ("windows", _runs_on_windows)):
        if config.getoption(option):
            config.hook.pytest_deselected(items=[item for item in items if not is_kept(item)])
            items[:] = filter(is_kept, items)


def _stacks_of(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return {parameters.get("stack"), parameters.get("engine")} - {None}


def _runs_on_windows(item):
    if item.path.parent.name == "windows":
        return True
    forks = item.name.endswith(("-fork]", "-forkserver]"))
    return _stacks_of(item) <= {"py311"} and not (forks or item.get_closest_marker("posix"))


def _is_quick(item):
    folder = item.path.relative_to(item.config.rootpath).parts[1]
    is_a_librarys = folder == "patches" and item.path.name != "test_catalog.py"
    return _stacks_of(item) <= {"py311"} and not is_a_librarys


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    from tests.harness import FIRED

    FIRED.update(getattr(node, "workeroutput", {}).get("fired", ()))


@pytest.hookimpl(tryfirst=True)
def pytest_sessionfinish(session):
    from tests.harness import FIRED
    from tests.harness.catalog import patches_that_never_fired

    if hasattr(session.config, "workeroutput"):
        session.config.workeroutput["fired"] = sorted(FIRED)
    elif session.config.getoption("every_patch_fires"):
        for problem in patches_that_never_fired(FIRED):
            print(f"\nFAILED {problem}", end="")
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
