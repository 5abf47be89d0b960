import functools
import tempfile
from pathlib import Path

import pytest

from tests.harness import Stack

SCRIPT = Path(__file__).with_name("forked_and_spawned.py")
SETTINGS = """
LEVEL = 1
options = {"size": 1}
def level(): return LEVEL
def size(): return options["size"]
"""
FORKED = {
    "globals_changed_since_import": "[[10, True], 5, 5, 5, 5, 5]",
    "global_written_for_the_script": "7",
    "object_shared_between_modules": "6",
    "variable_shared_between_closures": "[None, 1]",
    "library_singletons": "[None, 0.23796462709189137, 0.5442292252959519, 1]",
    "local_classes_and_recursion": "[6, '/']",
    "local_caches": "[6765, 18, 21, 64, 21, 5]",
    "script_classes_come_back": "[Batch(total=1, size=2), <Colour.RED: 1>, Guarded(size=3)]",
    "defined_under_the_guard": "5",
    "descriptors_before_the_lambda": "9",
    "rebuilt_on_first_use": "'Connection'",
}

pytestmark = pytest.mark.stack("py36", "py311", "py314")


@functools.cache
def report_of(name):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.py").write_text(SETTINGS)
        return Stack(name, folder).run(SCRIPT, shims=False).value


@pytest.mark.parametrize("case", FORKED)
def test_spawned_workers_give_what_forked_ones_give(stack, case):
    report = report_of(stack.name)
    assert "Can't" in report["stock"][case] or report["stock"][case] == "the worker died"
    assert [report[method][case] for method in ("fork", "spawn", "forkserver")] == [FORKED[case]] * 3


def test_what_cannot_be_sent_is_named(stack):
    report = report_of(stack.name)
    assert report["closure"].startswith("TypeError")
    assert "sqlite3.Connection at " in report["closure"]
    assert "Config.steps -> [1] -> variable 'database' of unsendable.<locals>.<lambda>" in report["closure"]
    assert "uses REPLACED, but cannot be sent the sqlite3.Connection" in report["global"]
    assert "variable 'log'" in report["file"]
    assert "variable 'lock'" in report["lock"]


def test_a_failed_try_leaves_nothing_in_the_pipe(stack):
    assert report_of(stack.name)["pipe"] == [1, 0]


def test_a_program_without_a_file(stack):
    program = """
import multiprocessing, os, shims
from shims.support.pickling.hook import send_workers_by_value
shims.patch("by-value", framework="python")(lambda _, edits: send_workers_by_value(edits, ("__main__",)))
shims.apply("by-value")
class Rows:
    size = 3
def helper(rows): return [rows.size, os.sep == "/", isinstance(rows, Rows)]
def work(rows): print(str(helper(rows)).lower())
multiprocessing.get_context("spawn").Process(target=work, args=(Rows(),)).start()
"""
    assert stack.call("-c", program).value == [3, True, True]


def test_the_settings_of_an_installed_package(stack):
    (stack.folder / "site-packages").mkdir()
    (stack.folder / "site-packages/paper.py").write_text("""
import threading
class Unset:
    def __reduce__(self): return Unset, ("more than it takes",)
shared = {"lock": threading.Lock(), "size": 1}
def size(): return shared["size"]
UNSET, SHIFT, cfg = Unset(), 0, {"scale": 1}
class Rows:
    power = 1
    def get(self, default=UNSET): return [cfg["scale"] ** self.power + SHIFT, int(default is UNSET)]
""")
    program = """
import multiprocessing, paper, shims
from shims.support.pickling.hook import send_workers_by_value
shims.patch("by-value", framework="python")(lambda _, edits: send_workers_by_value(edits, ("__main__",)))
shims.apply("by-value")
paper.cfg["scale"], paper.SHIFT, paper.Rows.power = 10, 5, 2
multiprocessing.get_context("spawn").Process(target=lambda rows: print(rows.get()), args=(paper.Rows(),)).start()
"""
    assert stack.call("-c", program, paths=[stack.folder / "site-packages"]).value == [105, 1]
    program = program.replace("rows.get()", "paper.size()")
    assert stack.call("-c", program, paths=[stack.folder / "site-packages"]).value == 1
    changed = program.replace("paper.SHIFT", "paper.shared['size']")
    assert (
        "uses shared, but cannot be sent"
        in stack.call("-c", changed, paths=[stack.folder / "site-packages"]).err
    )
