"""The version gate. It compares release numbers only, so `2.1.0a0+git123` counts as 2.1."""

import sys

from shims.core.errors import SettingError
from shims.libraries import LIBRARIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Release = tuple[int, ...]

# A build from source, which Paddle numbers 0.0.0, is taken to be newer than every release.
SOURCE_BUILD = (10**9,)
_OPERATORS = ("===", "==", "!=", "~=", ">=", "<=", ">", "<")
# The same few versions are read hundreds of times while a framework is imported.
_known: "dict[str, Release]" = {}
_MAX_KNOWN = 1000


def numbers(version: str) -> "Release":
    """The leading numbers of a version, or () if it starts with none."""
    found = _known.get(version)
    if found is None:
        found = _read_numbers(version)
        if len(_known) < _MAX_KNOWN:
            _known[version] = found
    return found


def _read_numbers(version: str) -> "Release":
    found = []
    for part in version.strip().lstrip("vV").split("."):
        digits = part[: len(part) - len(part.lstrip("0123456789"))]
        if 0 < len(digits) < 20:
            found.append(int(digits))
        if not 0 < len(digits) == len(part) < 20:
            break
    return tuple(found)


def release(version: str) -> "Release":
    """The numbers without trailing zeros, so that 2.1 and 2.1.0 compare equal."""
    found = numbers(version)
    while len(found) > 1 and found[-1] == 0:
        found = found[:-1]
    return found


def installed_release(version: str) -> "Release":
    return SOURCE_BUILD if numbers(version) == (0, 0, 0) else release(version)


def parse_range(text: str) -> "list[tuple[str, str]]":
    """`">=1.1,<2"` as (operator, version) pairs."""
    clauses = []
    for clause in filter(None, (part.strip() for part in text.split(","))):
        operator = next((operator for operator in _OPERATORS if clause.startswith(operator)), "")
        version = clause[len(operator) :].strip()
        if not operator or not numbers(version) or any(mark in version for mark in "<>= "):
            raise SettingError(
                f"cannot read {clause!r} in the version range {text!r}; write it like '>=1.1,<2'"
            )
        clauses.append((operator, version))
    return clauses


def holds(version_range: str, version: str) -> bool:
    """Whether the installed version is in the range. An unknown version is only in the empty range."""
    have = installed_release(version)
    return all(have and _clause_holds(have, *clause) for clause in parse_range(version_range))


def _clause_holds(have: "Release", operator: str, version: str) -> bool:
    bound, written = release(version), numbers(version)
    padded = have + (0,) * len(written)
    if operator == "~=":
        return have >= bound and padded[: len(written) - 1] == written[:-1]
    if operator in ("==", "===", "!="):
        equal = padded[: len(written)] == written if version.endswith("*") else have == bound
        return equal != (operator == "!=")
    return {">=": have >= bound, "<=": have <= bound, ">": have > bound, "<": have < bound}[operator]


def canonical_name(distribution: str) -> str:
    """As the index spells it. `packaging` is too slow to import into a user's program."""
    import re

    return re.sub(r"[-_.]+", "-", distribution).lower()


def distributions(framework: str) -> "list[str]":
    """The names under which a framework is installed."""
    if framework in LIBRARIES:
        return LIBRARIES[framework].distributions
    return [framework.lower().replace("_", "-").replace(".", "-")]


def version_of(framework: str, module: "Any" = None) -> str:
    """The framework's version, or "". The module is asked first, since distribution names vary."""
    if framework == "python":
        return "{}.{}.{}".format(*sys.version_info)
    for attribute in ("__version__", "VERSION") if module is not None else ():
        version = getattr(module, attribute, None)
        # A plain str: torch's subclass redefines comparison, and in 1.10 cannot be hashed.
        if isinstance(version, str) and any(numbers("".join(version))):
            return "".join(version)
    return _version_from_metadata(framework) or "".join(str(getattr(module, "__version__", "")))


def _version_from_metadata(framework: str) -> str:
    import importlib_metadata

    def first_version(names: "list[str]") -> str:
        for name in names:
            try:
                return importlib_metadata.version(name) or ""
            except (importlib_metadata.PackageNotFoundError, KeyError, OSError, ValueError):
                continue
        return ""

    version = first_version(distributions(framework))
    if not version and framework not in LIBRARIES and hasattr(importlib_metadata, "packages_distributions"):
        version = first_version(importlib_metadata.packages_distributions().get(framework.split(".")[0], []))
    return version
