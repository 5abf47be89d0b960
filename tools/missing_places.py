"""Runs on a stack: turns on every patch, imports each row's module, and prints the patches that fail.

python -m tools.missing_places [LIBRARY...]
"""

import importlib
import sys
import warnings
from typing import Any, List

import shims
from shims.core import loading, registry, rules, versions
from shims.core.rules.rule import CallRule
from shims.libraries import LIBRARIES


def _imported(module: str) -> Any:
    try:  # a handler for ImportError would be a feature check, and be denied a restored module
        return (lambda: importlib.import_module(module))()
    except Exception:
        return None


def faults_of(library: str) -> List[str]:
    """All rows with no place, where the engine would stop at the first of each patch."""
    module = sys if library == "python" else _imported(library)
    if module is None:
        return []
    version, faults = versions.version_of(library, module), []
    patches = [patch for patch in registry.patches.values() if patch.framework == library]
    for patch in [patch for patch in patches if versions.holds(patch.versions, version)]:
        for row in [row for row in patch.rows if row.path and row.holds_in(version)]:
            try:
                owner = rules.owner_of(row, _imported(row.module))
                if isinstance(row, CallRule):
                    row.check_place(owner)
            except LookupError:
                faults.append(f"{patch.name}: {row.place} does not exist in {library} {version}")
    return faults


def main(libraries: List[str]) -> int:
    warnings.simplefilter("ignore")
    # The restore patches come first, since a row may lie in a module that another row brings back.
    shims.apply()
    loading.load_all()
    libraries = libraries or list(LIBRARIES)
    faults = [fault for library in libraries for fault in faults_of(library)]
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
