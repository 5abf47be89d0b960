"""`tf.contrib.training.HParams`: named settings whose types are fixed by their first values."""

import json
import re
from typing import Any, Dict, Tuple

_CLAUSE = re.compile(r"([A-Za-z][\w.]*)\s*=\s*(?:\[([^\]]*)\]|([^,\[]*))(?:,\s*|$)")
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}


class HParams:
    def __init__(self, **kwargs: Any) -> None:
        self._hparam_types: Dict[str, Tuple[type, bool]] = {}
        for name, value in kwargs.items():
            self.add_hparam(name, value)

    def add_hparam(self, name: str, value: Any) -> None:
        if getattr(self, name, None) is not None:
            raise ValueError(f"Hyperparameter name is reserved: {name}")
        many = isinstance(value, (list, tuple))
        if many and not value:
            raise ValueError(f"Multi-valued hyperparameters cannot be empty: {name}")
        self._hparam_types[name] = type(value[0] if many else value), many
        setattr(self, name, value)

    def del_hparam(self, name: str) -> None:
        if self._hparam_types.pop(name, None):
            delattr(self, name)

    def set_hparam(self, name: str, value: Any) -> None:
        kind, many = self._hparam_types[name]
        if many != isinstance(value, list):
            raise ValueError(f"{name} takes {'a list' if many else 'one value'}, not {value!r}")
        values = [_checked(name, kind, each) for each in (value if many else [value])]
        setattr(self, name, values if many else values[0])

    def override_from_dict(self, values_dict: Dict[str, Any]) -> "HParams":
        for name, value in values_dict.items():
            self.set_hparam(name, value)
        return self

    set_from_map = override_from_dict

    def parse(self, values: str) -> "HParams":
        """Override from text such as "rate=0.1,sizes=[64,32]"."""
        position = 0
        while position < len(values):
            clause = _CLAUSE.match(values, position)
            if clause is None:
                raise ValueError(f"Malformed hyperparameter value: {values[position:]}")
            name, listed, single = clause.groups()
            if name not in self._hparam_types:
                raise ValueError(f"Unknown hyperparameter type for {name}")
            words = [single] if listed is None else listed.replace(",", " ").split()
            parsed = [_parsed(name, self._hparam_types[name][0], word) for word in words]
            self.set_hparam(name, parsed[0] if listed is None else parsed)
            position = clause.end()
        return self

    def parse_json(self, values_json: str) -> "HParams":
        return self.override_from_dict(json.loads(values_json))

    def to_json(self, indent: Any = None, separators: Any = None, sort_keys: bool = False) -> str:
        return json.dumps(self.values(), indent=indent, separators=separators, sort_keys=sort_keys)

    def values(self) -> Dict[str, Any]:
        return {name: getattr(self, name) for name in self._hparam_types}

    def get(self, key: str, default: Any = None) -> Any:
        return getattr(self, key) if key in self else default

    def __contains__(self, key: str) -> bool:
        return key in self._hparam_types

    def __str__(self) -> str:
        return ",".join(f"{name}={value}" for name, value in sorted(self.values().items()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({sorted(self.values().items())})"


def _checked(name: str, kind: type, value: Any) -> Any:
    if kind is type(None) or type(value) is kind:
        return value
    lossy = (
        issubclass(kind, (bool, str))
        or isinstance(value, (bool, str))
        or (kind is int and isinstance(value, float))
    )
    if lossy:
        raise ValueError(f"Could not cast hparam '{name}' of type '{kind.__name__}' from value {value!r}")
    return kind(value)


def _parsed(name: str, kind: type, word: str) -> Any:
    try:
        return _BOOLEANS[word.lower()] if kind is bool else word if kind is type(None) else kind(word)
    except (KeyError, ValueError):
        raise ValueError(f"Could not parse hparam '{name}' of type '{kind.__name__}' from {word!r}") from None
