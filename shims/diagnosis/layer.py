"""What a project's layer holds, read without putting it to use."""

import os
from typing import Dict, Iterable

import importlib_metadata

from shims.core.requirements import normal_name
from shims.environment import layer_folder, record
from shims.project import distributions


class Layer:
    """An empty one stands for none."""

    def __init__(self, packages: str = "", period: str = "") -> None:
        self.packages, self.period = packages, period
        self.versions: Dict[str, str] = {
            distributions.on_the_index(normal_name(found.metadata["Name"])): found.version
            for found in importlib_metadata.distributions(path=[packages] if packages else [])
        }

    @classmethod
    def near(cls, folder: str) -> "Layer":
        """The one that `shims run` would use for a script in this folder."""
        found = layer_folder(os.path.join(folder, "script.py"))
        fields = record.read(found) if found else {}
        if record.unfit(found, fields) or record.foreign(found):
            return cls()
        return cls(record.packages_folder(found, fields), fields.get("period", ""))

    def version_of(self, names: Iterable[str]) -> str:
        """The release of the first of these distributions that it holds, or ""."""
        return next((self.versions[name] for name in names if name in self.versions), "")
