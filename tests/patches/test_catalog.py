"""What must hold for every patch and every row that ships with shims."""

from pathlib import Path

import pytest

from shims.core import loading, period, registry, versions
from shims.libraries import LIBRARIES
from shims.patches.python import ON_IMPORT, WHEN_MISSING
from tools import stacks

loading.load_all()
PATCHES = list(registry.patches.values())
TODAY = {
    "today-science": "python numpy scipy pandas sklearn skimage PIL cv2 matplotlib "
    "yaml h5py networkx google.protobuf",
    "today-torch": "python numpy scipy sklearn networkx torch torchvision",
    "today-tf": "tensorflow keras",
}

RESOLVE_ROWS = """
    import importlib, json, sys, warnings
    from shims.core import loading, registry, versions
    from shims.tables import Module, Name, Unsupported
    warnings.simplefilter("ignore")
    loading.load_all()
    problems = []
    for patch in list(registry.patches.values()):
        needs = "torch" if patch.name == "python-apex" else patch.framework
        if needs not in sys.argv[1:]:
            continue
        module = sys if patch.framework == "python" else importlib.import_module(patch.framework)
        version = versions.version_of(patch.framework, module)
        for row in patch.rows if versions.holds(patch.versions, version) else ():
            try:
                if not row.holds_in(version) or isinstance(row, Unsupported):
                    continue
                if not isinstance(row, Name):
                    row.resolve(row.function)
                elif isinstance(row, Module) or "." not in row.place.partition(":")[2]:
                    statement = ("from " if ":" in row.place else "import ") + row.place.replace(":", " import ")
                    exec(statement, {"__name__": "old"})
                else:
                    row.resolve(row.target)
            except Exception as error:
                problems.append("%s: %r" % (row.place, error))
    problems += [name + ": " + record.reason for name, record in shims.status().items() if record.state == "failed"]
    print(json.dumps(problems))
"""


@pytest.mark.parametrize("patch", PATCHES, ids=lambda patch: patch.name)
def test_a_record_says_what_it_is_for(patch):
    assert patch.summary and patch.name.split("-")[0] in (LIBRARIES[patch.framework].prefix, "pdb")
    if patch.kind == "repair":
        assert patch.cause and patch.change and patch.before and patch.after and patch.reference


def test_a_patch_is_written_out_by_name_in_the_file_that_show_prints():
    assert [patch.name for patch in PATCHES if f'"{patch.name}"' not in Path(patch.file).read_text()] == []


def test_each_file_for_python_that_has_patches_is_loaded_by_some_module():
    listed = {file for files in (*ON_IMPORT.values(), *WHEN_MISSING.values()) for file in files.split()}
    assert listed == {Path(patch.file).stem for patch in PATCHES if patch.framework == "python"}


@pytest.mark.stack(*TODAY, "y2019", "y2021")
def test_every_rows_place_exists(stack):
    libraries = TODAY.get(stack.name, "").split()
    stack.call(stacks.ROOT / "tools" / "missing_places.py", *libraries).ok()


def test_each_change_carries_the_day_of_its_release():
    wrong = []
    for change in [*(patch for patch in PATCHES if patch.kind == "period"), *registry.caveats]:
        releases = [(change.framework, change.changed), *change.implied_by.items()]
        days = [period.release_date(name, versions.release(version)) for name, version in releases]
        # The table has few micro releases, and `keras-optimizer-lr` says why it is dated later.
        may_be_later = change.changed.count(".") == 2 or getattr(change, "name", "") == "keras-optimizer-lr"
        is_in_the_table = change.changed.count(".") == 2 and period.release_day(
            change.framework, change.changed
        )
        if not (change.date > max(days) if may_be_later and not is_in_the_table else change.date in days):
            wrong.append((change.summary, change.date, days))
    assert wrong == []


@pytest.mark.stack(*TODAY)
def test_every_row_can_be_used_today(stack):
    assert stack.run(RESOLVE_ROWS, *TODAY[stack.name].split(), env={"SHIMS_AS_OF": "python==3.6"}).value == []


@pytest.mark.stack(*TODAY)
def test_no_row_takes_over_something_that_works_today(stack):
    """A name in a module's dict always wins. A keyword, or a name that the module loads lazily, would not."""
    script = """
        import importlib, json, sys, warnings
        from shims.core import loading, registry, versions
        from shims.tables import Argument, Name
        from row_survey import exists
        warnings.simplefilter("ignore")
        loading.load_all()
        taken = []
        for patch in [patch for patch in registry.patches.values() if patch.framework in sys.argv[1:]]:
            module = patch.framework == "python" or importlib.import_module(patch.framework)
            version = versions.version_of(patch.framework, module)
            for row in patch.rows if versions.holds(patch.versions, version) else ():
                home, _, name = row.place.partition(":")
                if isinstance(row, Argument) and patch.kind == "restore":
                    wrong = exists(row.place, row.keyword)
                elif type(row) is Name and "." not in name and exists(home, ""):
                    wrong = name not in vars(sys.modules[home]) and exists(row.place, "")
                else:
                    continue
                taken += [row.place] if wrong and row.holds_in(version) else []
        print(json.dumps(taken))
    """
    assert (
        stack.run(script, *TODAY[stack.name].split(), shims=False, paths=[stacks.ROOT / "tools"]).value == []
    )


@pytest.mark.stack("py36", "py315")
def test_all_of_the_source_compiles_and_the_catalog_loads_without_any_framework(stack):
    script = """
        import json, pathlib, sys
        for path in pathlib.Path(shims.__file__).parent.rglob("*.py"):
            compile(path.read_bytes(), str(path), "exec")
        shims.as_of("2017")
        states = shims.status()
        print(json.dumps([sorted(states), [e for e in shims.audit_log() if e["event"] == "failed"]]))
    """
    names, failures = stack.run(script).value
    assert failures == [] and {patch.name for patch in PATCHES} == set(names)


@pytest.mark.stack(*TODAY)
def test_enabling_all_applies_the_period_patches_too_and_none_fails(stack):
    script = """
        import importlib, sys
        for name in sys.argv[1:]:
            name == "python" or importlib.import_module(name)
    """
    events = stack.run(script, *TODAY[stack.name].split(), env={"SHIMS_ENABLE": "all"}).ok().events
    assert [event for event in events if event["event"] == "failed"] == []
    assert "numpy-ragged-arrays" in {event["patch"] for event in events if event["event"] == "applied"}
