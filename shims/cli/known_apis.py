"""For `shims scan`: the APIs that the patches and caveats speak of, and which of them a use means."""

import re

from shims import tables
from shims.cli import catalog
from shims.core import registry, versions
from shims.core.period import release_date
from shims.diagnosis import advice, symptoms
from shims.libraries import LIBRARIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from shims.cli.api_uses import Source, Use
    from shims.core.record import Caveat, Patch

_BUILTIN_METHODS = {name for kind in (list, dict, set, str, float) for name in dir(kind)}
_KNOWN_MAKERS = {name.split(".")[0] for name in LIBRARIES} | {"builtins"}


class Api:
    """`spec` is a dotted name. "name(key=)" is only a call that passes `key`, "name(!key)" one that does not."""

    def __init__(self, spec: str, source: "Patch | Caveat") -> None:
        self.name, _, condition = spec.rstrip(")").partition("(")
        self.passes = condition[:-1] if condition.endswith("=") else ""
        self.omits = condition[1:] if condition.startswith("!") else ""
        self.path, self.framework, self.source = self.name.split("."), source.framework, source
        classes = [index for index, word in enumerate(self.path[1:-1], 1) if word.lstrip("_")[:1].isupper()]
        #: For a method or an attribute, the words after its class.
        self.member = self.path[classes[-1] + 1 :] if classes else []
        self.change, self.version, self.date = "changed", source.changed, source.date
        self.patch: "Patch | None" = None
        self.covered, self.detail = False, source.summary

    @property
    def label(self) -> str:
        return f"{self.name}({self.passes}=)" if self.passes else self.name

    def fits(self, use: "Use") -> bool:
        if not (self.passes or self.omits):
            return True
        if use.call is None:
            return False
        keywords = [keyword.arg for keyword in use.call.keywords]
        return self.passes in keywords if self.passes else self.omits not in keywords


def _of_row(row: tables.Rule, patch: "Patch") -> Api:
    condition = f"(!{row.keyword})" if isinstance(row, tables.Default) else ""
    api = Api(row.label if not condition else row.api + condition, patch)
    if "." not in row.place.partition(":")[2].replace(".__init__", ""):
        api.member = []  # PIL.Image is a module
    api.patch, api.covered = patch, not isinstance(row, tables.Unsupported)
    if isinstance(row, tables.Default):
        api.detail = f"`{row.keyword}` defaulted to {row.value!r}"
    elif not isinstance(row, tables.Meaning):
        api.change, api.detail = "removed", getattr(row, "why", "")
        if row.removed:
            api.version, api.date = row.removed, release_date(patch.framework, versions.release(row.removed))
    return api


def _shows_in_source(row: tables.Rule) -> bool:
    """Most calls of a retried function work, and nobody calls a private place by its name."""
    if isinstance(row, tables.Positional):
        return False
    return not isinstance(row, tables.Retry) and not (isinstance(row, tables.Meaning) and "._" in row.api)


def _of_patch(spec: str, patch: "Patch") -> Api:
    api = Api(spec, patch)
    api.patch, api.covered = patch, True
    if patch.kind in ("repair", "opt-in"):
        api.change = "faulty"
    elif _is_missed(api, patch):
        api.change = "removed"
    return api


def _is_missed(api: Api, patch: "Patch") -> bool:
    """Whether a symptom of the patch is that this name or keyword is not there."""
    if api.passes or api.omits:
        return any(f"keyword argument '{api.passes}'" in phrase for phrase in patch.symptoms)
    modules = (".".join(api.path[: length + 1]) for length in range(len(api.path)))
    missing = (f"has no attribute '{api.path[-1]}'", *(f"No module named '{module}'" for module in modules))
    return any(symptoms.is_open_ended(phrase) or phrase.endswith(missing) for phrase in patch.symptoms)


def _all() -> "Iterator[Api]":
    for patch in catalog.load():
        # `apis` may say which calls of a function changed their meaning, as in "numpy.linspace(dtype=)".
        narrowed = {spec.partition("(")[0] for spec in patch.apis}
        for row in filter(_shows_in_source, patch.rows if patch.scan_rows else ()):
            if not (isinstance(row, tables.Meaning) and row.api in narrowed):
                yield _of_row(row, patch)
        # A fault in a release that is not the installed one is no news.
        if patch.kind in ("restore", "period") or catalog.holds(patch):
            yield from (_of_patch(spec, patch) for spec in patch.apis)
    for caveat in registry.caveats:
        for spec in caveat.apis:
            api = Api(spec, caveat)
            api.detail = f"{caveat.summary.rstrip('.')}. {caveat.advice}"
            yield api


class KnownApis:
    def __init__(self) -> None:
        self._by_name: "dict[str, list[Api]]" = {}
        self._members: "dict[str, list[Api]]" = {}
        for api in _all():
            for name in _spellings(api):
                self._by_name.setdefault(name, []).append(api)
            if api.member:
                self._members.setdefault(api.member[-1], []).append(api)
        self._packages = {name.split(".")[0] for name in self._by_name}

    def meant_by(self, use: "Use", source: "Source") -> "list[Api]":
        if not use.imported:
            members = self._members.get(use.path[-1], ())
            return [api for api in members if api.fits(use) and _may_be_member(api, use, source)]
        for length in range(len(use.path), 0, -1) if use.path[0] in self._packages else ():
            apis = [
                api
                for api in self._by_name.get(".".join(use.path[:length]), ())
                if api.fits(use) and (length == len(use.path) or not (api.passes or api.omits))
            ]
            if apis:
                return apis
        return []


def _spellings(api: Api) -> "list[str]":
    """A function that still exists is also found in the packages above its module, which export it."""
    names = [api.name]
    if (api.passes or api.omits) and not api.member:
        modules = api.path[:-1]
        # Not up to the top from a public module: `torch.nn.functional.softmax` is not `torch.softmax`.
        is_class = api.path[-1][:1].isupper()
        while len(modules) > 1 and (is_class and len(modules) > 2 or modules[-1].startswith("_")):
            modules = modules[:-1]
            names.append(".".join([*modules, api.path[-1]]))
    return names


def _may_be_member(api: Api, use: "Use", source: "Source") -> bool:
    """A value's type is not in the source, so this goes by where the value came from and by the name."""
    package, name = api.path[0], api.member[-1]
    if use.path[-len(api.member) :] != api.member:
        return False
    is_common = name in _BUILTIN_METHODS and len(api.member) == 1 and not api.passes
    if is_common and use.discarded:  # `list.append` works in place; what the libraries removed gave a copy
        return False
    if not _fits_the_class(api, use):
        return False
    if use.maker == package:
        return True
    if use.maker in _KNOWN_MAKERS or package not in source.packages or name in source.defined:
        return False
    if is_common:
        return name == "append" and use.call is not None
    return use.call is not None or use.indexed or "_" in name


def _fits_the_class(api: Api, use: "Use") -> bool:
    """Any value may be of a library's main classes. For the others, a plain name such as `mean` needs a hint."""
    *modules, owner = [word.lower() for word in api.path[: -len(api.member)]]
    if len(modules) == 1 or modules[-1] == owner or api.passes or "_" in api.member[-1].strip("_"):
        return True
    owner = re.sub("^(dataframe|series)", "", owner)  # `frame` is no hint at a DataFrameGroupBy
    return any(len(word) > 3 and word in owner for hint in use.hints for word in hint.split("_"))


def option_needed(api: Api) -> str:
    option = advice.option_for(api.patch) if api.patch and api.covered else None
    return option[0] if option else ""
