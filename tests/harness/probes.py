"""Compares small functions ("probes") across stacks, with one process for a whole file of them."""

import ast
import functools
import json
import math
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.harness import Stack

RUNNER = Path(__file__).with_name("run_probes.py")


def probe_names(path):
    functions = [node.name for node in ast.parse(path.read_text()).body if isinstance(node, ast.FunctionDef)]
    return [name for name in functions if not name.startswith("_")]


@functools.cache
def outcomes(path, stack, shims=False, paths=(), **env):
    """By name, {"value": ...} or {"error": traceback} for each public function in the file."""
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        options = {"shims": shims, "env": env, "paths": paths}
        Stack(stack, folder).run(RUNNER, path, report, *probe_names(path), **options).ok()
        return json.loads(report.read_text())


def same(got, expected, tolerance=1e-4):
    if isinstance(got, list) and isinstance(expected, list):
        return len(got) == len(expected) and all(same(a, b, tolerance) for a, b in zip(got, expected))
    if isinstance(got, dict) and isinstance(expected, dict):
        return got.keys() == expected.keys() and all(same(got[key], expected[key], tolerance) for key in got)
    if isinstance(got, float) and isinstance(expected, float):
        both_nan = math.isnan(got) and math.isnan(expected)
        return both_nan or math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance / 10)
    return got == expected


class Comparison(NamedTuple):
    """What a test compares, for tools.check_gates to repeat on other releases. `then` is None for no change."""

    path: Path
    probes: tuple
    then: object
    today: str
    as_of: str
    tolerance: float

    def agree(self, got, expected):
        return same(got, expected, self.tolerance)


def _value(outcome):
    assert "error" not in outcome, outcome["error"]
    assert outcome["value"] is not None, "a probe must return what it measured"
    return outcome["value"]


def gives_old_values(path, then, today, as_of="", tolerance=1e-4):
    """A test per probe: today it fails or differs, and with shims it returns what it does on `then`."""
    env = {"SHIMS_AS_OF": as_of} if as_of else {}

    @pytest.mark.parametrize("probe", probe_names(path))
    def test(probe):
        old = _value(outcomes(path, then)[probe])
        stock = outcomes(path, today)[probe]
        assert "error" in stock or not same(stock["value"], old, tolerance), "it needs no patch"
        patched = _value(outcomes(path, today, shims=True, **env)[probe])
        assert same(patched, old, tolerance), f"with shims: {patched}\non {then}: {old}"

    test.comparison = Comparison(path, tuple(probe_names(path)), then, today, as_of, tolerance)
    return test


def changes_nothing(path, today, as_of=""):
    """A test per probe: it returns the same with and without shims."""
    env = {"SHIMS_AS_OF": as_of} if as_of else {}

    @pytest.mark.parametrize("probe", probe_names(path))
    def test(probe):
        stock = _value(outcomes(path, today)[probe])
        patched = _value(outcomes(path, today, shims=True, **env)[probe])
        assert same(patched, stock, 0), f"with shims: {patched}\nwithout: {stock}"

    test.comparison = Comparison(path, tuple(probe_names(path)), None, today, "", 0)
    return test


def stays_an_error(path, today):
    """A test per probe: with no period it ends in the same error as without shims."""

    @pytest.mark.parametrize("probe", probe_names(path))
    def test(probe):
        original, patched = (outcomes(path, today, **shims)[probe] for shims in ({}, {"shims": True}))
        assert "error" in patched, f"with shims: {patched}"
        assert patched["error"].splitlines()[-1] == original["error"].splitlines()[-1]

    return test
