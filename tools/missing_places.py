"""Runs on a stack: turns on every patch, imports each row's module, and prints the patches that fail.

python -m tools.missing_places [LIBRARY...]

A module that needs a package which is not installed cannot be checked, and is named on stderr.
"""

import importlib
import sys
import warnings
from typing import Any, List, Optional

import shims
from shims.core import engine, loading, rules, versions
from shims.core.rules.rule import CallRule, Rule
from shims.libraries import LIBRARIES


def _imported(module: str) -> Any:
    """The module, or the error that its import ends in."""
    try:  # a handler for ImportError would be a feature check, and be denied a restored module
        return (lambda: importlib.import_module(module))()
    except Exception as error:
        return error


def lacking_package(module: str, error: Optional[BaseException]) -> str:
    """The other package for want of which this module's import failed, or ""."""
    while isinstance(error, ImportError):
        if isinstance(error, ModuleNotFoundError) and error.name:
            package = error.name.partition(".")[0]
            return package if package != module.partition(".")[0] else ""
        error = error.__context__  # a library may put it in its own words
    return ""


def _has_place(row: Rule) -> bool:
    module = _imported(row.module)
    if isinstance(module, Exception):
        package = lacking_package(row.module, module)
        if package:
            print(f"{row.place} was not checked: it needs {package}", file=sys.stderr)
        return bool(package)
    try:
        owner = rules.owner_of(row, module)
        if isinstance(row, CallRule):
            row.check_place(owner)
    except LookupError:
        return False
    return True


def faults_of(library: str, required: bool) -> List[str]:
    """All rows with no place, where the engine would stop at the first of each patch."""
    module = sys if library == "python" else _imported(library)
    if isinstance(module, Exception):
        return [f"{library} does not import: {module!r}"] if required else []
    version, faults = versions.version_of(library, module), []
    patches = [entry.patch for entry in engine.entries.values() if entry.patch.framework == library]
    for patch in [patch for patch in patches if versions.holds(patch.versions, version)]:
        for row in [row for row in patch.rows if row.path and row.holds_in(version)]:
            if not _has_place(row):
                faults.append(f"{patch.name}: {row.place} does not exist in {library} {version}")
    return faults


def main(named: List[str]) -> int:
    warnings.simplefilter("ignore")
    # The restore patches come first, since a row may lie in a module that another row brings back.
    shims.apply()
    loading.load_all()
    libraries = named or list(LIBRARIES)
    faults = [fault for library in libraries for fault in faults_of(library, bool(named))]
    shims.as_of("2015")
    faults += [
        f"{name} failed: {status.reason}"
        for name, status in shims.status().items()
        if status.state == "failed" and status.framework in libraries
    ]
    print("\n".join(faults))
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
