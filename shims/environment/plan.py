"""Decides what goes into the layer, and what the environment goes on providing."""

from typing import AbstractSet, Dict, List, NamedTuple, Optional, Set

from shims.core.period import Period
from shims.environment import known_packages as known
from shims.environment.host import Host
from shims.environment.nearest import Nearest
from shims.environment.of_the_day import OfTheDay, as_many_as_possible
from shims.environment.uv import Uv
from shims.environment.uv_output import Refused, Release, Releases
from shims.environment.wanted import Want
from shims.project import distributions


class Choice(NamedTuple):
    name: str
    #: What the project asks for, or else the release of its day.
    wanted: str
    version: str
    why: str
    #: Where the project asks for it, or "" if only another package does.
    source: str = ""
    #: False if the environment's own release serves.
    in_layer: bool = True
    url: str = ""
    from_source: bool = False

    def line(self) -> str:
        return f"{self.name} @ {self.url}" if self.url else f"{self.name}=={self.version}"


class Plan:
    def __init__(
        self,
        uv: Uv,
        host: Host,
        wants: Dict[str, Want],
        preferred: Dict[str, str],
        period: Period,
        is_dated_by_pins: bool,
        unbuildable: AbstractSet[str] = frozenset(),
    ) -> None:
        self._uv, self._host, self._wants = uv, host, wants
        dated = [want for name, want in wants.items() if not known.must_fit_the_machine(name)]
        self.old = OfTheDay(uv, dated, preferred, period, is_dated_by_pins)
        #: Why each of these cannot be had, by name.
        self.unavailable = {
            name: why for name, why in self.old.problems.items() if name not in self.old.unresolved
        }
        self._drop_second_providers()
        fitted = self._fitted()
        self._needed = host.with_dependencies([*fitted, *known.NEEDED_BY_SHIMS])
        self._frameworks = self._newest(sorted(fitted - set(host.versions)))
        self._nearest = Nearest(
            uv, self.old, self._ranges(), self._frameworks, set(unbuildable), host.versions
        )
        self.unavailable.update(self._nearest.unavailable)
        names = sorted({*self._nearest.releases, *fitted} - set(self.unavailable))
        self.choices = {name: self._choice(name, self._nearest.releases.get(name)) for name in names}
        self.frameworks = fitted

    def layer(self) -> List[Choice]:
        return [choice for choice in self.choices.values() if choice.in_layer]

    def _fitted(self) -> Set[str]:
        """The frameworks in use. In a project with one of its own, another that a dependency names is not."""
        own = {name for name in self._wants if known.must_fit_the_machine(name)}
        asked = {name for name in self.old.releases if known.must_fit_the_machine(name)}
        fitted = own | {name for name in asked if not own or known.PART_OF.get(name, name) in own}
        return fitted | {known.PART_OF[name] for name in fitted if name in known.PART_OF}

    def _drop_second_providers(self) -> None:
        for name in [*self.old.releases]:
            if distributions.is_second_provider(name, self._wants, self.old.releases):
                del self.old.releases[name]

    def _ranges(self) -> Dict[str, str]:
        """What the frameworks and shims declare for the packages that the layer may make older."""
        ranges: Dict[str, Set[str]] = {}
        for name in self._needed - set(known.DATED_UNDER_A_FRAMEWORK):
            for needed in self._host.requirements_of(name):
                if needed.name in known.DATED_UNDER_A_FRAMEWORK:
                    ranges.setdefault(needed.name, set()).update(map(str, needed.specifier))
        return {name: ",".join(sorted(clauses)) for name, clauses in ranges.items() if clauses}

    def _newest(self, missing: List[str]) -> Releases:
        """The newest frameworks that fit those that are here, with what they need and the environment lacks."""
        here = {
            name: version for name, version in self._host.versions.items() if known.must_fit_the_machine(name)
        }
        constraints = [f"{name}=={version.partition('+')[0]}" for name, version in here.items()]
        if "tensorflow" in here:  # its other builds do not count as "tensorflow" for tf-keras
            constraints.append("tf-keras=={}.{}.*".format(*here["tensorflow"].split(".")))
        lines = {name: self._wants.get(name, Want(name)).line("") for name in missing}
        only_wheels = [f"--only-binary={name}" for name in missing if " @ " not in lines[name]]

        def resolve(names: List[str]) -> Releases:
            stand_ins = self._uv.stand_ins(but=[*missing, "torch"]) if "tensorflow" in here else []
            return self._uv.resolve([lines[name] for name in names], only_wheels, stand_ins, constraints)

        found, refused = as_many_as_possible(missing, lambda names: resolve(list(names)))
        for name in refused:
            try:
                resolve([name])
                self.unavailable[name] = "it does not fit the other frameworks"
            except Refused as refusal:
                framework = known.PART_OF.get(name)
                advice = f"it must be built for this {framework}; install it by its own instructions"
                self.unavailable[name] = advice if framework else str(refusal)
        added = self._reached_from(missing, found)
        return {name: release for name, release in found.items() if name in added and name not in here}

    def _reached_from(self, missing: List[str], found: Releases) -> Set[str]:
        """All of `found`, unless it holds a framework that is here: then its dependencies are here too."""
        if any(name in self._host.versions for name in found if name in known.FRAMEWORKS):
            return {name for name in found if name not in self._needed and not known.why_never(name)}
        return set(found)

    def _choice(self, name: str, release: Optional[Release]) -> Choice:
        want, old = self._wants.get(name, Want(name)), self.old.releases.get(name)
        is_fitted = known.must_fit_the_machine(name)
        wanted = want.specifier.lstrip("=") if want.pin or is_fitted or not old else old.version
        here = self._host.versions.get(name, "")
        base = Choice(name, wanted or "any", here, "", want.source, in_layer=False)
        if release is None:
            return base._replace(why="kept: it must fit this machine")
        if name not in known.DATED_UNDER_A_FRAMEWORK:
            if name in self._needed and not release.is_after(here):
                return base._replace(why="kept for the framework or shims")
            if name in self._frameworks:
                why = "newest: it must fit this machine" if is_fitted else "the framework needs it"
                newest = self._frameworks[name]
                version = release.version if release.is_after(newest.version) else newest.version
                return base._replace(version=version, why=why, in_layer=version != here, url=newest.url)
        if release.version == here and not release.url:
            return base._replace(why="the environment has it")
        if not old and name not in self._wants:
            why = "a later release of another package needs it"
        elif release.version == (old.version if old else want.pin):
            why = "pinned" if want.pin else "of the project's day" if self.old.limit else "the newest"
        else:
            why = self._nearest.why.get(name, "nearest that fits the others")
        from_source = name in self._nearest.from_source
        return Choice(name, base.wanted, release.version, why, want.source, True, release.url, from_source)
