"""Names and calls that scikit-learn 0.20 took and today's refuses."""

import pickle

import numpy as np
from sklearn import decomposition, ensemble, linear_model, metrics, model_selection, preprocessing, svm, tree
from sklearn.base import clone

X = np.random.RandomState(0).randn(62, 3) * [1, 2, 4]
TWO = (X[:, 0] + np.sin(X[:, 1] * 3) > 0.3).astype(int)
THREE = TWO + (X[:, 2] > 2)
REAL = X @ [1.0, -0.5, 0.1] + np.cos(X[:, 2])


def module_paths():
    from sklearn.externals import joblib, six
    from sklearn.externals.six.moves import range
    from sklearn.metrics.scorer import SCORERS
    from sklearn.tree.tree import DecisionTreeClassifier
    from sklearn.utils.testing import assert_greater

    assert_greater(2, 1)
    return (
        list(range(2)),
        six.PY3,
        joblib.cpu_count() > 0,
        "f1" in SCORERS,
        DecisionTreeClassifier is tree.DecisionTreeClassifier,
    )


def memory():
    from sklearn.externals.joblib import Memory

    memory = Memory(cachedir="cache", verbose=0)
    return memory.location, memory.cachedir, memory.cache(abs)(-1), Memory(cachedir=None).cachedir


def helpers():
    from sklearn.utils import safe_indexing
    from sklearn.utils.graph_shortest_path import graph_shortest_path
    from sklearn.utils.linear_assignment_ import linear_assignment

    return (
        linear_assignment(X[:4]),
        safe_indexing(X, [1]),
        graph_shortest_path(np.diag([1.0, 0.0], 1)),
        metrics.jaccard_similarity_score(TWO, THREE),
        metrics.jaccard_similarity_score(X > 0, X > 1),
        metrics.auc(X[:, 0], X[:, 1], reorder=True),
        metrics.log_loss(THREE, np.abs(X) / 20, eps=0.01),
    )


def imputer():
    holes = np.where(np.eye(3), np.nan, X[:3])
    return [preprocessing.Imputer(axis=axis).fit_transform(holes) for axis in (0, 1)]


def passive_aggressive():
    return [
        clone(model(C=0.1, max_iter=3, tol=None, shuffle=False, **loss)).fit(X, TWO).coef_
        for model, loss in [
            (linear_model.PassiveAggressiveClassifier, {"loss": "squared_hinge"}),
            (linear_model.PassiveAggressiveRegressor, {}),
        ]
    ] + [linear_model.SGDRegressor(n_iter=2, shuffle=False).fit(X, REAL).coef_]


def by_position():
    from sklearn.utils.class_weight import compute_class_weight

    folds = model_selection.KFold(4, True, 1)
    return (
        next(folds.split(X))[1],
        svm.SVC(2.0, "rbf", 3, 0.1).fit(X, TWO).score(X, TWO),
        metrics.f1_score(TWO, THREE, None, 1, "macro"),
        compute_class_weight("balanced", [0, 1], TWO),
        linear_model.Ridge(1.0, True, True).fit(X, REAL).coef_,
    )


def logistic_penalties():
    models = [
        linear_model.LogisticRegression(tol=1e-9, max_iter=5000, **options)
        for options in (
            {"penalty": "l1", "C": 0.3, "solver": "liblinear", "multi_class": "ovr"},
            {"solver": "liblinear", "multi_class": "ovr", "class_weight": {0: 2, 1: 1}},
            {"solver": "lbfgs", "multi_class": "ovr", "class_weight": "balanced", "n_jobs": 1},
            {"solver": "newton-cg", "multi_class": "multinomial", "penalty": "l2"},
        )
    ]
    return [clone(model).fit(X, y).predict_proba(X[:2]).round(3) for model in models for y in (TWO, THREE)]


def penalty_in_a_search():
    search = model_selection.GridSearchCV(
        linear_model.LogisticRegression(solver="liblinear", multi_class="ovr"),
        {"penalty": ["l1", "l2"], "C": [0.05]},
        cv=model_selection.KFold(4),
        iid=True,
        n_jobs=2,
    )
    return pickle.loads(pickle.dumps(search.fit(X, THREE))).cv_results_[
        "mean_test_score"
    ], search.best_params_


def normalize():
    return [
        clone(model).fit(X, REAL).predict(X[:2])
        for model in (
            linear_model.Lasso(0.05, normalize=True, tol=1e-9),
            linear_model.RidgeCV(normalize=True),
            linear_model.LinearRegression(normalize=False),
            linear_model.LassoLars(0.02, normalize=True),
        )
    ]


def real_boosting():
    model = ensemble.AdaBoostClassifier(
        base_estimator=tree.DecisionTreeClassifier(), algorithm="SAMME.R", n_estimators=6, random_state=0
    )
    model = clone(model.set_params(base_estimator__max_depth=1))
    return [
        [model.fit(X, y).predict_proba(X[:3]), model.decision_function(X[:3]), model.predict(X)]
        for y in (TWO, THREE)
    ]


def option_values():
    return [
        model.fit(X, TWO).predict(X[:9])
        for model in (
            tree.DecisionTreeRegressor(
                criterion="mse", max_features="auto", max_depth=1, presort=False, min_impurity_split=None
            ),
            ensemble.GradientBoostingClassifier(loss="deviance", n_estimators=3, max_depth=1),
            linear_model.SGDClassifier(loss="log", penalty="none", max_iter=3, tol=None, shuffle=False),
            linear_model.LinearRegression(fit_intercept=0),
        )
    ]


def one_hot():
    codes = np.column_stack([REAL, THREE])
    return (
        preprocessing.OneHotEncoder(categorical_features=[1]).fit_transform(codes).toarray()[:4],
        preprocessing.OneHotEncoder(n_values=4, sparse=False).fit_transform(codes[:4, 1:]),
        preprocessing.OneHotEncoder().fit([["a"], ["b"]]).get_feature_names(),
    )


def nmf_alpha():
    model = decomposition.NMF(
        2, init="nndsvd", alpha=0.5, l1_ratio=0.5, tol=1e-9, max_iter=2000, random_state=0
    )
    return model.fit(np.abs(X)).components_.round(2)


def attributes():
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.naive_bayes import GaussianNB, MultinomialNB

    return (
        CountVectorizer(stop_words={"an"}, min_df=0).fit(["an old text"]).get_feature_names(),
        GaussianNB().fit(X, TWO).sigma_,
        MultinomialNB().fit(np.abs(X), TWO).coef_,
        tree.DecisionTreeClassifier().fit(X, TWO).n_features_,
        svm.SVC()._estimator_type,
    )


def scorers():
    scorer = metrics.make_scorer(metrics.roc_auc_score, needs_threshold=True)
    return model_selection.cross_val_score(
        linear_model.RidgeClassifier(),
        X,
        TWO,
        scoring=scorer,
        cv=model_selection.KFold(2),
        fit_params={"sample_weight": TWO + 1},
    )


def old_value_that_no_candidate_changes():
    """Every candidate would fail, so the search is no feature check."""
    model = tree.DecisionTreeRegressor(criterion="mse", random_state=0)
    search = model_selection.GridSearchCV(model, {"max_depth": [1, 2]}, cv=model_selection.KFold(2))
    return search.fit(X, REAL).cv_results_["mean_test_score"]
