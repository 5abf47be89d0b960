"""Installed distributions and their entry points."""

import os
import sys
from functools import reduce
from importlib import import_module
from typing import Any, Dict, Iterable, Iterator, List, Optional, Sequence, Tuple, Union

from .requirements import Requirement, parse_requirements, parse_version, safe_name, safe_version, yield_lines


class ResolutionError(Exception):
    pass


class UnknownExtra(ResolutionError):
    pass


class DistributionNotFound(ResolutionError):
    req = property(lambda self: self.args[0])

    def __str__(self) -> str:
        if len(self.args) != 2:
            return super().__str__()
        return f"The '{self.req}' distribution was not found and is required by the application"


class VersionConflict(ResolutionError):
    dist = property(lambda self: self.args[0])
    req = property(lambda self: self.args[1])

    def report(self) -> str:
        return f"{self.dist} is installed but {self.req} is required"


def _installed(**where: Any) -> Iterator["Distribution"]:
    import importlib_metadata  # slow to import, and most programs only want resource files

    for source in importlib_metadata.distributions(**where):
        try:
            name, version = source.name, source.version
        except (KeyError, OSError, TypeError, ValueError):  # the remains of an interrupted install
            continue
        if name:
            yield Distribution(str(source.locate_file("")), source, name, version)


class Distribution:
    def __init__(
        self, location: str = "", metadata: Any = None, project_name: str = "Unknown", version: str = ""
    ) -> None:
        self.location = self.module_path = location
        self.project_name = safe_name(project_name)
        self.key = self.project_name.lower()
        self.version = safe_version(version or "")
        self.parsed_version = parse_version(self.version)
        self._source = metadata

    @property
    def extras(self) -> List[str]:
        return self._source.metadata.get_all("Provides-Extra") or []

    def requires(self, extras: Sequence[str] = ()) -> List[Requirement]:
        for extra in extras:
            if extra not in self.extras:
                raise UnknownExtra(f"{self} has no such extra feature {extra!r}")
        return [
            requirement
            for requirement in parse_requirements(self._source.requires or [])
            if not requirement.marker
            or any(requirement.marker.evaluate({"extra": extra}) for extra in ("", *extras))
        ]

    def as_requirement(self) -> Requirement:
        return Requirement(f"{self.project_name}=={self.version}")

    def has_metadata(self, name: str) -> bool:
        return self._source.read_text(name) is not None

    def get_metadata(self, name: str) -> str:
        if not self.has_metadata(name):
            raise FileNotFoundError(f"{self} has no metadata file {name}")
        return self._source.read_text(name)

    def get_metadata_lines(self, name: str) -> Iterator[str]:
        return yield_lines(self.get_metadata(name))

    def get_entry_map(self, group: Optional[str] = None) -> Dict[str, Any]:
        groups: Dict[str, Dict[str, "EntryPoint"]] = {}
        for point in self._source.entry_points:
            entry = EntryPoint.parse(f"{point.name} = {point.value}", self)
            groups.setdefault(point.group, {})[point.name] = entry
        return groups if group is None else groups.get(group, {})

    def get_entry_info(self, group: str, name: str) -> Optional["EntryPoint"]:
        return self.get_entry_map(group).get(name)

    def load_entry_point(self, group: str, name: str) -> Any:
        entry = self.get_entry_info(group, name)
        if entry is None:
            raise ImportError(f"Entry point {(group, name)!r} not found")
        return entry.load()

    def _identity(self) -> Tuple[Any, str, str]:
        return self.parsed_version, self.key, self.location

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and self._identity() == other._identity()

    def __lt__(self, other: "Distribution") -> bool:
        return self._identity() < other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return f"{self.project_name} {self.version}"

    def __repr__(self) -> str:
        return f"{self} ({self.location})"


class EntryPoint:
    def __init__(
        self,
        name: str,
        module_name: str,
        attrs: Iterable[str] = (),
        extras: Iterable[str] = (),
        dist: Optional[Distribution] = None,
    ) -> None:
        self.name, self.module_name, self.dist = name, module_name, dist
        self.attrs, self.extras = tuple(attrs), tuple(extras)

    @classmethod
    def parse(cls, src: str, dist: Optional[Distribution] = None) -> "EntryPoint":
        name, _, value = src.partition("=")
        target, _, extras = "".join(value.split()).rstrip("]").partition("[")
        module, _, attrs = target.partition(":")
        if not module:
            raise ValueError("EntryPoint must be in 'name=module:attrs [extras]' format", src)
        return cls(
            name.strip(), module, filter(None, attrs.split(".")), filter(None, extras.split(",")), dist
        )

    def resolve(self) -> Any:
        try:
            return reduce(getattr, self.attrs, import_module(self.module_name))
        except AttributeError as error:
            raise ImportError(str(error)) from error

    def load(self, require: bool = True) -> Any:
        return self.resolve()

    def __str__(self) -> str:
        target = ":".join(filter(None, [self.module_name, ".".join(self.attrs)]))
        return f"{self.name} = {target}" + (f" [{','.join(self.extras)}]" if self.extras else "")

    def __repr__(self) -> str:
        return f"EntryPoint.parse({str(self)!r})"


class WorkingSet:
    """The distributions on a list of folders; by default on `sys.path`, as it is at each use."""

    def __init__(self, entries: Optional[Iterable[str]] = None) -> None:
        self._entries = None if entries is None else list(entries)

    @property
    def entries(self) -> List[str]:
        return list(sys.path if self._entries is None else self._entries)

    def add_entry(self, entry: str) -> None:
        self._entries = [*self.entries, entry]

    @property
    def by_key(self) -> Dict[str, Distribution]:
        found: Dict[str, Distribution] = {}
        for distribution in _installed(path=self.entries):
            found.setdefault(distribution.key, distribution)
        return found

    def __iter__(self) -> Iterator[Distribution]:
        return iter(self.by_key.values())

    def find(self, req: Requirement) -> Optional[Distribution]:
        distribution = next(_installed(name=req.name, path=self.entries), None)
        if distribution is not None and distribution not in req:
            raise VersionConflict(distribution, req)
        return distribution

    def resolve(self, requirements: Iterable[Requirement]) -> List[Distribution]:
        found = []
        for requirement in requirements:
            if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
                distribution = self.find(requirement)
                if distribution is None:
                    raise DistributionNotFound(requirement, None)
                found.append(distribution)
        return found

    def require(self, *requirements: Any) -> List[Distribution]:
        return self.resolve(parse_requirements(requirements))

    def iter_entry_points(self, group: str, name: Optional[str] = None) -> Iterator[EntryPoint]:
        for distribution in self:
            yield from (
                entry for entry in distribution.get_entry_map(group).values() if name in (None, entry.name)
            )


working_set = WorkingSet()
require, iter_entry_points = working_set.require, working_set.iter_entry_points


def find_distributions(path_item: str, only: bool = False) -> Iterator[Distribution]:
    return _installed(path=[os.fspath(path_item)])


def get_distribution(dist: Union[str, Requirement, Distribution]) -> Distribution:
    if isinstance(dist, Distribution):
        return dist
    requirement = Requirement.parse(dist) if isinstance(dist, str) else dist
    distribution = working_set.find(requirement)
    if distribution is None:
        raise DistributionNotFound(requirement, None)
    return distribution


def get_entry_map(dist: Any, group: Optional[str] = None) -> Dict[str, Any]:
    return get_distribution(dist).get_entry_map(group)


def get_entry_info(dist: Any, group: str, name: str) -> Optional[EntryPoint]:
    return get_distribution(dist).get_entry_info(group, name)


def load_entry_point(dist: Any, group: str, name: str) -> Any:
    return get_distribution(dist).load_entry_point(group, name)
