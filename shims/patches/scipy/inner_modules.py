import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any, List

import shims
from shims.tables import Edits

# Before 1.12 each old inner module has a lookup of its own.
INNER_MODULES = {
    "integrate": "odepack quadpack",
    "interpolate": "fitpack fitpack2 interpolate ndgriddata polyint rbf",
    "linalg": "basic decomp decomp_cholesky decomp_lu decomp_qr decomp_svd matfuncs misc special_matrices",
    "ndimage": "filters fourier interpolation measurements morphology",
    "optimize": "lbfgsb linesearch minpack nonlin optimize slsqp zeros",
    "signal": "filter_design fir_filter_design ltisys signaltools spectral waveforms wavelets",
    "sparse": "base compressed construct coo csc csr data sputils",
    "special": "basic orthogonal",
    "stats": "kde morestats mstats_basic stats",
}


@shims.patch(
    "scipy-inner-modules",
    "scipy",
    ">=1.8",
    kind="restore",
    symptoms=["has no attribute ... is deprecated and will be removed in SciPy 2.0.0"],
    cause="SciPy 1.8 made its inner modules private, and later releases trimmed what the old ones forward.",
    change="An old module such as `scipy.optimize.optimize` offers all that its private successor has.",
    limits="A private helper is today's, and may take other arguments than it did. Before 1.12 only the "
    "much-used modules are covered.",
)
def inner_modules(scipy: Any, edits: Edits) -> None:
    """Old inner modules, such as `scipy.signal.ltisys`, offer their helpers again."""
    if edits.release >= (1, 12):
        edits.on_import("scipy._lib.deprecation", forward_all)
        return
    for package, modules in INNER_MODULES.items():
        for module in modules.split():
            edits.on_import(f"scipy.{package}.{module}", forward_one)


def forward_one(module: Any, edits: Edits) -> None:
    def forward(original: Any, attribute: str) -> Any:
        try:
            return original(attribute)
        except AttributeError:
            package, name = module.__name__.split(".")[1:]
            private = [one for one in (f"_{name}_py", f"_{name}") if f"scipy.{package}.{one}" in sys.modules]
            found = successor(edits, package, name, private, attribute)
            if not found:
                raise
            return found[0]

    edits.wrap(module, "__getattr__", forward)


def forward_all(deprecation: Any, edits: Edits) -> None:
    def forward(original: Any, **lookup: Any) -> Any:
        try:
            return original(**lookup)
        except AttributeError:
            found = successor(edits, **lookup)
            if not found:
                raise
            return found[0]

    edits.wrap(deprecation, "_sub_module_deprecation", forward, in_place=True)


def successor(
    edits: Edits, sub_package: str, module: str, private_modules: List[str], attribute: str, **others: object
) -> List[Any]:
    """The value in a list, or an empty list. The arguments are those of SciPy's own lookup."""
    for private in () if attribute.startswith("__") else private_modules:
        name = f"scipy.{sub_package}.{private}"
        names = vars(import_module(name)) if find_spec(name) else {}  # some successors are gone too
        if attribute in names and edits.serves(AttributeError, "1.8", "scipy"):
            edits.fired(f"scipy.{sub_package}.{module}.{attribute}")
            return [names[attribute]]
    return []
