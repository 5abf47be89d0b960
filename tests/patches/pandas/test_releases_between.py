"""Patches that act only on the releases between the author's and today's."""

from pathlib import Path

import pytest

from tests.harness.probes import outcomes, same
from tools import stacks

HERE = Path(__file__).parent
ON_RELEASE = {
    "1.3": ("y2021", ["pandas==1.3.5"]),
    "1.5": (
        "py311",
        ["pandas==1.5.3", "numpy==1.23.5", "python-dateutil==2.8.2", "pytz==2025.2", "six==1.16.0"],
    ),
}


@pytest.mark.parametrize(
    ("release", "file", "probe"),
    [
        ("1.3", "refused_input", "grouped_differences"),
        ("1.3", "changed_meanings", "append_dicts_to_empty"),
        ("1.5", "changed_meanings", "dates_rounded_by_a_cast"),
    ],
)
def test_old_values(release, file, probe):
    path, (stack, packages) = HERE / f"{file}_probes.py", ON_RELEASE[release]
    paths, old = (stacks.packages(stack, packages),), outcomes(path, "y2019")[probe]
    assert "value" in old and not same(outcomes(path, stack, paths=paths)[probe], old)
    assert same(outcomes(path, stack, shims=True, paths=paths, SHIMS_AS_OF="pandas==0.25.3")[probe], old)


def test_last_digits_of_floats():
    path, paths = HERE / "float_digits_probes.py", (stacks.packages("y2021", ["pandas==1.3.5"]),)
    old = outcomes(path, "y2021")["digits"]
    assert "value" in old and outcomes(path, "y2021", paths=paths)["digits"] != old
    assert outcomes(path, "y2021", shims=True, paths=paths, SHIMS_AS_OF="pandas==1.1.5")["digits"] == old


def test_a_cast_ignores_its_unit_in_the_period_of_1_5():
    path, (stack, packages) = HERE / "changed_meanings_probes.py", ON_RELEASE["1.5"]
    old = outcomes(path, stack, paths=(stacks.packages(stack, packages),))["dates_rounded_by_a_cast"]
    patched = outcomes(path, "today-science", shims=True, SHIMS_AS_OF="pandas==1.5.3")
    assert "value" in old and same(patched["dates_rounded_by_a_cast"], old)
