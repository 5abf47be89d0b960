from typing import Any

from shims.tables import Edits, Module, Name, table

# The module, the release that removed the names from it, and where they are now.
MOVED = {
    ("_lib._util", "1.5", ".old.private_helpers"): "getargspec_no_self",
    ("_lib._util", "1.6", ".old.private_helpers"): "_valarray",
    ("_lib._util", "1.11", ".old.private_helpers"): "prod",
    ("_lib._util", "1.16", ".old.private_helpers"): "_lazywhere",
    ("signal.signaltools", "1.8", "scipy.signal._signaltools"): "_centered",
    ("stats.stats", "1.8", ".old.private_helpers"): "_chk_asarray _square_of_sums _sum_of_squares",
}
# What these packages of `scipy.sparse.linalg` held. Today each is one module that forwards.
SOLVER_MODULES = "dsolve.linsolve eigen.arpack isolve.iterative isolve.utils"


def make_packages(scipy: Any, edits: Edits) -> None:
    for name in ("dsolve", "eigen", "isolve"):
        edits.on_import("scipy.sparse.linalg." + name, _make_package)


def _make_package(module: Any, edits: Edits) -> None:
    if "__path__" not in vars(module):
        edits.set(module, "__path__", [])


table(
    "scipy-private-names",
    "scipy",
    [
        Module("scipy._lib.six", "six six.moves builtins", "1.5"),
        Module("scipy._lib._version", "numpy.lib", "1.5"),
        Module("scipy._lib._numpy_compat", "numpy.testing numpy", "1.5"),
        Module("scipy.optimize._hungarian", "scipy.optimize", "1.4"),
        *(
            Module("scipy.sparse.linalg." + name, "scipy.sparse.linalg._" + name, "1.8")
            for name in SOLVER_MODULES.split()
        ),
        *(
            Name(f"scipy.{module}:{name}", f"{home}:{name}", removed)
            for (module, removed, home), names in MOVED.items()
            for name in names.split()
        ),
    ],
    function=make_packages,
    summary="Helpers and modules that add-on packages imported from inside SciPy",
)
