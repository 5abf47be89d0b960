from pathlib import Path

import pytest

from tests.harness.probes import changes_nothing, gives_old_values, outcomes, same
from tests.patches.fired import silent_patches
from tools import stacks

HERE = Path(__file__).parent
TODAY = "today-science"
IN_2019, IN_2021 = "numpy==1.16.6,scipy==1.2.3", "numpy==1.19.5,scipy==1.5.4"

test_names = gives_old_values(HERE / "restored_probes.py", "y2019", TODAY)
test_calls = gives_old_values(HERE / "call_probes.py", "y2021", TODAY)
test_input = gives_old_values(HERE / "input_probes.py", "y2021", TODAY, IN_2021)
test_period_2019 = gives_old_values(HERE / "period_probes.py", "y2019", TODAY, IN_2019)
test_period_2021 = gives_old_values(HERE / "period_probes.py", "y2021", TODAY, IN_2021)
test_period_2019_only = gives_old_values(HERE / "period_2019_probes.py", "y2019", TODAY, IN_2019)
test_unchanged = changes_nothing(HERE / "unchanged_probes.py", TODAY, IN_2019)


@pytest.mark.stack(TODAY)
def test_each_patch_logs_what_it_changed(stack):
    files = [HERE / f"{name}_probes.py" for name in ("restored", "call", "input", "period", "period_2019")]
    # In 2019 an older patch takes each of these calls first. The next test is for them.
    assert silent_patches(stack, "scipy", IN_2019, *files) == [
        "scipy-float32-steps",  # only for code of 1.16 and 1.17
        "scipy-linprog-interior-point",
        "scipy-simpson-even",
        "scipy-wilcoxon-size",
        "scipy-wilcoxon-ties",
    ]


@pytest.mark.stack(TODAY)
def test_meanings_of_2023(stack):
    script = """
        import json, warnings
        from scipy import integrate, stats
        warnings.simplefilter("ignore")
        samples = [1, 1, -2, 3, 3, 4, -5, 6], [0, 1, -2, 3, 4, 5, 6, 7, 8, 9, 10]
        print(json.dumps([integrate.simpson([1, 4, 2, 8]), *(stats.wilcoxon(one).pvalue for one in samples)]))
    """
    packages = stacks.packages("py311", ["numpy==1.26.4", "scipy==1.10.1"])
    old = type(stack)("py311", stack.folder).run(script, shims=False, paths=[packages]).value
    assert all(now != pytest.approx(then) for now, then in zip(stack.run(script, shims=False).value, old))
    result = stack.run(script, env={"SHIMS_AS_OF": "scipy==1.10.1"})
    assert result.value == pytest.approx(old)
    assert result.fired("scipy-simpson-even") and result.fired("scipy-wilcoxon-ties")


@pytest.mark.parametrize("file, as_of", [("restored_probes.py", ""), ("period_probes.py", IN_2019)])
def test_a_release_of_2023_gives_the_old_values_too(file, as_of):
    packages = stacks.packages("py311", ["numpy==1.26.4", "scipy==1.10.1"])
    paths = packages, stacks.packages("py311", ["pillow==10.1.0"])
    env = {"SHIMS_AS_OF": as_of + ",python==3.7"} if as_of else {}
    old, patched = outcomes(HERE / file, "y2019"), outcomes(HERE / file, "py311", True, paths, **env)
    assert [name for name in old if not same(patched[name], old[name])] == ([] if as_of else ["rotation_dcm"])


@pytest.mark.stack("py311")
def test_rotation_has_dcm_where_it_is_a_c_type(stack):
    script = """
        import json, pickle
        from scipy.spatial.transform import Rotation, Slerp
        turns = Rotation.from_rotvec([[0, 0, 1], [1, 0, 0]])
        derived = Rotation.from_dcm(turns.as_dcm()), turns[0].inv() * turns[1], Slerp([0, 1], turns)([0.5])
        print(json.dumps([pickle.loads(pickle.dumps(one)).as_dcm().tolist() for one in derived]))
    """
    paths = [stacks.packages("py311", ["numpy==1.26.4", "scipy==1.10.1"])]
    stack.run(script, paths=paths).failed("has no attribute 'from_dcm'", "scipy-rotation-subclass")
    result = stack.run(script, paths=paths, env={"SHIMS_AS_OF": IN_2019})
    assert same(result.value, type(stack)("y2019", stack.folder).run(script, shims=False).value)
    assert result.fired("scipy-rotation-subclass")


def test_cutoffs_are_relative_on_a_release_that_still_has_pinv2():
    path = HERE / "period_2019_probes.py"
    old, between = (outcomes(path, stack)["pinv2_cutoffs"] for stack in ("y2019", "y2021"))
    assert not same(between, old)
    assert same(outcomes(path, "y2021", True, SHIMS_AS_OF=IN_2019)["pinv2_cutoffs"], old)


@pytest.mark.stack(TODAY)
def test_only_a_changed_outcome_is_logged(stack):
    script = """
        import numpy as np
        from scipy import optimize, sparse, special, stats
        samples = np.random.RandomState(0).randn(2, 60)
        stats.wilcoxon(samples[0]), stats.mannwhitneyu(*samples, alternative="less"), sparse.find(np.eye(3))
        np.linspace(0, 9, 5, dtype=int), np.unique([1, np.nan]), special.comb(5, 2, exact=True)
        stats.wilcoxon(samples[0, :30]), optimize.linprog([1], bounds=(1, 2))
    """
    events = stack.run(script, env={"SHIMS_AS_OF": IN_2021}).ok().events
    fired = {event["patch"] for event in events if event["event"] == "fired"}
    assert fired == {"numpy-scalar-repr", "scipy-linprog-interior-point", "scipy-wilcoxon-size"}


@pytest.mark.stack(TODAY)
def test_exact_comb_of_a_fraction_follows_the_release(stack):
    script = """
        import json
        from scipy.special import comb
        values = []
        for release in "1.10", "1.11", "1.13", "1.15":
            shims.as_of("scipy==" + release)
            values.append(comb(5.5, 2, exact=True))
        print(json.dumps(values))
    """
    assert stack.run(script).value == pytest.approx([10, 12.375, 10, 12.375])


@pytest.mark.stack("py311")
def test_itemfreq_on_a_numpy_whose_unique_always_joins_nans(stack):
    script = """
        import json
        from scipy.stats import itemfreq
        print(json.dumps([itemfreq(a)[:, 1].tolist() for a in ([[2, 1], [2, 2]], [1] + [float("nan")] * 2, [])]))
    """
    packages = stacks.packages("py311", ["numpy==1.23.5", "scipy==1.10.1"])
    old = type(stack)("y2019", stack.folder).run(script, shims=False).value
    assert stack.run(script, paths=[packages]).value == old == [[1, 3], [1, 1, 1], []]


@pytest.mark.stack(TODAY)
def test_what_cannot_come_back_says_why(stack):
    stack.run("from scipy.misc import face; face()").failed("UnsupportedError", "scipy.datasets.face")
    stack.run("from scipy.misc import imresize; imresize([[1.0]], 2.0, 'sinc')").failed("'sinc', not one of")


@pytest.mark.stack(TODAY)
def test_wrapped_functions_stay_in_the_table_of_capabilities(stack):
    script = """
        import importlib, json, scipy
        from scipy._lib._array_api import xp_capabilities_table as table
        packages = "integrate linalg ndimage optimize signal sparse sparse.linalg spatial.distance special stats"
        modules = [importlib.import_module("scipy." + name) for name in packages.split()]
        functions = {(one.__name__, name): getattr(one, name) for one in modules for name in one.__all__}
        print(json.dumps(sorted(key for key, value in functions.items() if callable(value) and value in table)))
    """
    listed = stack.run(script, shims=False).value
    assert ["scipy.ndimage", "find_objects"] in listed
    assert stack.run(script).value == listed


@pytest.mark.stack(TODAY)
def test_minima_from_a_float32_start_in_1_17(stack):
    script = """
        import json, numpy as np
        from scipy.optimize import minimize
        bowl = lambda point: ((point - [1, 2]) ** 2).sum() + np.sin(point[0])
        cases = [("BFGS", None, 0), ("BFGS", None, 3), ("CG", "2-point", 3), ("CG", None, 0), ("L-BFGS-B", None, 3)]
        found = [minimize(bowl, np.full(2, start, "f"), method=method, jac=jac) for method, jac, start in cases]
        print(json.dumps([[str(each.x.dtype), each.x.tolist(), each.nfev] for each in found]))
    """
    old = type(stack)("today-torch", stack.folder).run(script, shims=False).value
    assert not same(stack.run(script, shims=False).value, old)
    assert same(stack.run(script, env={"SHIMS_AS_OF": "scipy==1.17"}).value, old, 1e-7)


@pytest.mark.stack("py311")
def test_legendre_slopes_in_1_14(stack):
    script = """
        import json, numpy
        from scipy.special import lpmn
        print(json.dumps(numpy.array([lpmn(m, 3, z) for m in (-2, 2) for z in (0.4, 1.5, -0.7)]).tolist()))
    """
    paths = [stacks.packages("py311", ["numpy==1.26.4", "scipy==1.14.1"])]
    old = type(stack)("y2019", stack.folder).run(script, shims=False).value
    assert not same(stack.run(script, shims=False, paths=paths).value, old)
    assert same(stack.run(script, paths=paths).value, old)
