from pathlib import Path

import pytest

from tests.harness.probes import changes_nothing, gives_old_values, outcomes, same
from tests.patches.fired import silent_patches
from tools import stacks

HERE = Path(__file__).parent
PERIOD = "numpy==1.16.6"

test_restored = gives_old_values(HERE / "restored_probes.py", "y2019", "today-science")
test_period = gives_old_values(HERE / "period_probes.py", "y2019", "today-science", PERIOD)
test_unchanged = changes_nothing(HERE / "unchanged_probes.py", "today-science")
test_unchanged_in_a_period = changes_nothing(HERE / "unchanged_probes.py", "today-science", PERIOD)


@pytest.mark.stack("today-science")
def test_each_patch_logs_what_it_changed(stack):
    silent = silent_patches(stack, "numpy", PERIOD, HERE / "restored_probes.py", HERE / "period_probes.py")
    assert silent == ["numpy-load-objects", "numpy-print-threshold"]  # they have their own tests


@pytest.mark.stack("today-science")
def test_printing_as_in_1_13(stack):
    script = """
        import sys
        import numpy as np
        print(np.array([1.0, 2.5]), np.float64(1) / 3, np.array([True]), repr(np.array([True])))
        np.set_printoptions(threshold=np.nan)
        print("..." in str(np.arange(2000)))
    """
    old = type(stack)("py36", stack.folder)
    expected = old.run(script, shims=False, paths=[stacks.packages("py36", ["numpy==1.13.3"])]).ok().out
    stack.run(script, shims=False).failed("threshold must be non-NAN")
    result = stack.run(script, env={"SHIMS_AS_OF": "numpy==1.13.3"}).ok()
    assert result.out == expected and result.fired("numpy-array-spacing")
    without_a_period = stack.run(script).ok()
    assert without_a_period.out.endswith("False\n") and without_a_period.fired("numpy-print-threshold")


@pytest.mark.stack("py311")
def test_numpy_1_26_gets_what_it_had_lost_by_then(stack):
    script = """
        import json
        import numpy as np
        found = [np.bool is bool, np.long is int, np.float is float, np.linspace(0, 1, 2.0).tolist()]
        print(json.dumps(found + [np.histogram([0, 1], 1, normed=True)[0].tolist(), np.array([[1], []]).shape]))
    """
    options = {"paths": [stacks.packages("py311", ["numpy==1.26.4"])], "env": {"SHIMS_AS_OF": PERIOD}}
    stack.run(script, shims=False, **options).failed("has no attribute 'bool'")
    assert stack.run(script, **options).value == [True, True, True, [0, 1], [1], [2]]


@pytest.mark.parametrize("release", ["1.23.5", "1.26.4"])
def test_earlier_releases_give_the_old_values_too(release):
    path, paths = HERE / "restored_probes.py", (stacks.packages("py311", [f"numpy=={release}"]),)
    old, patched = outcomes(path, "y2019"), outcomes(path, "py311", True, paths)
    assert [name for name in old if not same(patched[name], old[name])] == []


@pytest.mark.stack("py311")
def test_umath_tests_on_a_release_whose_own_module_fails(stack):
    script = "from numpy.core.umath_tests import inner1d\nprint(inner1d([1, 2], [3, 4]))"
    paths = [stacks.packages("py311", ["numpy==1.26.4"])]
    stack.run(script, shims=False, paths=paths).failed("cannot load _umath_tests module")
    result = stack.run(script, paths=paths)
    assert result.value == 11 and result.fired("numpy-umath-tests")


@pytest.mark.stack("today-science")
def test_import_stays_light_and_warns_of_nothing(stack):
    script = (
        "import json, sys, numpy; print(json.dumps([name for name in sys.modules if 'shims' not in name]))"
    )
    stock = stack.call("-c", script).value
    patched = stack.call("-W", "error", "-c", "import shims.auto; " + script, audit=False)
    assert set(patched.value) - set(stock) <= {"atexit"} and patched.err == ""


@pytest.mark.stack("today-science")
def test_revert_puts_everything_back(stack):
    script = """
        import json
        import numpy as np, shims
        def state():
            functions = np.array, id(np.fromstring), np.issubdtype, np.load.__code__, np.unique.__wrapped__.__code__
            dispatchers = np._core.fromnumeric._sum_dispatcher, np.lib._npyio_impl._save_dispatcher
            details = [(one.__code__, one.__defaults__, one.__kwdefaults__) for one in dispatchers]
            return functions, details, repr(np.float64(1)), hasattr(np, "Inf"), "__all__" in vars(np)
        before = state()
        shims.as_of("numpy==1.16.6")
        shims.apply()
        changed = state() != before
        shims.revert()
        print(json.dumps([changed, state() == before]))
    """
    assert stack.run(script, shims=False).value == [True, True]


@pytest.mark.stack("today-science")
def test_what_cannot_come_back_says_why(stack):
    stack.run("import numpy as np; np.pmt(0.1, 2, 3)").failed("UnsupportedError", "numpy-financial")
    stack.run("import numpy as np; np.reshape([1], 1, newshape=1)").failed("both newshape and its new name")
    stack.run("import numpy as np; np.quantile([1], 1, method='lower', interpolation='lower')").failed(
        "both interpolation and its new name"
    )


@pytest.mark.stack("today-science")
def test_decorators_skip_a_test(stack):
    script = """
        from numpy.testing import dec
        print(dec.skipif(False)(lambda: "ran")())
        dec.knownfailureif(lambda: True, "not yet")(lambda: "ran")()
    """
    assert stack.run(script).failed("SkipTest: not yet").out == "ran\n"


@pytest.mark.stack("today-science")
@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("float(np.ones(1))", "a.item()"),
        ("np.ones((2, 2))[[slice(1), slice(1)]]", "a[tuple(indices)]"),
        ("np.ones(1, np.uint8) + 300", "numpy<2"),
        ("np.zeros(1, np.floating)", "exact type"),
        ("bool(np.ones(0))", "a.size"),
    ],
)
def test_what_lives_in_c_fails_with_advice(stack, code, advice):
    stack.run("import numpy as np; " + code, env={"SHIMS_AS_OF": PERIOD}).failed(advice)


def test_unique_keeps_nans_on_a_release_without_equal_nan():
    path, release = HERE / "period_probes.py", stacks.packages("py311", ["numpy==1.23.5"])
    patched = outcomes(path, "py311", shims=True, paths=(release,), SHIMS_AS_OF=PERIOD)["unique_keeps_nans"]
    assert same(patched, outcomes(path, "y2019")["unique_keeps_nans"]), patched
