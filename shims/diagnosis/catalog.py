"""Every patch's record, and how it stands in this environment. No framework is imported."""

import functools
import importlib.util
import os
from typing import (
    Any,
    Dict,
    List,
    Optional,
    Tuple,
)

from shims.core import loading, period_text, registry, settings, versions
from shims.core.messages import nearest
from shims.core.period import Period
from shims.core.record import Caveat, Patch
from shims.diagnosis import advice
from shims.diagnosis.layer import Layer
from shims.support import shell

#: What `shims run` would put in front of the environment.
layer = Layer()


def load(folder: str = os.curdir) -> List[Patch]:
    """All patches. From then on, what is installed is judged as for a script in this folder."""
    global layer
    layer = Layer.near(folder)
    # These commands are no part of a job, so they stay out of its log, and a broken plugin cannot stop them.
    settings.current.audit_log, settings.current.strict = "", False
    loading.load_all()
    return [registry.patches[name] for name in sorted(registry.patches)]


def no_such_patch(name: str) -> str:
    return f"no patch is called {name!r}.{nearest(settings.normal_name(name), registry.patches, 0.5)}"


@functools.lru_cache(maxsize=None)
def installed(framework: str) -> Optional[str]:
    """The framework's version, "" if no metadata gives one, or None if it is not installed."""
    version = layer.version_of(versions.distributions(framework)) or versions.version_of(framework)
    if version or "." in framework:  # looking for a submodule would import its parent
        return version or None
    try:
        spec = importlib.util.find_spec(framework)
    except (ImportError, ValueError):
        return None
    return "" if spec is not None and spec.loader is not None and spec.origin else None


def holds(patch: Patch) -> bool:
    version = installed(patch.framework)
    return version is not None and versions.holds(patch.versions, version)


def standing(patch: Patch, period: Optional[Period] = None) -> Tuple[str, str]:
    """What would become of the patch under `shims run`, as a word or two and as a sentence."""
    version = installed(patch.framework)
    have = f"{patch.framework} {version}".strip()
    if version is None:
        return "not installed", f"{patch.framework} is not installed here"
    if not holds(patch) and not version:
        return "unknown", f"the version of {have} is not known until it is imported"
    if not holds(patch):
        return "other version", f"it holds for {patch.framework} {patch.versions}, and this is {have}"
    if advice.is_disabled(patch):
        return "disabled", f"it holds for {have}, but SHIMS_DISABLE names it"
    if settings.matches(patch.name, settings.current.enable):
        return "on", f"it holds for {have}, and SHIMS_ENABLE names it"
    if patch.kind == "opt-in":
        return "off", f"it holds for {have}, and is on only by name"
    if patch.kind == "period" and not (period and period.precedes(patch)):
        return (
            "off",
            f"it holds for {have}, and is on only for code older than {patch.changed} ({patch.date})",
        )
    return "on", f"it holds for {have}, and is on"


def current_period(option: Optional[List[str]] = None) -> Optional[Period]:
    """The period of the option, or else of SHIMS_AS_OF, or else of the layer."""
    given = settings.current.as_of or layer.period
    if option is None and not given:
        return None
    return period_text.parse(option or [given], "--as-of" if option else "SHIMS_AS_OF")


def command(patch: Patch, removed: str = "") -> str:
    option = advice.option_for(patch, removed)
    return shell.command("shims", "run", *(option[::2] if option else ()), "SCRIPT")


def brief(patch: Patch, period: Optional[Period] = None) -> Dict[str, Any]:
    state, reason = standing(patch, period)
    return {
        "name": patch.name,
        "kind": patch.kind,
        "framework": patch.framework,
        "versions": patch.versions,
        "summary": patch.summary,
        "installed": installed(patch.framework),
        "holds": holds(patch),
        "state": state,
        "reason": reason,
    }


def cause(patch: Patch) -> str:
    if patch.cause or patch.kind not in ("restore", "period"):
        return patch.cause
    if patch.kind == "period":
        return f"{patch.framework} {patch.changed} changed this."
    return f"Newer releases of {patch.framework} removed what older code uses."


def change(patch: Patch) -> str:
    if patch.change or patch.kind not in ("restore", "period"):
        return patch.change
    if patch.kind == "period":
        return f"For old code: {patch.summary.rstrip('.')}."
    return "Old code finds what it used, as it was."


def reference(patch: Patch) -> str:
    if patch.reference or patch.kind not in ("restore", "period"):
        return patch.reference
    releases = patch.changed or ", ".join(
        sorted({row.removed for row in patch.rows if row.removed}, key=versions.release)
    )
    return f"The release notes of {patch.framework} {releases or patch.versions}".strip()


def caveat_record(caveat: Caveat) -> Dict[str, Any]:
    record = {key: getattr(caveat, key) for key in ("framework", "changed", "date", "summary", "apis")}
    return dict(record, name=caveat.name if caveat.is_watched else "", advice=advice.for_caveat(caveat))


def matters(caveat: Caveat, period: Period) -> bool:
    """Only an installed release outside its range rules it out: the job may run somewhere else."""
    version = installed(caveat.framework)
    return caveat.concerns(period) and (not version or versions.holds(caveat.versions, version))
