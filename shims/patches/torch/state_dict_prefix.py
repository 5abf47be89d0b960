import collections
from typing import Any, Dict, Iterable, Mapping, Optional

import shims
from shims.tables import Edits, would_die

#: The attributes under which `DataParallel` and `torch.compile` hold a model.
_WRAPPERS = ("module", "_orig_mod")


@shims.patch(
    "torch-state-dict-prefix",
    framework="torch",
    versions=">=1.1",
    symptoms=[
        'Unexpected key(s) in state_dict: "module.',
        'Missing key(s) in state_dict: "module.',
        'key(s) in state_dict: "_orig_mod.',
    ],
    cause="`DataParallel` and `DistributedDataParallel` put `module.` before every key, and `torch.compile` puts "
    "`_orig_mod.`. A model that is wrapped otherwise than the saved one finds none of its keys. With "
    "`strict=False` it keeps its random weights, and torch says nothing.",
    change="If those prefixes alone explain the keys, the weights are loaded, with a line on stderr. With "
    "`strict=False` it is enough that they explain all the checkpoint's keys, or all the model's.",
    limits="With `strict=False`, where they explain only some keys or the shapes differ, torch's result stands, "
    "and a line on stderr says so.",
    before='RuntimeError: Error(s) in loading state_dict for Net: Missing key(s) in state_dict: "fc.weight".',
    after='shims: loaded 2 keys that differ by a prefix, such as "module.fc.weight" for "fc.weight" '
    "[torch-state-dict-prefix]",
    reference="`Module.load_state_dict` in `torch/nn/modules/module.py`",
)
def state_dict_prefix(torch: Any, edits: Edits) -> None:
    """`load_state_dict` finds weights whose keys differ only by `module.` or `_orig_mod.`."""

    def load_state_dict(original: Any, model: Any, state_dict: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            result = original(model, state_dict, *args, **kwargs)
        except RuntimeError as error:
            text = str(error)
            if not ("Missing key(s)" in text and "Unexpected key(s)" in text and would_die(RuntimeError)):
                raise
            match = _Match(model, state_dict, text)
            if not match.names or match.missing or match.unexpected:
                raise
        else:
            if not (result and result.missing_keys and result.unexpected_keys):
                return result
            match = _Match(model, state_dict, str([*result.missing_keys, *result.unexpected_keys]))
            if not match.names or match.is_left_over():
                return result
            obstacle = "other keys differ too" if match.missing and match.unexpected else match.other_shapes()
            if obstacle:
                edits.tell(f"strict=False skipped {match.describe()}; they stay unloaded, since {obstacle}")
                return result
        result = original(model, match.renamed(), *args, **kwargs)
        edits.tell(f"loaded {match.describe()}")
        return result

    edits.wrap(torch.nn.Module, "load_state_dict", load_state_dict)


def _bare(key: str) -> str:
    *path, name = key.split(".")
    return ".".join([part for part in path if part not in _WRAPPERS] + [name])


def _by_bare_name(keys: Iterable[Any]) -> Dict[str, str]:
    """Empty if two keys would share a name."""
    texts = [key for key in keys if isinstance(key, str)]
    found = {_bare(key): key for key in texts}
    return found if len(found) == len(texts) else {}


class _Match:
    """A checkpoint's keys against a model's, with the wrappers' prefixes left out."""

    def __init__(self, model: Any, saved: Mapping[str, Any], faulty_keys: str) -> None:
        self.model, self.saved = model, saved
        # `state_dict` may gather shards from other ranks, so it is not called without need.
        self.own = model.state_dict() if any(name + "." in faulty_keys for name in _WRAPPERS) else {}
        own, theirs = _by_bare_name(self.own), _by_bare_name(saved)
        #: The model's key for each key of the checkpoint that differs.
        self.names = {key: own[bare] for bare, key in theirs.items() if own.get(bare, key) != key}
        self.unexpected = set(theirs) - set(own)
        # torch fills in the counters that BatchNorm gained in 0.4.1.
        self.missing = {bare for bare in set(own) - set(theirs) if not bare.endswith("num_batches_tracked")}

    def describe(self) -> str:
        saved, own = next(iter(self.names.items()))
        return f'{len(self.names)} keys that differ by a prefix, such as "{saved}" for "{own}"'

    def is_left_over(self) -> bool:
        """Programs take the prefix off the keys that they want, and leave it on the others to skip them."""
        is_outermost = any(key.split(".")[0] in _WRAPPERS for pair in self.names.items() for key in pair)
        return is_outermost and any(key in self.own for key in self.saved)

    def other_shapes(self) -> str:
        for saved, own in self.names.items():
            if _shape(self.own[own]) not in (None, _shape(self.saved[saved])):
                return f'"{own}" has another shape'
        return ""

    def renamed(self) -> Dict[str, Any]:
        state: Any = collections.OrderedDict(
            (self.names.get(key, key), value) for key, value in self.saved.items()
        )
        # Each layer's version, by its path. A wrapper shares its bare path with its model, which comes later.
        versions = {
            _bare(f"{path}.".lstrip(".")): entry
            for path, entry in getattr(self.saved, "_metadata", {}).items()
        }
        paths = getattr(self.own, "_metadata", ())
        state._metadata = {path: versions.get(_bare(f"{path}.".lstrip(".")), {}) for path in paths}
        return state


def _shape(value: Any) -> Optional[Any]:
    try:
        return getattr(value, "shape", None)
    except RuntimeError:  # a lazy parameter takes any shape
        return None
