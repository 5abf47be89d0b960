from pathlib import Path

import pytest

from tests.harness import Stack
from tests.harness.probes import changes_nothing, gives_old_values, outcomes, probe_names, same
from tests.patches.fired import silent_patches
from tools import stacks

HERE = Path(__file__).parent
REFUSED = HERE / "refused_probes.py"
TODAY = "today-science"
IN_2019 = "numpy==1.16.6,scipy==1.2.3,scikit-image==0.15.0"
IN_2021 = "numpy==1.19.5,scipy==1.5.4,scikit-image==0.17.2"

test_restored = gives_old_values(HERE / "restored_probes.py", "y2019", TODAY)
test_calls = gives_old_values(HERE / "call_probes.py", "y2021", TODAY)
test_period_2019 = gives_old_values(HERE / "period_probes.py", "y2019", TODAY, IN_2019)
test_period_2021 = gives_old_values(HERE / "period_probes.py", "y2021", TODAY, IN_2021)
test_period_2019_only = gives_old_values(HERE / "period_2019_probes.py", "y2019", TODAY, IN_2019)
test_refused = gives_old_values(REFUSED, "y2021", TODAY, IN_2021)
test_seeds_2019 = gives_old_values(HERE / "seed_probes.py", "y2019", TODAY, IN_2019)
test_seeds_2021 = gives_old_values(HERE / "seed_probes.py", "y2021", TODAY, IN_2021)
test_unchanged = changes_nothing(HERE / "unchanged_probes.py", TODAY, IN_2019)


@pytest.mark.parametrize("probe", probe_names(REFUSED))
def test_without_a_period_the_error_stays(probe):
    original, patched = (outcomes(REFUSED, TODAY, shims=on)[probe] for on in (False, True))
    assert patched["error"].splitlines()[-1] == original["error"].splitlines()[-1]


@pytest.mark.stack(TODAY)
def test_each_patch_logs_what_it_changed(stack):
    files = [HERE / f"{name}_probes.py" for name in ("restored", "period", "period_2019", "refused", "seed")]
    assert silent_patches(stack, "skimage", IN_2019, *files) == []


@pytest.mark.stack(TODAY)
def test_defaults_of_0_14(stack):
    script = """
        import json
        import numpy as np
        from skimage import feature, filters, transform
        image = np.random.RandomState(0).rand(24, 24)
        results = transform.resize(image, (7, 31)), transform.swirl(image), feature.hog(image)
        print(json.dumps([part.tolist() for part in (*results, filters.threshold_adaptive(image, 5))]))
    """
    packages = stacks.packages("y2019", ["scikit-image==0.14.5"])
    old = type(stack)("y2019", stack.folder).run(script, shims=False, paths=[packages]).value
    unpinned = stack.run(script).value
    assert [same(now, then) for now, then in zip(unpinned, old)] == [False, False, False, True]
    assert same(stack.run(script, env={"SHIMS_AS_OF": "scikit-image==0.14.5"}).value, old)


@pytest.mark.stack(TODAY)
def test_slic_in_a_mask(stack):
    script = """
        import json
        import numpy as np
        from scipy import ndimage
        from skimage.segmentation import slic
        image = ndimage.gaussian_filter(np.random.RandomState(0).rand(24, 28, 3), (2, 2, 0))
        mask = np.zeros((24, 28), bool)
        mask[2:-2, 3:-3] = True
        image[~mask] = 0
        # With only two segments, both releases settle on the same seeds.
        print(json.dumps([slic(image, 2, 5, mask=mask, enforce_connectivity=False).tolist()]))
    """
    old = type(stack)("y2021", stack.folder).run(script, shims=False).value
    assert stack.run(script).value != old
    assert stack.run(script, env={"SHIMS_AS_OF": IN_2021}).value == old


@pytest.mark.parametrize("file", ["period_probes.py", "period_2019_probes.py"])
def test_the_period_holds_on_0_19(file):
    release = stacks.packages("y2021", ["scikit-image==0.19.3"])
    old = outcomes(HERE / file, "y2019")
    patched = outcomes(HERE / file, "y2021", shims=True, paths=(release,), SHIMS_AS_OF=IN_2019)
    names = old.keys() - {"rotate"}  # it needs the border mode that came in SciPy 1.6
    assert {name: patched[name] for name in names if not same(patched[name], old[name])} == {}


@pytest.mark.stack(TODAY)
def test_what_cannot_come_back_says_why(stack):
    stack.run("from skimage.transform import seam_carve; seam_carve()").failed("UnsupportedError", "patent")


@pytest.mark.parametrize(
    "release, patch, expression",
    [
        (
            "0.22.0",
            "skimage-shift-alone",
            "registration.phase_cross_correlation(A, A[::-1], return_error=False)",
        ),
        ("0.24.0", "skimage-skeleton-bytes", "morphology.skeletonize_3d(np.dstack([A > 0.3] * 3))"),
    ],
)
def test_results_have_their_old_form_on_a_release_between(tmp_path, release, patch, expression):
    script = f"""
        import json
        import numpy as np
        from skimage import morphology, registration
        A = np.random.RandomState(0).rand(8, 9)
        print(json.dumps({expression}.tolist()))
    """
    beside = stacks.packages("py311", ["numpy==1.26.4", "scipy==1.10.1"])
    packages = stacks.packages("py311", ["scikit-image==" + release, "lazy_loader==0.4"])
    result = Stack("py311", tmp_path).run(script, paths=[packages, beside], env={"SHIMS_AS_OF": IN_2021})
    assert result.value == Stack("y2021", tmp_path).run(script, shims=False).value
    assert result.fired(patch)


@pytest.mark.stack("today-torch")
def test_future_graph_on_a_release_that_has_a_stub(stack):
    script = """
        import json, numpy as np
        from skimage.future import graph
        from skimage.future.graph import rag_mean_color
        found = rag_mean_color(np.arange(12.0).reshape(2, 2, 3), np.array([[1, 1], [2, 3]]))
        print(json.dumps([graph.RAG is type(found), sorted(weight for *_, weight in found.edges(data="weight"))]))
    """
    releases = ["scikit-image==0.20.0", "pywavelets==1.4.1"], ["numpy==1.26.4", "scipy==1.10.1"]
    paths = [stacks.packages("py311", each) for each in releases]
    stack.run(script, shims=False, paths=paths).failed("submodule was moved")
    assert stack.run(script, paths=paths).value == Stack("y2021", stack.folder).run(script, shims=False).value
