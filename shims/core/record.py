"""The one record that the API, the settings, the audit log, the command line and the docs all work on."""

import os

from shims.core import age, period, rules
from shims.core import versions as gate
from shims.core.settings import normal_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from shims.core.edits import Edits
    from shims.core.rules.rule import Rule

    PatchFunction = Callable[[Any, Edits], object]

KINDS = ("repair", "restore", "period", "opt-in")


class Patch:
    """A name, a framework, the versions it holds for, the symptom it cures, and its edits.

    summary     one line; by default the first line of the function's docstring
    symptoms    error texts that it cures; " ... " stands for text that varies
    cause, change, limits, reference, before, after    the text of `shims show`
    rows        rules, installed before the function
    apis        dotted names that it concerns beyond its rows, for `shims scan`
    scan_rows   False if most calls at the places of its rows never changed: `scan` then goes by `apis`
    changed, date    for a period patch: the release that changed the meaning, and its day
    implied_by  for a period patch: other frameworks' releases of that same change, such as {"torch": "2.2"}
    usually_before    for a period patch: an earlier release that most of its code precedes. Advice goes by it
    home        the globals of the module that registers it
    """

    kinds: "tuple[str, ...]" = KINDS

    def __init__(
        self,
        name: str,
        framework: str,
        versions: str = "",
        function: "PatchFunction | None" = None,
        *,
        kind: str = "",
        summary: str = "",
        symptoms: "Sequence[str]" = (),
        cause: str = "",
        change: str = "",
        limits: str = "",
        reference: str = "",
        before: str = "",
        after: str = "",
        rows: "Sequence[Rule]" = (),
        apis: "Sequence[str]" = (),
        scan_rows: bool = True,
        changed: str = "",
        date: str = "",
        implied_by: "Mapping[str, str] | None" = None,
        usually_before: str = "",
        home: "Mapping[str, Any] | None" = None,
    ) -> None:
        kind = kind or ("period" if changed else "repair")
        date = date or period.release_day(framework, changed)
        self.name = normal_name(name)
        if self.name == "all" or not self.name.replace("-", "").replace(".", "").isalnum():
            raise ValueError(f"{name!r} cannot name a patch: use letters, digits and hyphens")
        if kind not in self.kinds:
            raise ValueError(f"{name}: the kind is {kind!r}, not one of {', '.join(KINDS)}")
        if kind == "period" and not (gate.numbers(changed) and len(date) == len("2019-06-15")):
            raise ValueError(f"{name}: a period patch needs changed='1.3' and date='2019-10-10'")
        self.framework = framework
        self.versions = versions or (">=" + changed if changed else "")
        gate.parse_range(self.versions)
        self.function = function
        self.kind = kind
        self.summary = summary or ((function and function.__doc__) or "").strip().split("\n")[0]
        self.symptoms = (symptoms,) if isinstance(symptoms, str) else tuple(symptoms)
        self.cause, self.change, self.limits, self.reference = cause, change, limits, reference
        self.before, self.after = before, after
        self.apis, self.scan_rows = tuple(apis), scan_rows
        self._written_rows, self._home = rows, home or {}
        self._rows: "list[Rule] | None" = None
        self.changed, self.date, self.usually_before = changed, date, usually_before
        self.implied_by = {**period.released_with(framework, changed), **(implied_by or {})}

    @property
    def file(self) -> str:
        return os.path.normpath(self._home["__file__"]) if "__file__" in self._home else ""

    @property
    def rows(self) -> "list[Rule]":
        """One row for each place. They are spelt out on demand, since most patches that load stay off."""
        if self._rows is None:
            package = self._home.get("__package__") or ""
            self._rows = [row for written in self._written_rows for row in written.spelt_out(package)]
        return self._rows

    def install_rows(self, edits: "Edits") -> None:
        rules.install(self.rows, edits)


class Caveat(Patch):
    """A change of meaning that no patch can undo. `shims list --as-of` and `shims scan` report it.

    rows      `Notice` rows, by which a run under a period finds that it has met the change. They need a `name`
    symptoms  where it ends in an error, they let `shims explain` and the closing line give the reason
    gone      its `apis` no longer exist, so that code which uses them cannot run
    related   more dotted names that it concerns. `shims scan` passes over them, as most uses never changed
    since     it concerns only code that was written for this release or a later one
    """

    kinds = ("caveat",)
    is_met = False

    def __init__(
        self,
        name: str,
        framework: str,
        advice: str,
        gone: bool = False,
        related: "Sequence[str]" = (),
        since: str = "",
        **details: "Any",
    ) -> None:
        if details.get("rows") and not name:
            raise ValueError("a caveat with rows needs a name")
        super().__init__(name or framework + "-caveat", framework, kind="caveat", **details)
        self.advice, self.gone, self.related, self.since = advice, gone, tuple(related), since
        self.is_watched = bool(self._written_rows)

    def concerns(self, when: "period.Period") -> bool:
        """Whether code of this period expects the behaviour that is lost."""
        return when.precedes(self) and not (self.since and when.is_before(self.framework, self.since))

    @property
    def all_apis(self) -> "list[str]":
        """Every dotted name that it concerns."""
        named = (spec.partition("(")[0] for spec in (*self.apis, *self.related))
        return list(dict.fromkeys([*named, *(row.api for row in self.rows)]))

    def meet(self, version: str) -> None:
        from shims.core import met_caveats

        self.is_met = True
        met_caveats.note(self.name, self.framework, version, self.summary, self.advice, *age.user_line())
