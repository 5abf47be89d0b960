import textwrap
from pathlib import Path

import pytest

from tests.harness.probes import changes_nothing, gives_old_values, outcomes, probe_names, same
from tools import stacks

HERE = Path(__file__).parent
OLDEST = HERE / "oldest_probes.py"
FAILING, ADD_ONS = HERE / "failing_calls_probes.py", HERE / "add_on_probes.py"
EARLY, LATER = HERE / "changed_meanings_probes.py", HERE / "later_meanings_probes.py"
REFUSED = HERE / "refused_input_probes.py"
TODAY = "today-science"

test_failing_calls = gives_old_values(FAILING, "y2019", TODAY)
test_add_ons = gives_old_values(ADD_ONS, "y2019", TODAY)
test_meanings_of_2019 = gives_old_values(EARLY, "y2019", TODAY, as_of="scikit-learn==0.20.4")
test_meanings_of_2021 = gives_old_values(LATER, "y2021", TODAY, as_of="scikit-learn==0.23.2")
test_refused_input = gives_old_values(REFUSED, "y2019", TODAY, as_of="scikit-learn==0.20.4")
test_unchanged = changes_nothing(HERE / "unchanged_probes.py", TODAY)


@pytest.mark.parametrize("probe", probe_names(REFUSED))
def test_without_a_period_the_error_stays(probe):
    original, patched = (outcomes(REFUSED, TODAY, shims=on)[probe] for on in (False, True))
    assert patched["error"].splitlines()[-1] == original["error"].splitlines()[-1]


EACH_FILE = pytest.mark.parametrize(
    "path, then, as_of",
    [
        (FAILING, "y2019", ""),
        (ADD_ONS, "y2019", ""),
        (EARLY, "y2019", "0.20.4"),
        (LATER, "y2021", "0.23.2"),
        (REFUSED, "y2019", "0.20.4"),
    ],
    ids=["failing calls", "add-ons", "2019", "2021", "refused input"],
)


@EACH_FILE
def test_a_release_of_2023_gives_the_old_values_too(path, then, as_of):
    """Many names that the patches use today are not there yet."""
    beside = stacks.packages("py311", ["numpy==1.26.4", "scipy==1.10.1"])
    release = stacks.packages("py311", ["scikit-learn==1.3.2", "joblib==1.3.2", "threadpoolctl==3.2.0"])
    env = {"SHIMS_AS_OF": "scikit-learn==" + as_of} if as_of else {}
    old, patched = outcomes(path, then), outcomes(path, "py311", True, (release, beside), **env)
    # The first two need pandas and matplotlib. The others are in between_releases.txt.
    skipped = {
        "swapped_columns_of_mixed_names",
        "plots",
        "fitting_and_scoring",
        "subclass_of_bagging_by_position",
    }
    assert {name: patched[name] for name in old.keys() - skipped if not same(patched[name], old[name])} == {}


@EACH_FILE
def test_the_release_before_gives_the_old_values_too(path, then, as_of):
    """scikit-learn 1.9 still has `penalty`, and some probes need no patch there."""
    env = {"SHIMS_AS_OF": "scikit-learn==" + as_of} if as_of else {}
    old, patched = outcomes(path, then), outcomes(path, "today-torch", shims=True, **env)
    assert {name: patched[name] for name in old if not same(patched[name], old[name])} == {}


@pytest.mark.parametrize("probe", probe_names(OLDEST))
def test_calls_of_2018(probe):
    old = outcomes(OLDEST, "y2019", PYTHONPATH=str(stacks.packages("y2019", ["scikit-learn==0.19.2"])))[probe]
    assert "value" in old, old["error"]
    assert not same(outcomes(OLDEST, TODAY)[probe], old)
    patched = outcomes(OLDEST, TODAY, shims=True, SHIMS_AS_OF="scikit-learn==0.19.2")[probe]
    assert same(patched, old), f"with shims: {patched}\nthen: {old}"


@pytest.mark.stack(TODAY)
@pytest.mark.parametrize("release, as_of", [("0.20.3", ""), ("0.20.3", "2019-03"), ("0.21.3", "")])
def test_shuffled_folds_follow_the_patch_release(stack, release, as_of):
    """The probes cover 0.20.4, which shuffles as 0.21 does."""
    script = """
        import json
        from sklearn.model_selection import StratifiedKFold
        labels = [0, 1, 2] * 9
        folds = StratifiedKFold(3, shuffle=True, random_state=1).split(labels, labels)
        print(json.dumps([test.tolist() for _, test in folds]))
    """
    pin = "scikit-learn==" + release
    then = stacks.packages("y2019", [pin, "joblib==0.13.2"])
    old = type(stack)("y2019", stack.folder).run(script, shims=False, paths=[then])
    assert stack.run(script, env={"SHIMS_AS_OF": as_of or pin}).value == old.value


def test_old_seeds_and_depths_before_the_modules_were_private():
    release = (stacks.packages("y2019", ["scikit-learn==0.21.3", "joblib==0.13.2"]),)
    old = outcomes(EARLY, "y2019")
    patched = outcomes(EARLY, "y2019", True, release, SHIMS_AS_OF="scikit-learn==0.20.4")
    assert [name for name in old if not same(patched[name], old[name])] == []


@pytest.mark.stack(TODAY)
def test_what_cannot_be_restored_says_why_and_all_is_undone(stack):
    script = """
        import json
        from sklearn import base, datasets, linear_model, metrics, svm, tree
        from sklearn.linear_model import _logistic
        refusals = []
        for call in (
            datasets.load_boston,
            lambda: tree.DecisionTreeClassifier(min_impurity_split=0.3),
            lambda: linear_model.LassoCV(normalize=True).fit([[1], [2], [4]], [1, 2, 3]),
            lambda: linear_model.LogisticRegressionCV(
                multi_class="multinomial", penalty="elasticnet", l1_ratios=[0.5], solver="saga"
            ).fit([[0], [1]] * 3, [0, 1] * 3),
        ):
            try:
                call()
            except shims.UnsupportedError as error:
                refusals.append(str(error))
        linear_model.LogisticRegression(solver="lbfgs").fit([[0], [1]], [0, 1])
        shims.revert("sklearn-*")
        owners = metrics, base.BaseEstimator, svm.SVC, linear_model.LogisticRegression
        codes = [getattr(value, "__code__", None) for owner in owners for value in vars(owner).values()]
        left = [code.co_name for code in codes if code and "/shims/" in code.co_filename]
        print(json.dumps([refusals, left, svm.SVC().gamma, type(_logistic.optimize).__name__]))
    """
    refusals, *after = stack.run(script, env={"SHIMS_AS_OF": "scikit-learn==0.19.2"}).value
    assert len(refusals) == 4 and "fetch_openml" in refusals[0] and "StandardScaler" in refusals[2]
    assert after == [[], "scale", "module"]


@pytest.mark.stack(TODAY)
def test_workers_share_the_period(stack):
    script = """
        import json, joblib
        from sklearn.svm import SVC
        print(json.dumps(joblib.Parallel(2)([joblib.delayed(lambda: SVC().gamma)()])))
    """
    assert stack.run("shims.as_of('scikit-learn==0.20.4')\n" + textwrap.dedent(script)).value == ["auto"]
