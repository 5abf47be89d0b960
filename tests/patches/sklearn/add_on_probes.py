"""Subclasses and private helpers, as packages built on scikit-learn 0.20 used them."""

import numpy as np
from sklearn import cluster, ensemble, linear_model, metrics, model_selection, preprocessing, svm, tree
from sklearn.base import clone
from sklearn.pipeline import make_pipeline

X = np.random.RandomState(0).randn(62, 3) * [1, 2, 4]
TWO = (X[:, 0] + np.sin(X[:, 1] * 3) > 0.3).astype(int)
THREE = TWO + (X[:, 2] > 2)
REAL = X @ [1.0, -0.5, 0.1] + np.cos(X[:, 2])


def estimator_without_a_base_class():
    class Majority:
        _estimator_type = "classifier"

        def get_params(self, deep=True):
            return {}

        def fit(self, X, y):
            self.label = np.bincount(y).argmax()
            return self

        def predict(self, X):
            return np.full(len(X), self.label)

    return model_selection.cross_val_score(
        Majority(), X[:60], np.arange(60) // 40, cv=2, scoring="accuracy", error_score="raise"
    )


def subclass_with_old_parameters():
    class Clusters(cluster.KMeans):
        def __init__(self, n_clusters=2, n_jobs=1):
            super().__init__(n_clusters, X[:2], 1, n_jobs=n_jobs, precompute_distances=True, algorithm="full")

    return clone(Clusters()).set_params(n_jobs=None).fit(X).labels_


def subclass_that_sets_its_own_attributes():
    class Penalised(linear_model.Ridge):
        def __init__(self, alpha=3.0):
            vars(self).update(
                alpha=alpha,
                fit_intercept=True,
                normalize=False,
                copy_X=True,
                max_iter=None,
                tol=1e-3,
                solver="auto",
                random_state=None,
            )

    return clone(Penalised()).fit(X, REAL).coef_


def _bags(*args, **kwargs):
    class Bags(ensemble.BaggingRegressor):
        def _validate_estimator(self, default=None):
            self.base_estimator_ = make_pipeline(preprocessing.StandardScaler(), self.base_estimator)

        def fit(self, X, y):
            return self._fit(X, y, self.max_samples, sample_weight=None)

    bags = Bags(*args, **kwargs, n_estimators=2, bootstrap=False)
    return [bags.fit(values.tolist(), REAL).predict(values[:2]) for values in (X[:, :1], X)]


def subclass_of_bagging():
    return _bags(base_estimator=linear_model.Ridge())


def subclass_of_bagging_by_position():
    return _bags(linear_model.Ridge())


def fitting_and_scoring():
    from sklearn.model_selection._validation import _fit_and_score

    model, scorer, rows = linear_model.Ridge(), metrics.get_scorer("r2"), np.arange(62)
    asked = dict.fromkeys(["return_train_score", "return_n_test_samples", "return_parameters"], True)
    return _fit_and_score(model, X, REAL, scorer, rows[:40], rows[40:], 0, {"alpha": 9}, None, **asked)


def scoring_alone():
    from sklearn.model_selection._validation import _score

    return _score(linear_model.Ridge().fit(X, REAL), X, REAL, metrics.get_scorer("r2"), is_multimetric=False)


def preprocessing_of_linear_models():
    from scipy import sparse
    from sklearn.linear_model.base import LinearModel, _preprocess_data

    scaled, *rest = _preprocess_data(sparse.csr_matrix(X[:4]), REAL[:4], True, True, return_mean=True)
    return (
        linear_model.Ridge()._preprocess_data(X[:4], REAL[:4], True, True),
        LinearModel._preprocess_data(X[:4].tolist(), X[:4], fit_intercept=False),
        scaled.toarray(),
        rest,
    )


def tree_built_for_an_empty_forest():
    from sklearn.ensemble.forest import _parallel_build_trees

    forest, sapling = ensemble.RandomForestRegressor(), tree.DecisionTreeRegressor(random_state=0)
    forest.estimators_ = []
    size = {"n_samples_bootstrap": 62} if hasattr(forest, "max_samples") else {}
    built = _parallel_build_trees(sapling, forest, X.astype("float32"), REAL[:, None], None, 0, 1, **size)
    return built.tree_.value[0]


def private_helpers():
    from sklearn.cluster.k_means_ import _k_init
    from sklearn.ensemble.forest import _generate_sample_indices, _generate_unsampled_indices
    from sklearn.metrics.regression import _check_reg_targets
    from sklearn.pipeline import _transform_one

    return (
        _k_init(X, 3, (X**2).sum(axis=1), np.random.RandomState(0)),
        _generate_sample_indices(0, 9),
        _generate_unsampled_indices(0, 9),
        _check_reg_targets([1, 2], [3, 4], "raw_values"),
        _transform_one(preprocessing.Binarizer(), X[:1], None, 2),
    )


def delegated_methods():
    from sklearn.utils.metaestimators import if_delegate_has_method

    class Wrapper:
        def __init__(self, inner):
            self.inner = inner

        @if_delegate_has_method(delegate="inner")
        def predict_proba(self, X):
            return self.inner.predict_proba(X)

    return [
        hasattr(Wrapper(model), "predict_proba") for model in (svm.LinearSVC(), tree.ExtraTreeClassifier())
    ]
