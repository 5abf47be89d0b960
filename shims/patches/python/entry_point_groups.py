from typing import Any

from shims.tables import Name, table


def get(self: Any, group: str, default: Any = None) -> Any:
    return self.select(group=group) or default


table(
    "python-entry-point-groups",
    "python",
    [Name("importlib.metadata:EntryPoints.get", get, "3.12")],
    summary="`entry_points().get(group)`, with which old fsspec and gym look for plugins",
    cause="From Python 3.12 on, `entry_points()` gives a flat collection, and no longer a dict of groups.",
)
