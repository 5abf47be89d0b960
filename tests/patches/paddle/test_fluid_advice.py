"""What the commands say of `paddle.fluid`. Most of its code is for Paddle 1, which a later period would not give."""

import pytest

pytestmark = pytest.mark.stack("pd3")


@pytest.mark.parametrize(
    "calls, period",
    [("fluid.Executor(fluid.CPUPlace())", "2020-12"), ("paddle.nn.Linear(1, 1)\n" * 5, "2024-08")],
    ids=["paddle 1", "paddle 2"],
)
def test_scan_dates_a_project_by_how_much_of_it_is_fluid(stack, calls, period):
    (stack.folder / "train.py").write_text(
        f"import paddle.fluid as fluid, paddle\nfluid.layers.ssd_loss()\n{calls}"
    )
    report = " ".join(stack.call("-m", "shims", "scan", ".").out.split())
    assert f"shims run --as-of {period}" in report
    assert "lost API: paddle.fluid.layers.ssd_loss (train.py:2)" in report


def test_the_closing_line_and_explain_give_a_period_of_paddle_1(stack):
    result = stack.run("from paddle import fluid").failed("older than paddle 2.0, set SHIMS_AS_OF=2020-12")
    error = "ModuleNotFoundError: No module named 'paddle.fluid'"
    for text in result.err, error:
        assert "shims run --as-of 2020-12" in stack.call("-m", "shims", "explain", stdin=text).out
