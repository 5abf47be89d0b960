"""What the defaults leave alone."""

from pathlib import Path

import pytest

from tests.harness.probes import outcomes

TODAY = "today-science"


def test_refused_input_keeps_its_error():
    path = Path(__file__).with_name("input_probes.py")
    without, patched = outcomes(path, TODAY), outcomes(path, TODAY, shims=True)
    for probe in without.keys() - {"cutoffs", "relative_cutoffs", "options_that_a_metric_does_not_use"}:
        assert patched[probe]["error"].splitlines()[-1] == without[probe]["error"].splitlines()[-1], probe
    assert "incompatible function arguments" in patched["options_that_a_metric_does_not_use"]["error"]
    for probe in "cutoffs", "relative_cutoffs":
        assert "the two differ for this matrix" in patched[probe]["error"]


@pytest.mark.stack(TODAY)
@pytest.mark.parametrize(
    ("script", "patch"),
    [
        ("from scipy import stats\nstats.chisquare([30, 70], [0.3, 0.7])", "scipy-refused-input"),
        (
            "import numpy, scipy.integrate\nscipy.integrate.quad(lambda x: numpy.ones(1), 0, 1)",
            "scipy-single-elements",
        ),
    ],
)
def test_the_closing_line_offers_the_period(stack, script, patch):
    stack.run(script).failed(f"{patch} is made for this error", "--as-of")
