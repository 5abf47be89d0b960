"""The APIs that the patches and caveats speak of, and which of them a use means."""

import ast
import copy
import re
from typing import (
    Dict,
    Iterator,
    List,
    Optional,
    Set,
    Union,
)

from shims import tables
from shims.core import registry, versions
from shims.core.period import release_date
from shims.core.record import Caveat, Patch
from shims.diagnosis import catalog, symptoms
from shims.libraries import LIBRARIES
from shims.project.api_uses import Source, Use

_BUILTIN_METHODS = {name for kind in (list, dict, set, str, float) for name in dir(kind)}
_KNOWN_MAKERS = {name.split(".")[0] for name in LIBRARIES} | {"builtins"}
# Arrays and tensors have these too, so such a call says nothing of the library that made the value.
_ARRAY_METHODS = set(
    """
    all any argmax argmin argsort astype clip compress cumprod cumsum diff dot fill flatten item itemsize max mean
    median min mode nonzero prod ptp put quantile ravel repeat reshape resize round sort split squeeze std strides
    sum swapaxes take transpose unique var view where
    """.split()
)
# Second parameters that are data, and so are still passed by position.
_OPERANDS = {"other", "upper", "value"}
_LITERALS = {"Constant", "Num", "Str", "NameConstant", "UnaryOp"}
_KEYWORD = re.compile(r"keyword argument '(\w+)'")


class Api:
    """`spec` is a dotted name. "name(key=)" is only a call that passes `key`, "name(!key)" one that does not."""

    def __init__(self, spec: str, source: Union[Patch, Caveat]) -> None:
        self.name, _, condition = spec.rstrip(")").partition("(")
        self.passes = condition[:-1] if condition.endswith("=") else ""
        self.omits = condition[1:] if condition.startswith("!") else ""
        self.path, self.framework, self.source = self.name.split("."), source.framework, source
        classes = [index for index, word in enumerate(self.path[1:-1], 1) if word.lstrip("_")[:1].isupper()]
        #: For a method or an attribute, the words after its class.
        self.member = self.path[classes[-1] + 1 :] if classes else []
        #: For arguments that have become keyword-only, the old order.
        self.order: List[str] = []
        self.change, self.version, self.date = "changed", source.changed, source.date
        self.patch: Optional[Patch] = None
        self.covered, self.detail = False, source.summary

    @property
    def label(self) -> str:
        if self.order:
            return f"{self.name}(by position)"
        return f"{self.name}({self.passes}=)" if self.passes else self.name

    @property
    def is_about_a_call(self) -> bool:
        return bool(self.passes or self.omits or self.order)

    def fits(self, use: Use) -> bool:
        if self.path[-1] == "__version__":  # only code that takes it apart can misread it
            return use.indexed
        if not self.is_about_a_call:
            return True
        if use.call is None:
            return False
        if self.order:
            return _passes_an_option_by_position(self.order, use.call)
        keywords = [keyword.arg for keyword in use.call.keywords]
        return self.passes in keywords if self.passes else self.omits not in keywords


def _passes_an_option_by_position(order: List[str], call: ast.Call) -> bool:
    """Today's signature is not known without importing. Data is passed first, and options are mostly literals."""
    if "_" in order:
        return len(call.args) > order.count("_")
    return any(
        type(argument).__name__ in _LITERALS and name not in _OPERANDS and (index > 0 or name == "axis")
        for index, (name, argument) in enumerate(zip(order, call.args))
    )


def _specs_of(row: tables.Rule) -> List[str]:
    """How the calls that need this row look. Most calls of a retried function work, and a private one is not named."""
    if isinstance(row, tables.Default):
        return [f"{row.api}(!{row.keyword})"]
    if isinstance(row, tables.Positional):
        return [row.api] if isinstance(row.order, str) else []
    if isinstance(row, tables.Retry):
        return [f"{row.api}({keyword}=)" for text in row.texts for keyword in _KEYWORD.findall(text)]
    return [] if isinstance(row, tables.Meaning) and "._" in row.api else [row.label]


def _of_row(spec: str, row: tables.Rule, patch: Patch) -> Api:
    api = Api(spec, patch)
    if isinstance(row, tables.Positional):
        api.order = str(row.order).split()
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


def _of_patch(spec: str, patch: Patch) -> Api:
    api = Api(spec, patch)
    api.patch, api.covered = patch, True
    if patch.kind in ("repair", "opt-in"):
        api.change = "faulty"
    elif _is_missed(api, patch):
        api.change = "removed"
    return api


def _is_missed(api: Api, patch: Patch) -> bool:
    """Whether a symptom of the patch is that this name or keyword is not there."""
    if api.passes or api.omits:
        return any(f"keyword argument '{api.passes}'" in phrase for phrase in patch.symptoms)
    modules = (".".join(api.path[: length + 1]) for length in range(len(api.path)))
    missing = (f"has no attribute '{api.path[-1]}'", *(f"No module named '{module}'" for module in modules))
    return any(symptoms.is_open_ended(phrase) or phrase.endswith(missing) for phrase in patch.symptoms)


def _all() -> Iterator[Api]:
    for patch in registry.patches.values():
        # `apis` may say which calls of a function changed their meaning, as in "numpy.linspace(dtype=)".
        narrowed = {spec.partition("(")[0] for spec in patch.apis}
        for row in patch.rows if patch.scan_rows else ():
            if not (isinstance(row, tables.Meaning) and row.api in narrowed):
                yield from (_of_row(spec, row, patch) for spec in _specs_of(row))
        # A fault in a release that is not the installed one is no news.
        if patch.kind in ("restore", "period") or catalog.holds(patch):
            yield from (_of_patch(spec, patch) for spec in patch.apis)
    for caveat in registry.caveats:
        for spec in caveat.apis:
            api = Api(spec, caveat)
            api.change = "removed" if caveat.gone else "changed"
            api.detail = f"{caveat.summary.rstrip('.')}. {caveat.advice}"
            yield api


class KnownApis:
    def __init__(self) -> None:
        self._by_name: Dict[str, List[Api]] = {}
        self._members: Dict[str, List[Api]] = {}
        self._above_served: Set[str] = set()
        for api in _all():
            if api.covered:
                self._above_served.update(".".join(api.path[:end]) for end in range(1, len(api.path)))
            for name in _spellings(api):
                self._by_name.setdefault(name, []).append(api)
            if api.member:
                self._members.setdefault(api.member[-1], []).append(api)
        self._packages = {name.split(".")[0] for name in self._by_name}

    def meant_by(self, use: Use, source: Source) -> List[Api]:
        if not use.imported:
            members = self._members.get(use.path[-1], ())
            return [api for api in members if api.fits(use) and _may_be_member(api, use, source)]
        for length in range(len(use.path), 0, -1) if use.path[0] in self._packages else ():
            apis = [
                api
                for api in self._by_name.get(".".join(use.path[:length]), ())
                if api.fits(use) and (length == len(use.path) or not api.is_about_a_call)
            ]
            if apis:
                return [self._as_used(api, use) for api in apis if not self._is_partly_back(api, use)]
        return []

    def _is_partly_back(self, api: Api, use: Use) -> bool:
        """A package that is gone can still be imported for the parts of it that a patch serves."""
        return api.patch is None and api.change == "removed" and ".".join(use.path) in self._above_served

    @staticmethod
    def _as_used(api: Api, use: Use) -> Api:
        """What is lost goes by its own name, not by its package's."""
        if api.covered or api.change != "removed" or len(use.path) <= len(api.path):
            return api
        named = copy.copy(api)
        named.name = ".".join(use.path)
        return named

    def knows_module(self, name: str) -> bool:
        return name in self._by_name


def _spellings(api: Api) -> List[str]:
    """A function that still exists is also found in the packages above its module, which export it."""
    names = [api.name]
    if api.is_about_a_call and not api.member:
        modules = api.path[:-1]
        # Not up to the top from a public module: `torch.nn.functional.softmax` is not `torch.softmax`.
        is_class = api.path[-1][:1].isupper()
        while len(modules) > 1 and (is_class and len(modules) > 2 or modules[-1].startswith("_")):
            modules = modules[:-1]
            names.append(".".join([*modules, api.path[-1]]))
    return names


def _may_be_member(api: Api, use: Use, source: Source) -> bool:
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
    if name in _ARRAY_METHODS and package != "numpy" and not api.passes:
        return package == "torch"
    if is_common:
        return name == "append" and use.call is not None
    return use.call is not None or use.indexed or "_" in name


def _fits_the_class(api: Api, use: Use) -> bool:
    """Any value may be of a library's main classes. For the others, a plain name such as `mean` needs a hint."""
    *modules, owner = [word.lower() for word in api.path[: -len(api.member)]]
    if len(modules) == 1 or modules[-1] == owner or api.passes or "_" in api.member[-1].strip("_"):
        return True
    owner = re.sub("^(dataframe|series)", "", owner)  # `frame` is no hint at a DataFrameGroupBy
    return any(len(word) > 3 and word in owner for hint in use.hints for word in hint.split("_"))
