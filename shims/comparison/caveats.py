"""Picks the caveats that may explain a difference."""

import os
from typing import Any, Dict, List, Optional

from shims.comparison.copies import Copy
from shims.comparison.partings import Parting
from shims.comparison.runs import Run
from shims.core import loading, registry, versions
from shims.core.record import Caveat
from shims.diagnosis.audit_logs import Merged

MAX_CAVEATS = 2


def fitting(parting: Optional[Parting], old: Run, new: Run, copy: Copy) -> List[Dict[str, Any]]:
    """Those that today's run met at that line, then those about that layer, then the others that it met."""
    loading.load_all()
    met = _met(new, copy)
    api = (parting or {}).get("api") or ""
    then, now = old.notes(), new.notes()
    about = [each for each in registry.caveats if api in each.all_apis and _lies_between(each, then, now)]
    names = [each.name for each in about]
    ranked = sorted(met, key=lambda each: (not is_at(each["at"], parting), each["name"] not in names))
    found = [dict(each, fits=is_at(each["at"], parting) or each["name"] in names) for each in ranked]
    if not any(each["fits"] for each in found):
        # A caveat that is watched and was not met is not the cause.
        unwatched = [each for each in about if not each.is_watched]
        found[:0] = [
            {"name": each.name, "summary": each.summary, "advice": each.advice, "at": None, "fits": True}
            for each in unwatched
        ]
    return ([each for each in found if each["fits"]] or found)[:MAX_CAVEATS]


def is_at(place: str, parting: Optional[Parting]) -> bool:
    """A batch is taken at one line, and made anywhere in the file of its data set."""
    if parting and parting["kind"] == "batch" and parting["made_at"]:
        return place == parting["at"] or place.rpartition(":")[0] == parting["made_at"].rpartition(":")[0]
    return parting is not None and place == parting["at"]


def _met(run: Run, copy: Copy) -> List[Dict[str, Any]]:
    merged = Merged()
    if os.path.exists(run.audit_log):
        merged.read(run.audit_log)
    inside = os.path.join(copy.of(copy.project), "")
    return [
        {
            **{key: each[key] for key in ("name", "summary", "advice")},
            "at": f"{os.path.join(copy.of(os.curdir), each['file']).replace(inside, '', 1)}:{each['line']}",
        }
        for each in merged.report()["caveats"]
    ]


def _lies_between(caveat: Caveat, then: Dict[str, str], now: Dict[str, str]) -> bool:
    before, after = (versions.release(each.get(caveat.framework, "0")) for each in (then, now))
    return before < versions.release(caveat.changed) <= after
