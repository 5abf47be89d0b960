"""Calls that gave other results in scikit-learn 0.23."""

import numpy as np
from sklearn import (
    cluster,
    covariance,
    cross_decomposition,
    decomposition,
    ensemble,
    linear_model,
    manifold,
    metrics,
    model_selection,
    preprocessing,
    svm,
    tree,
)
from sklearn.base import BaseEstimator, clone
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis

X = np.random.RandomState(0).randn(62, 3) * [1, 2, 4]
TWO = (X[:, 0] + np.sin(X[:, 1] * 3) > 0.3).astype(int)
THREE = TWO + (X[:, 2] > 2)
REAL = X @ [1.0, -0.5, 0.1] + np.cos(X[:, 2])


def logistic_stopping():
    weights = {"sample_weight": TWO + 1.0}
    return [linear_model.LogisticRegression(tol=0.1).fit(X, y, **weights).coef_ for y in (TWO, THREE)]


def logistic_attributes():
    model, search = linear_model.LogisticRegression(), linear_model.LogisticRegressionCV(Cs=2).fit(X, THREE)
    return model.C, clone(model).get_params()["penalty"], search.C_


def multinomial_on_two_classes():
    common = {"multi_class": "multinomial", "tol": 1e-10, "max_iter": 9999, "random_state": 0}
    models = (
        linear_model.LogisticRegression(penalty="l1", C=0.1, solver="saga", **common),
        linear_model.LogisticRegression(penalty="elasticnet", l1_ratio=0.5, C=0.1, solver="saga", **common),
        linear_model.LogisticRegression(penalty="none", solver="newton-cg", **common),
        linear_model.LogisticRegressionCV(Cs=[0.1], penalty="l1", solver="saga", **common),
        linear_model.LogisticRegressionCV(scoring="neg_log_loss", solver="newton-cg", **common),
    )
    return [model.fit(X, TWO).predict_proba(X[:2]) for model in models], models[-1].C_, models[-1].Cs_


def class_weights_against_the_rest():
    common = {"multi_class": "ovr", "scoring": "neg_log_loss", "solver": "newton-cg", "tol": 1e-10}
    models = [
        linear_model.LogisticRegressionCV(Cs=[0.03, 0.3, 3, 30], class_weight=weights, **common).fit(X, THREE)
        for weights in ("balanced", {0: 1, 1: 2, 2: 9})
    ]
    return [(model.C_, model.predict_proba(X[:2])) for model in models]


def discriminant_variance():
    linear = LinearDiscriminantAnalysis().fit(X, THREE)
    return (
        linear.predict_proba(X[:2]),
        abs(linear.transform(X[:2])),
        QuadraticDiscriminantAnalysis(reg_param=0.1).fit(X, TWO).predict_proba(X[:2]),
    )


def robust_covariance():
    return covariance.MinCovDet(random_state=0).fit(X).covariance_, covariance.EllipticEnvelope(
        random_state=0
    ).fit(X).decision_function(X[:3])


def ica():
    return [
        decomposition.FastICA(2, random_state=seed).fit_transform(X * sign)[:2]
        for seed, sign in [(0, 1), (1, -1)]
    ]


def nmf_start():
    return decomposition.NMF(2, max_iter=2, random_state=0).fit(abs(X)).components_


def mds():
    model = manifold.MDS(random_state=0).fit(X[:20])
    return model.embedding_[:3], model.stress_, model.n_iter_


def group_folds():
    return [test for _, test in model_selection.GroupKFold(3).split(X, TWO, np.arange(62) // 2)]


def quantiles():
    return [
        preprocessing.QuantileTransformer(**options).fit(X).transform(X[:3] + 0.1)
        for options in ({}, {"n_quantiles": 9, "subsample": 30, "random_state": 0})
    ]


def bin_edges():
    return preprocessing.KBinsDiscretizer(3).fit(X).bin_edges_[0]


def polynomial_features():
    powers = np.vander(np.linspace(0, 10, 62), 9)
    return linear_model.LinearRegression().fit(powers, REAL).predict(powers[:3])


def pls_columns():
    return cross_decomposition.PLSRegression().fit(X, REAL).predict(X[:2])


def kmeans_seeds_each_start():
    return [cluster.KMeans(5, random_state=seed).fit(X).labels_ for seed in (0, 1)]


def svm_dual():
    return svm.LinearSVC(random_state=0, max_iter=20).fit(X, TWO).coef_


def propagation_seed():
    state = np.random.get_state()[2]
    cluster.AffinityPropagation().fit(X[:9])
    return np.random.get_state()[2] == state


def plain_defaults():
    tsne = manifold.TSNE()
    # 1.0 and 1.1 have a placeholder for the old defaults.
    start, rate = ("random", 200.0) if tsne.init == "warn" else (tsne.init, tsne.learning_rate)
    return start, rate, cluster.MiniBatchKMeans().batch_size, linear_model.Ridge().tol


def tags_that_extend_those_of_the_base():
    class Tolerant(BaseEstimator):
        def _more_tags(self):
            return {**super()._more_tags(), "allow_nan": True}

    return Tolerant()._get_tags()["allow_nan"]


def checked_targets():
    from sklearn.metrics._classification import _check_targets

    return _check_targets([0, 1], [1, 1])


def tree_built_for_a_forest():
    from sklearn.ensemble._forest import _parallel_build_trees

    def root(bootstrap):
        forest, sapling = (
            ensemble.RandomForestRegressor(bootstrap=bootstrap),
            tree.DecisionTreeRegressor(max_features="auto", random_state=0),
        )
        return _parallel_build_trees(
            sapling, forest, X.astype("float32"), REAL[:, None], None, 0, 1, n_samples_bootstrap=62
        ).tree_.value[0]

    return root(True), root(False)


def removed_arguments():
    from sklearn.calibration import calibration_curve

    return (
        metrics.mean_squared_error(X[:, :2], X[:, 1:], squared=False),
        calibration_curve(TWO, REAL, normalize=True),
        linear_model.LassoCV(n_alphas=3).fit(X, REAL).alphas_,
    )


def plots():
    model = linear_model.RidgeClassifier().fit(X, TWO)
    return metrics.plot_roc_curve(model, X, TWO).roc_auc, metrics.plot_confusion_matrix(
        model, X, TWO
    ).confusion_matrix


def normalize_with_weights():
    models = linear_model.Ridge(normalize=True), linear_model.Lasso(0.05, normalize=True, tol=1e-9)
    return [model.fit(X, REAL, sample_weight=1.0 + 9 * THREE).coef_ for model in models]


def preprocessed_data():
    from sklearn.linear_model._base import _preprocess_data

    return _preprocess_data(X[:4], REAL[:4], fit_intercept=True, sample_weight=np.arange(1.0, 5))


def penalty_by_position():
    return linear_model.LogisticRegression("l1", solver="liblinear", tol=1e-9).fit(X, TWO).coef_


def sparse_penalty_fails_in_a_search():
    search = model_selection.GridSearchCV(linear_model.LogisticRegression(tol=0.1), {"penalty": ["l1", "l2"]})
    return search.fit(X, TWO).cv_results_["mean_test_score"], search.best_estimator_.coef_
