from typing import Any

import shims
from shims.tables import Edits

from .dispatchers import Detour, dispatcher_of, implementation

# By function: the release that removed the keywords, the keywords, and their successor.
KEYWORDS = {
    "percentile": ("2.4", ["interpolation"], "method"),
    "quantile": ("2.4", ["interpolation"], "method"),
    "nanpercentile": ("2.4", ["interpolation"], "method"),
    "nanquantile": ("2.4", ["interpolation"], "method"),
    "histogram": ("1.24", ["normed"], "density"),
    "histogram2d": ("1.24", ["normed"], "density"),
    "histogramdd": ("1.24", ["normed"], "density"),
    "corrcoef": ("2.4", ["bias", "ddof"], ""),
    "save": ("2.4", ["fix_imports"], ""),
}
PAIRS = [(name, keyword) for name, (_, keywords, _) in KEYWORDS.items() for keyword in keywords]
IS_GENERATOR = 0x20  # inspect.CO_GENERATOR


def dispatch(*args: Any, _detour: Detour, **kwargs: Any) -> Any:
    return _detour.original(*args, **kwargs) if _detour.keywords.isdisjoint(kwargs) else (_detour,)


def dispatch_by_yielding(*args: Any, _detour: Detour, **kwargs: Any) -> Any:
    """Python warns if a generator is given code that is not one."""
    yield from _detour.original(*args, **kwargs) if _detour.keywords.isdisjoint(kwargs) else (_detour,)


def without_old_keywords(edits: Edits, function: Any, *args: Any, **kwargs: Any) -> Any:
    name = function.__name__
    removed, keywords, successor = KEYWORDS[name]
    if not edits.serves(TypeError, removed, "numpy"):
        return implementation(function)(*args, **kwargs)
    for keyword in [keyword for keyword in keywords if keyword in kwargs]:
        edits.fired(f"numpy.{name}({keyword}=...)", removed)
        if name == "histogram":
            return normed_histogram(function, *args, **kwargs)
        value = kwargs.pop(keyword)
        if successor and value is not None:
            if kwargs.get(successor) is not None:
                raise TypeError(f"{name}() got both {keyword} and its new name, {successor}")
            kwargs[successor] = value
    return function(*args, **kwargs)


def normed_histogram(histogram: Any, *args: Any, normed: Any, **kwargs: Any) -> Any:
    counts, edges = histogram(*args, **kwargs)
    if not normed or kwargs.get("density") is not None:
        return counts, edges
    # Not the same as `density=True` when the bins differ in width.
    return counts / (counts * (edges[1:] - edges[:-1]).astype(float)).sum(), edges


@shims.patch(
    "numpy-keywords",
    "numpy",
    ">=1.24",
    kind="restore",
    symptoms=[f"{name}() got an unexpected keyword argument '{keyword}'" for name, keyword in PAIRS],
    limits="`unravel_index(dims=)` is written in C and stays removed.",
    apis=[f"numpy.{name}({keyword}=)" for name, keyword in PAIRS],
)
def keywords(numpy: Any, edits: Edits) -> None:
    """Keywords that NumPy removed, such as `percentile(interpolation=)` and `histogram(normed=)`."""
    for name, (_, old, _) in KEYWORDS.items():
        dispatcher = dispatcher_of(getattr(numpy, name), f"_{name}_dispatcher")
        if dispatcher and old[0] not in dispatcher.__code__.co_varnames:
            detour = Detour(numpy, edits, without_old_keywords)
            detour.keywords = frozenset(old)
            yields = dispatcher.__code__.co_flags & IS_GENERATOR
            detour.take_over(dispatcher, dispatch_by_yielding if yields else dispatch)
