"""Rules: rows that know how to install themselves, and which APIs and symptoms they stand for."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from shims.core.edits import Edits
    from shims.core.rules.rule import Rule


def install(rows: "Sequence[Rule]", edits: "Edits") -> None:
    """Install each row that holds in this version, when its module is imported."""
    by_module: "dict[str, list[Rule]]" = {}
    holds: "dict[tuple[str, str], bool]" = {}
    for row in rows:
        if (row.removed, row.versions) not in holds:
            holds[row.removed, row.versions] = row.holds_in(edits.version)
        if holds[row.removed, row.versions]:
            row.prepare(edits)
            if row.path:
                by_module.setdefault(row.module, []).append(row)
    for module, its_rows in by_module.items():
        edits.on_import(module, _Installer(its_rows))


class _Installer:
    def __init__(self, rows: "list[Rule]") -> None:
        self.rows = sorted(rows, key=lambda row: row.height)

    def __call__(self, module: "Any", edits: "Edits") -> None:
        """Rows of one kind share the edit that they make, so that a call pays for one wrapper."""
        groups: "dict[tuple[int, str], list[Rule]]" = {}
        for row in self.rows:
            groups.setdefault((row.height, row.edited), []).append(row)
        for rows in groups.values():
            rows[0].install(owner_of(rows[0], module), rows, edits)


def owner_of(row: "Rule", module: "Any") -> "Any":
    """The module or class that holds the row's place."""
    owner = module
    for name in row.path.split(".")[:-1]:
        owner = getattr(owner, name, None)
    if owner is None:
        raise row.missing()
    return owner
