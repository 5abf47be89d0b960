"""A short form for the period patches of scikit-learn. A class's name stands for its constructor."""

from shims.patches.sklearn import _scorer_pickles
from shims.support.failed_calls import installing
from shims.support.old_meanings import Meaning
from shims.support.releases import changed_in
from shims.tables import Default, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


def _places(package: str, names: str) -> "list[str]":
    suffixes = {name: ".__init__" if name[0].isupper() and "." not in name else "" for name in names.split()}
    return [f"sklearn.{package}:{name}{suffix}" for name, suffix in suffixes.items()]


def defaults(package: str, names: str, **values: object) -> "list[Any]":
    return [Default(place, *pair) for place in _places(package, names) for pair in values.items()]


def meanings(package: str, names: str, target: str) -> "list[Any]":
    """For the calls that old code makes itself."""
    return [Meaning(place, "." + target) for place in _places(package, names)]


def inner_meanings(package: str, names: str, target: str) -> "list[Any]":
    """Also for the calls that scikit-learn makes on behalf of old code."""
    return [Meaning(place, "." + target, ["sklearn"]) for place in _places(package, names)]


def period(name: str, changed: str, summary: str, rows: "list[Any]", **details: "Any") -> None:
    others = [row for row in rows if not isinstance(row, Default)]

    def install(sklearn: "Any", edits: "Edits") -> None:
        installing(__package__, others)(sklearn, edits)
        if any(row.place.startswith("sklearn.metrics") for row in rows):
            _scorer_pickles.keep_working(edits)

    details.setdefault("apis", [row.api for row in others if "._" not in row.api])
    details.update({"changed": changed} if "date" in details else changed_in("sklearn", changed))
    details.setdefault("cause", f"scikit-learn {changed} changed this.")
    table(
        "sklearn-" + name,
        "sklearn",
        [row for row in rows if isinstance(row, Default)],
        summary=summary,
        function=install,
        **details,
    )
