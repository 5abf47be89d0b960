"""What the defaults leave alone, and what the closing line then says."""

import pytest

pytestmark = pytest.mark.stack("today-science")

PERIOD = {"SHIMS_AS_OF": "numpy==1.16.6"}


def advice(result):
    assert result.code == 1, result
    return " ".join(line for line in result.err.splitlines() if line.startswith("shims:"))


@pytest.mark.parametrize(
    ("call", "patch"),
    [
        ("np.linspace(0, 1, 0.1)", "numpy-lenient-arguments"),
        ("np.expand_dims([1], 3)", "numpy-lenient-arguments"),
        ("np.cross([1, 0], [0, 1])", "numpy-cross-2d"),
        ("np.delete([[1], [2, 3]], 0)", "numpy-ragged-arrays"),
    ],
)
def test_an_error_that_depends_on_the_data_takes_the_period_that_it_names(stack, call, patch):
    script = "import numpy as np\n" + call
    assert patch in advice(stack.run(script))
    assert stack.run(script, env=PERIOD).ok().fired(patch)


@pytest.mark.parametrize(
    ("call", "way_out"),
    [
        ("np.array([1, 2])[2 / 2]", "`//`"),
        ("np.array([np.uint8(-2)])", "astype(np.uint8)"),
        ("np.concatenate([[[1], [2, 3]], [[4], []]])", "dtype=object"),
    ],
)
def test_no_period_is_offered_where_it_cures_nothing(stack, call, way_out):
    script = "import numpy as np\n" + call
    assert advice(stack.run(script)) == ""
    assert way_out in advice(stack.run(script, env=PERIOD))


def test_no_period_is_offered_for_the_same_words_from_elsewhere(stack):
    assert advice(stack.run("import numpy as np\nnp.zeros(2.5)")) == ""
    assert advice(stack.run("import numpy as np\nnp.ones(2).sum(3)")) == ""


def test_a_feature_check_gets_numpys_own_error(stack):
    script = """
        import json
        import numpy as np
        def outcome(call):
            try:
                call()
            except (TypeError, ValueError) as error:
                return [type(error).__name__, str(error)]
        print(json.dumps([outcome(call) for call in (
            lambda: np.percentile([1], 1, interpolation="lower"),
            lambda: np.histogram2d([1], [1], normed=True),
            lambda: np.linspace(0, 1, 2.0),
            lambda: np.vstack(row for row in [[1]]),
            lambda: np.sum(row for row in [1]),
            lambda: np.reshape([1], newshape=1),
            lambda: np.fromstring(b"a", "u1"),
            lambda: np.loadtxt(["1"], delimiter="::"),
        )]))
    """
    errors = stack.run(script, shims=False).value
    assert None not in errors and stack.run(script).value == errors
    assert stack.run(script, env=PERIOD).value == [None] * len(errors)


def test_the_command_line_knows_what_the_dispatchers_cure(stack):
    (stack.folder / "job.py").write_text(
        "import numpy as np\nnp.nanquantile([1], 1, interpolation='lower')\n"
    )
    (stack.folder / "log.txt").write_text("TypeError: corrcoef() got an unexpected keyword argument 'bias'\n")
    assert "numpy-keywords" in stack.call("-m", "shims", "scan", "--json", ".").out
    assert "numpy-keywords" in stack.call("-m", "shims", "explain", "log.txt").ok().out
    assert "histogramdd() got an" in stack.call("-m", "shims", "show", "numpy-keywords").ok().out


def test_scan_reports_only_the_calls_whose_meaning_changed(stack):
    def reported(call):
        (stack.folder / "job.py").write_text("import numpy as np\n" + call)
        return "numpy-linspace-integers" in stack.call("-m", "shims", "scan", "--json", ".").out

    assert reported("np.linspace(-1, 1, dtype=int)") and not reported("np.linspace(-1, 1)")
