"""What patches are written with: tables of rules, and the questions that a patch asks about its caller."""

import sys

from shims.core import engine
from shims.core.age import asking_frame, called_by_old_code, is_importing, is_old_module, is_shims_frame
from shims.core.edits import Edits
from shims.core.feature_checks import would_die
from shims.core.layers import ABSENT
from shims.core.period import release_day, written_before
from shims.core.placeholders import placeholder
from shims.core.record import Caveat, Patch
from shims.core.rules.arguments import Argument, Default
from shims.core.rules.meanings import Meaning
from shims.core.rules.modules import Module, show_names_of
from shims.core.rules.names import Name, Unsupported, wrap_module_getattr
from shims.core.rules.notices import Notice
from shims.core.rules.retries import DECLINED, Positional, Retry
from shims.core.rules.rule import Call, Rule
from shims.core.versions import release

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

__all__ = [
    "ABSENT",
    "DECLINED",
    "Argument",
    "Call",
    "Default",
    "Edits",
    "Meaning",
    "Module",
    "Name",
    "Notice",
    "Positional",
    "Retry",
    "Rule",
    "Unsupported",
    "asking_frame",
    "called_by_old_code",
    "caveat",
    "is_importing",
    "is_old_module",
    "is_shims_frame",
    "placeholder",
    "release",
    "release_day",
    "requests_for_workers",
    "show_names_of",
    "table",
    "would_die",
    "wrap_module_getattr",
    "written_before",
]


def table(name: str, framework: str, rows: "Sequence[Rule]", versions: str = "", **details: "Any") -> None:
    """Register rows as a patch: a period patch if `changed` is given, else a restore patch.

    The details are those of `shims.patch`. `function=` adds edits that are not rows. With `kind="period"` and
    no `changed`, each row acts for code from before its own `removed`.
    """
    removals = sorted({row.removed for row in rows}, key=release)
    if removals and removals[0] and "changed" not in details:
        versions = versions or ">=" + removals[0]
        if details.get("kind") == "period":
            details["changed"] = removals[-1]
    details.setdefault("kind", "period" if "changed" in details else "restore")
    engine.register(Patch(name, framework, versions, rows=rows, home=sys._getframe(1).f_globals, **details))


def caveat(
    framework: str,
    changed: str,
    date: str = "",
    summary: str = "",
    advice: str = "",
    apis: "Sequence[str]" = (),
    symptoms: "Sequence[str]" = (),
    gone: bool = False,
    name: str = "",
    **details: "Any",
) -> None:
    """Record a change of meaning that no patch can undo, and what the user can do about it.

    `shims.core.record.Caveat` lists the details.
    """
    details.update(changed=changed, date=date, summary=summary, apis=apis, symptoms=symptoms)
    engine.register(Caveat(name, framework, advice, gone, home=sys._getframe(1).f_globals, **details))


def requests_for_workers() -> object:
    """An object whose unpickling repeats this process's requests and period in a child that has shims."""
    from shims.core import api

    return api.Requests()
