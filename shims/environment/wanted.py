"""From what a project states and imports to the list of distributions to ask for."""

import os
import sys
from typing import Dict, List, NamedTuple, Optional, Sequence, Set, Tuple

from shims.core import requirements, versions
from shims.core.requirements import Stated
from shims.environment import known_packages
from shims.project import Project, distributions
from shims.project.imports import Import

# Keras 3 became TensorFlow's Keras with 2.16.
_KERAS_3 = "2024-03-08"
_NAMED = "named by you"


class Want(NamedTuple):
    name: str
    specifier: str = ""
    extras: Tuple[str, ...] = ()
    url: str = ""
    #: Where it is stated or imported.
    source: str = ""
    #: Without it the install has failed. One that only some function imports is not.
    needed: bool = True

    @property
    def pin(self) -> str:
        return Stated(self.name, self.specifier).pin

    @property
    def floor(self) -> str:
        """The lowest release that it admits, or ""."""
        clauses = [part for part in self.specifier.split(",") if part.startswith((">", "~", "=="))]
        return max((part.lstrip(">~=").rstrip(".*") for part in clauses), key=versions.release, default="")

    def line(self, specifier: Optional[str] = None) -> str:
        """As pip reads it."""
        name = self.name + (f"[{','.join(self.extras)}]" if self.extras else "")
        return (
            f"{name} @ {self.url}"
            if self.url
            else name + (self.specifier if specifier is None else specifier)
        )


class Wanted:
    def __init__(
        self, project: Project, added: Sequence[Stated], use_addresses: bool, for_today: bool = True
    ) -> None:
        self.wants: Dict[str, Want] = {}
        #: Why each of these is not asked for, by name.
        self.left_out: Dict[str, str] = {}
        #: Requirements that give an address, which is not used.
        self.addresses: List[Stated] = []
        #: Imports that no well-known or stated distribution provides, each with a file that has it.
        self.unknown: Dict[str, str] = {}
        #: Releases to take if something asks for the package.
        self.preferred: Dict[str, str] = {}
        self._project, self._use_addresses = project, use_addresses
        self._own = project.own_names()
        self._imports: Dict[str, List[Import]] = {}
        self._sort_imports()
        for stated in project.requirements.values():
            self._add_stated(stated)
        for name, uses in self._imports.items():
            self._add_imported(name, uses)
        self._leave_out_side_frameworks()
        self._apply_ceilings()
        for stated in added:
            self._add_named(stated)
        self._add_what_frameworks_need()
        if for_today:
            self._fit_todays_frameworks()
        self._keep_one_of_each_alternative()

    def _sort_imports(self) -> None:
        for module, uses in self._project.libraries().items():
            for use in (use for use in uses if os.path.basename(use.file) != "setup.py"):
                name = distributions.providing(use.name) or self._stated_as(module)
                if name and not use.guarded:
                    self._imports.setdefault(name, []).append(use)
                elif not (use.guarded or use.deferred or module == "pkg_resources"):
                    self.unknown.setdefault(module, use.file)

    def _stated_as(self, module: str) -> Optional[str]:
        name = requirements.normal_name(module)
        forms = (name, "py" + name, "python-" + name, name + "-python", name + "-py")
        stated = self._project.requirements
        return next((form for form in forms if form in stated and not stated[form].conda), None)

    def _add_stated(self, stated: Stated) -> None:
        if stated.conda and stated.name in distributions.NOT_PYTHON_ON_CONDA:
            return
        name = distributions.on_the_index(stated.name)
        specifier = "" if stated.name == "sklearn" and stated.pin.startswith("0.0") else stated.specifier
        is_imported = any(each in self._imports for each in distributions.alternatives(name))
        is_guess = stated.conda and not distributions.is_well_known(name)
        never = known_packages.why_never(name) or ("it is the project's own" if name in self._own else "")
        if name.startswith(("pywin", "pypiwin")) and sys.platform != "win32":
            never = "it is for Windows"
        if is_guess or (stated.optional and not is_imported):
            if stated.pin and "*" not in stated.pin:
                self.preferred[name] = stated.pin
        elif never:
            if name != "python":
                self.left_out[stated.name] = never
        elif is_imported or requirements.holds_on(stated, sys.version_info[:3]):
            url = stated.url if self._use_addresses and name not in known_packages.FRAMEWORKS else ""
            if stated.url and not url:
                self.addresses.append(stated)
            if url or not stated.url or distributions.is_well_known(name):
                if name not in self.wants or not self.wants[name].specifier:
                    self.wants[name] = Want(name, specifier, stated.extras, url, stated.place)

    def _add_imported(self, name: str, uses: List[Import]) -> None:
        is_asked_for = any(each in self.wants for each in distributions.alternatives(name))
        at_top = [use for use in uses if not use.deferred]
        if is_asked_for or name in self.left_out or not distributions.is_well_known(name):
            return
        if at_top or not known_packages.must_fit_the_machine(name):
            self.wants[name] = Want(
                name, source=f"imported by {(at_top or uses)[0].file}", needed=bool(at_top)
            )

    def _leave_out_side_frameworks(self) -> None:
        """A script that converts weights from another framework does not make the project need that one."""
        files = {framework: self._files_of(framework) for framework in known_packages.FRAMEWORKS}
        most = max(map(len, files.values()))
        for framework, paths in files.items():
            if len(paths) * 3 < most and not any(map(self._project.code.is_imported, paths)):
                for name in list(self.wants):
                    if known_packages.PART_OF.get(name, name) == framework or name.startswith(
                        framework + "-"
                    ):
                        del self.wants[name]
                        self.left_out[name] = f"only {min(paths)} and the like need it" if paths else "unused"

    def _files_of(self, framework: str) -> Set[str]:
        names = [name for name in self._imports if known_packages.PART_OF.get(name, name) == framework]
        return {use.file for name in names for use in self._imports[name] if not use.deferred}

    def _apply_ceilings(self) -> None:
        for module, ceiling in self._project.code.ceilings.items():
            want = self.wants.get(distributions.providing(module) or "")
            if not want or want.url or want.source == "--as-of":
                continue
            asks_for_later = versions.holds(">=" + ceiling.version, want.floor)
            # Bots and later contributors raise requirements without running the code.
            if ceiling.is_certain if asks_for_later else not want.pin:
                kept = "" if asks_for_later else want.specifier
                specifier = ",".join(filter(None, [kept, "<" + ceiling.version]))
                self.wants[want.name] = want._replace(specifier=specifier, source=ceiling.reason)

    def _add_named(self, stated: Stated) -> None:
        name = distributions.on_the_index(stated.name)
        for other in distributions.alternatives(name):
            if other != name:
                self.wants.pop(other, None)
        specifier = stated.specifier or self.wants.get(name, Want(name)).specifier
        self.wants[name] = Want(name, specifier, stated.extras, stated.url, _NAMED)
        self.left_out.pop(name, None)
        self.addresses = [each for each in self.addresses if each.name != name]

    def _add_what_frameworks_need(self) -> None:
        for name in list(self.wants):
            framework = known_packages.PART_OF.get(name, name)
            if framework in known_packages.FRAMEWORKS:
                self.wants.setdefault(framework, Want(framework, source=f"{name} needs it"))
                self.wants.setdefault("numpy", Want("numpy", source=f"{framework} uses it"))

    def _fit_todays_frameworks(self) -> None:
        for name, last in known_packages.LAST_THAT_RUNS.items():
            want = self.wants.get(name)
            if want and want.source != _NAMED and not versions.holds("<=" + last, want.pin):
                source = "later releases are compiled for one old torch"
                self.wants[name] = want._replace(specifier="<=" + last, source=source)
        if "tensorflow" in self.wants and "" < self._project.date < _KERAS_3:
            self.wants.setdefault("tf-keras", Want("tf-keras", source="it is the Keras of that day"))
        if "tensorflow" in self.wants and self._project.period().is_before("tensorflow", "2.0"):
            self.wants.setdefault("tf-slim", Want("tf-slim", source="it holds part of tf.contrib"))
        if "tf-slim" in self.wants:  # its earlier releases import tensorflow.contrib
            self.wants["tf-slim"] = self.wants["tf-slim"]._replace(specifier=">=1.1.0")

    def _keep_one_of_each_alternative(self) -> None:
        for name in list(self.wants):
            first = next(each for each in distributions.alternatives(name) if each in self.wants)
            if first != name:
                del self.wants[name]
                self.left_out[name] = f"{first} provides the same module"
