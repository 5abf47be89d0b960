from pathlib import Path

import pytest

from tests.harness.probes import changes_nothing, gives_old_values
from tools import stacks

HERE = Path(__file__).parent

test_restored = gives_old_values(HERE / "restored_probes.py", "y2019", "today-science")
test_add_ons = gives_old_values(HERE / "add_on_probes.py", "y2019", "today-science")
test_pkg_resources = gives_old_values(HERE / "pkg_resources_probes.py", "y2019", "today-science")
test_period = gives_old_values(HERE / "period_probes.py", "y2019", "today-science", as_of="python==3.7")
test_unchanged = changes_nothing(HERE / "unchanged_probes.py", "today-science")
test_unchanged_by_a_period = changes_nothing(
    HERE / "unchanged_probes.py", "today-science", as_of="python==3.7"
)

FEATURE_CHECKS = """
import collections, inspect, time

def found():
    names = [hasattr(time, "clock"), getattr(inspect, "getargspec", None) is not None]
    for statement in from_collections, import_imp:
        names.append(statement())
    return names

def from_collections():
    try:
        from collections import Mapping
    except ImportError:
        return False
    return True

def import_imp():
    try:
        import imp
    except ImportError:
        return False
    return True
"""


@pytest.mark.stack("py314")
def test_a_library_of_today_is_told_that_the_names_are_gone(stack):
    (stack.folder / "recent.py").write_text(FEATURE_CHECKS)
    (stack.folder / "recent-1.dist-info").mkdir()
    (stack.folder / "recent-1.dist-info" / "METADATA").write_text("Name: recent\nRequires-Python: >=3.10\n")
    script = """
        import collections, json, time, recent
        before = recent.found()
        print(json.dumps([before, issubclass(dict, collections.Mapping), time.clock() > 0, recent.found()]))
    """
    assert stack.run(script, audit=False).value == [[False] * 4, True, True, [False] * 4]


@pytest.mark.stack("py314")
def test_an_old_copy_of_six(stack):
    (stack.folder / "vendor").mkdir()
    old_six = stacks.packages(stack.name, ["six==1.12.0"]) / "six.py"
    (stack.folder / "vendor" / "six.py").write_text(old_six.read_text())
    script = """
        from vendor.six.moves import range
        from vendor.six.moves.urllib.parse import quote
        import vendor.six.moves.cPickle as pickle
        print(pickle.loads(pickle.dumps([len(range(3)), len(quote(" "))])))
    """
    stack.run(script, shims=False).failed("No module named 'vendor.six.moves'")
    assert stack.run(script, audit=False).value == [3, 3]


@pytest.mark.stack("py315")
def test_load_module_on_a_loader(stack):
    script = """
        import pkgutil, zipfile, zipimport
        from importlib.machinery import SourceFileLoader
        open("config.txt", "w").write("size = 3")
        with zipfile.ZipFile("plugins.zip", "w") as archive:
            archive.writestr("plugin/__init__.py", "size = 4")
        plugin = zipimport.zipimporter("plugins.zip").load_module("plugin")
        print([SourceFileLoader("config", "config.txt").load_module().size, plugin.size, len(plugin.__path__)])
    """
    stack.run(script, shims=False).failed("has no attribute 'load_module'")
    assert stack.run(script, audit=False).value == [3, 4, 1]


@pytest.mark.stack("py314")
@pytest.mark.parametrize(
    ("script", "error"),
    [
        (
            "import argparse; argparse.ArgumentParser().add_argument('-a', help='5% more')",
            "badly formed help",
        ),
        (
            "from dataclasses import make_dataclass as make; make('B', [('a', object, make('A', [])())])",
            "mutable default",
        ),
    ],
    ids=["help", "dataclass"],
)
def test_a_check_for_a_mistake_stays_without_a_period(stack, script, error):
    stack.run(script).failed(error, "SHIMS_AS_OF")


@pytest.mark.stack("py314")
def test_a_look_for_a_module_does_not_ask_an_old_hook(stack):
    script = """
        import importlib.util, json, sys

        class Finder:
            def find_module(self, name, path=None):
                return self if name == "moved" else None

            def load_module(self, name):
                return sys.modules.setdefault(name, json)

        sys.meta_path.append(Finder())
        found = [importlib.util.find_spec("moved")]
        try:
            import moved
        except ImportError:
            found.append(None)
        import moved
        print(json.dumps([*found, moved is json]))
    """
    assert stack.run(script).value == [None, None, True]


@pytest.mark.stack("py315")
def test_the_modules_behind_re(stack):
    script = """
        import sre_compile, sre_constants, sre_parse
        ((kind, letter),) = parsed = sre_parse.parse("a")
        print([int(kind is sre_constants.LITERAL), letter, sre_compile.compile(parsed).search("ba").start()])
    """
    stack.run(script, shims=False).failed("No module named 'sre_compile'")
    assert stack.run(script).value == [1, 97, 1]


@pytest.mark.stack("py311")
def test_escape_in_the_real_cgi(stack):
    script = "import cgi, json; print(json.dumps(cgi.escape('<')))"
    stack.run(script, shims=False).failed("has no attribute 'escape'")
    assert stack.run(script).value == "&lt;"
