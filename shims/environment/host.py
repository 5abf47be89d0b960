"""The environment that a layer lies on. It is read, and never changed."""

import os
import sys
from importlib.machinery import PathFinder
from typing import Any, Dict, Iterable, Iterator, List, Optional, Set

import importlib_metadata
from packaging.requirements import InvalidRequirement, Requirement

from shims.core.packages import Package
from shims.core.period import Period
from shims.core.requirements import normal_name
from shims.environment import FOLDER
from shims.project import distributions


class Host:
    def __init__(self) -> None:
        # The first entry is the working folder or the script's, and a layer may be in use already.
        self._path = [entry for entry in sys.path[1:] if FOLDER not in entry.split(os.sep)]
        self._found: Dict[str, Any] = {}
        #: The release of each distribution. Every build of a framework goes by the framework's name.
        self.versions: Dict[str, str] = {}
        for found in importlib_metadata.distributions(path=self._path):
            try:
                metadata: Any = found.metadata or {}
            except OSError:  # left by an install that was cut short
                continue
            name = distributions.on_the_index(normal_name(metadata.get("Name") or ""))
            if name and name not in self._found and metadata.get("Version"):
                self._found[name], self.versions[name] = found, metadata["Version"]

    def has_module(self, name: str, layer: str = "") -> bool:
        return PathFinder.find_spec(name, [layer, *self._path] if layer else self._path) is not None

    def could_be_from(self, name: str, day: str) -> bool:
        """False if the metadata of the installed release shows that it is later."""
        found = self._found.get(name)
        header = (found.read_text("METADATA") or "").partition("\n\n")[0] if found else ""
        return Package(header).could_be_from(Period({}, day), day)

    def requirements_of(self, name: str) -> Iterator[Requirement]:
        for text in (self._found[name].requires or ()) if name in self._found else ():
            requirement = _if_it_applies(text)
            if requirement:
                requirement.name = normal_name(requirement.name)
                yield requirement

    def with_dependencies(self, names: Iterable[str]) -> Set[str]:
        reached: Set[str] = set()
        pending = list(names)
        while pending:
            name = pending.pop()
            if name in self._found and name not in reached:
                reached.add(name)
                pending += [requirement.name for requirement in self.requirements_of(name)]
        return reached

    def broken_by(self, layer: Dict[str, str]) -> List[str]:
        """The distributions that stay in sight, and need another release of something in the layer."""
        return [
            name
            for name in sorted(self.versions)
            if set(distributions.alternatives(name)).isdisjoint(layer)
            and any(
                needed.name in layer and not needed.specifier.contains(layer[needed.name], prereleases=True)
                for needed in self.requirements_of(name)
            )
        ]


def _if_it_applies(text: str) -> Optional[Requirement]:
    if "extra ==" in text:  # most lines, and parsing is slow
        return None
    try:
        requirement = Requirement(text)
    except InvalidRequirement:
        return None
    return requirement if not requirement.marker or requirement.marker.evaluate({"extra": ""}) else None
