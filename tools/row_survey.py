"""Runs on a stack: `row_survey.py ROWS OUT` notes which rows' names exist there.

ROWS holds [place, keyword] pairs. It must work on Python 3.6.
"""

import importlib
import inspect
import json
import sys
import warnings
from typing import Any, Optional


def exists(place: str, keyword: str) -> Optional[bool]:
    """None where it cannot be told."""
    module, _, path = place.partition(":")
    try:
        value: Any = importlib.import_module(module)
        for name in filter(None, path.split(".")):
            value = getattr(value, name)
    except Exception:
        return None if keyword else False
    if not keyword:
        return True
    try:
        parameters = inspect.signature(value).parameters
    except (TypeError, ValueError):
        return None
    if keyword in parameters:
        return True
    wrapped = hasattr(value, "__wrapped__")  # a deprecation decorator takes keywords that it does not show
    return None if wrapped or any(p.kind == p.VAR_KEYWORD for p in parameters.values()) else False


def main(rows_path: str, out: str) -> None:
    warnings.simplefilter("ignore")
    with open(rows_path) as file:
        found = [exists(*row) for row in json.load(file)]
    with open(out, "w") as file:
        json.dump(found, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
