"""Patches that hold only for releases between the author's and today's."""

from tests.harness import Stack
from tests.harness.probes import same
from tools import stacks

DATA = """
    import json, warnings
    import numpy as np
    from sklearn import cluster, ensemble, linear_model, metrics

    warnings.simplefilter("ignore")
    X = np.random.RandomState(0).randn(62, 3) * [1, 2, 4]
    y = X @ [1.0, -0.5, 0.1] + np.cos(X[:, 2])
"""


def agrees(folder, script, now, release, *patches):
    """The script prints on this release, under the period of 0.23, what it printed then."""
    old = Stack("y2021", folder).run(DATA + script, shims=False).value
    result = Stack(now, folder).run(DATA + script, paths=release, env={"SHIMS_AS_OF": "scikit-learn==0.23.2"})
    assert same(result.value, old)
    assert [patch for patch in patches if not result.fired(patch)] == []


def test_weights_and_seeds_on_1_0(tmp_path):
    script = """
    models = linear_model.Ridge(normalize=True), linear_model.Lasso(0.05, normalize=True, tol=1e-9)
    fitted = [model.fit(X, y, sample_weight=1.0 + 9 * (y > 0)).coef_.tolist() for model in models]
    print(json.dumps([fitted, cluster.KMeans(5, random_state=0).fit(X).labels_.tolist()]))
    """
    release = [stacks.packages("y2021", ["scikit-learn==1.0.2"])]
    agrees(tmp_path, script, "y2021", release, "sklearn-normalize-weights", "sklearn-kmeans-seeding")


def test_private_results_and_bagging_on_1_3(tmp_path):
    script = """
    from sklearn.model_selection import _validation, cross_val_score

    rows, scorer = np.arange(62), metrics.get_scorer("r2")
    scores = _validation._fit_and_score(linear_model.Ridge(), X, y, scorer, rows[:40], rows[40:], 0, None, None)
    member = ensemble.BaggingRegressor(linear_model.Ridge(3.0)).base_estimator
    print(json.dumps([scores, member.alpha, cross_val_score(member, X, y).tolist()]))
    """
    beside = stacks.packages("py311", ["numpy==1.26.4", "scipy==1.10.1"])
    release = stacks.packages("py311", ["scikit-learn==1.3.2", "joblib==1.3.2", "threadpoolctl==3.2.0"])
    agrees(tmp_path, script, "py311", [release, beside], "sklearn-fit-results", "sklearn-base-estimator")
