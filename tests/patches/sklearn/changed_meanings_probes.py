"""Calls that gave other results in scikit-learn 0.20."""

import numpy as np
from sklearn import (
    cluster,
    decomposition,
    ensemble,
    linear_model,
    metrics,
    model_selection,
    preprocessing,
    svm,
)
from sklearn.base import BaseEstimator, ClassifierMixin, clone

X = np.random.RandomState(0).randn(62, 3) * [1, 2, 4]
TWO = (X[:, 0] + np.sin(X[:, 1] * 3) > 0.3).astype(int)
THREE = TWO + (X[:, 2] > 2)
REAL = X @ [1.0, -0.5, 0.1] + np.cos(X[:, 2])


def svm_gamma():
    return (
        svm.SVC().fit(X, TWO).decision_function(X[:3]).round(2),
        svm.SVC(gamma="scale").gamma,
        svm.SVC(1.0, "rbf", 3, 0.5).gamma,
    )


def forests():
    return [
        ensemble.RandomForestClassifier(random_state=0, max_depth=1, class_weight=weights)
        .fit(X, THREE)
        .predict_proba(X[:3])
        for weights in (None, "balanced")
    ]


def folds():
    return model_selection.cross_val_score(linear_model.RidgeClassifier(), X, THREE), [
        test for _, test in model_selection.StratifiedKFold(shuffle=True, random_state=1).split(X, THREE)
    ]


def search():
    results = (
        model_selection.GridSearchCV(linear_model.RidgeClassifier(), {"alpha": [1, 90]})
        .fit(X, THREE)
        .cv_results_
    )
    return results["mean_test_score"], results["std_test_score"], results["mean_train_score"]


def logistic():
    return [
        clone(model).fit(X, THREE).predict_proba(X[:2]).round(2)
        for model in (
            linear_model.LogisticRegression(),
            linear_model.LogisticRegression(solver="lbfgs"),
            linear_model.LogisticRegressionCV(Cs=3),
        )
    ]


def sgd_epochs():
    return linear_model.SGDClassifier(shuffle=False).fit(X, TWO).coef_


def kmeans():
    return [
        cluster.KMeans(4, random_state=seed, init=init).fit(X).labels_
        for seed in (0, 1)
        for init in ("k-means++", "random")
    ]


def component_signs():
    return [
        model.fit(X).components_
        for model in (decomposition.PCA(), decomposition.TruncatedSVD(2, random_state=0))
    ]


def curves():
    return (
        metrics.roc_curve(TWO, X[:, 0])[2],
        metrics.precision_recall_curve(TWO, X[:, 0]),
        metrics.average_precision_score(TWO, X[:, 0]),
    )


def scores():
    return (
        metrics.normalized_mutual_info_score(TWO, THREE),
        metrics.adjusted_mutual_info_score(TWO, THREE),
        metrics.log_loss([0, 1], [1.0, 1.0]),
        linear_model.LinearRegression().fit(X[:, :1], X).score(X[:, :1], X),
    )


def boosting():
    return ensemble.AdaBoostClassifier(n_estimators=5, random_state=0).fit(X, THREE).predict_proba(X[:2])


def lars():
    return linear_model.LassoLars(0.02).fit(X, REAL).coef_


def outliers():
    from sklearn.neighbors import LocalOutlierFactor

    return LocalOutlierFactor().fit_predict(X)


def dummy():
    from sklearn.dummy import DummyClassifier

    return DummyClassifier(random_state=0).fit(X, TWO).predict(X)


def mixin_after_the_base_class():
    class Majority(BaseEstimator, ClassifierMixin):
        def fit(self, X, y):
            self.classes_, self.label_ = np.unique(y), np.bincount(y).argmax()
            return self

        def predict(self, X):
            return np.full(len(X), self.label_)

    return model_selection.cross_val_score(Majority(), X[:60], np.arange(60) // 40, cv=2, scoring="accuracy")


def isolation_forest():
    forest = ensemble.IsolationForest(n_estimators=5, max_samples=20, random_state=0).fit(X)
    return forest.decision_function(X[:4]), forest.predict(X)


def bagging():
    return (
        ensemble.BaggingRegressor(linear_model.Ridge(), max_samples=0.5, random_state=0)
        .fit(X, REAL)
        .predict(X[:3])
    )


def pairwise_votes():
    return svm.SVC(gamma=0.1).fit(X, THREE).decision_function(X[:3])


def sgd_seeding():
    return [linear_model.SGDClassifier(random_state=0).fit(X, y).coef_ for y in (TWO, THREE)]


def discriminant_probabilities():
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

    return LinearDiscriminantAnalysis().fit(X, THREE).predict_proba(X[:3])


def validated_functions():
    return preprocessing.FunctionTransformer(lambda values: type(values).__name__).fit([[1]]).transform([[1]])


def process_scaling():
    from sklearn.gaussian_process import GaussianProcessRegressor

    return (
        GaussianProcessRegressor(normalize_y=True).fit(X[:9], 9 * REAL[:9]).predict(X[9:12], return_std=True)
    )


def sparse_penalty_with_no_solver():
    model = linear_model.LogisticRegression(penalty="l1", C=0.3, tol=1e-9, max_iter=5000)
    return [clone(model).fit(X, y).predict_proba(X[:2]).round(3) for y in (TWO, THREE)]


def handed_scorers():
    from sklearn.neighbors import KNeighborsClassifier

    scorers = "adjusted_mutual_info_score", metrics.make_scorer(metrics.normalized_mutual_info_score)
    return [
        model_selection.cross_val_score(KNeighborsClassifier(1), X, THREE, scoring=scoring)
        for scoring in (*scorers, "neg_log_loss")
    ], metrics.log_loss(y_true=[0, 1], y_pred=[1.0, 1.0])
