"""What today's code must see with the default patches on."""

import inspect
import pickle
import warnings

import numpy as np
from sklearn import cluster, ensemble, linear_model, metrics, model_selection, svm, tree
from sklearn.base import clone
from sklearn.pipeline import make_pipeline

X = np.random.RandomState(0).randn(62, 3) * [1, 2, 4]
TWO = (X[:, 0] + np.sin(X[:, 1] * 3) > 0.3).astype(int)
THREE = TWO + (X[:, 2] > 2)
REAL = X @ [1.0, -0.5, 0.1] + np.cos(X[:, 2])


def _models():
    return (
        svm.SVC(),
        linear_model.LogisticRegression(),
        ensemble.RandomForestClassifier(random_state=0, n_estimators=3),
        linear_model.SGDClassifier(random_state=0),
        ensemble.AdaBoostClassifier(n_estimators=3, random_state=0),
    )


def parameters_and_state():
    return [
        [repr(model), clone(model).get_params(), sorted(vars(clone(model).fit(X, THREE)))]
        for model in _models()
    ]


def results():
    return [model_selection.cross_val_score(model, X, THREE) for model in _models()]


def signatures():
    functions = svm.SVC.__init__, model_selection.KFold.__init__, metrics.f1_score, linear_model.Ridge.fit
    described = [[str(inspect.signature(function)), function.__doc__] for function in functions]
    return described, inspect.getfullargspec(svm.SVC.__init__).kwonlyargs


def pickles_do_not_name_shims():
    search = model_selection.GridSearchCV(svm.SVC(), {"C": [1]}, scoring="f1", cv=2).fit(X, TWO)
    saved = pickle.dumps([search, metrics.get_scorer("roc_auc"), metrics.log_loss, *_models()])
    return b"shims" in saved, pickle.loads(saved)[0].score(X, TWO)


def routed_metadata():
    return repr(linear_model.Lasso().get_metadata_routing()), repr(cluster.KMeans().get_metadata_routing())


def real_mistakes():
    errors = []
    for call in (
        lambda: svm.SVC(absent=1),
        lambda: svm.SVC().set_params(penalty=1),
        lambda: svm.SVC(kernel="odd").fit(X, TWO),
        lambda: svm.SVC().predict(X),
        lambda: svm.SVC().absent,
        lambda: tree.DecisionTreeRegressor(criterion="odd").fit(X, TWO),
    ):
        try:
            call()
        except Exception as error:
            errors.append([type(error).__name__, str(error)[:40]])
    return errors


def warnings_and_their_lines():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        metrics.precision_score([1, 1], [0, 0])
        linear_model.LogisticRegression(max_iter=1).fit(X, TWO)
    assert len(caught) == 2
    return [[warning.category.__name__, warning.filename, warning.lineno] for warning in caught]


def impossible_pairs_in_a_grid_still_fail():
    model = linear_model.LogisticRegression(random_state=0)
    lasso = {"penalty": ["l1"]} if hasattr(model, "penalty") else {"l1_ratio": [1]}
    grid = {"solver": ["lbfgs", "liblinear"], **lasso}
    search = model_selection.GridSearchCV(model, grid, cv=2, error_score=np.nan)
    return search.fit(X, TWO).cv_results_["mean_test_score"]


def old_values_in_a_grid_still_fail():
    model = tree.DecisionTreeRegressor(random_state=0)
    grid = {"max_features": ["auto", 1], "criterion": ["mse", "squared_error"]}
    search = model_selection.GridSearchCV(model, grid, cv=2).fit(X, REAL)
    swapping = model_selection.GridSearchCV(
        make_pipeline(model),
        {"decisiontreeregressor": [clone(model).set_params(criterion="mse"), model]},
        cv=2,
    )
    return [each.cv_results_["mean_test_score"] for each in (search, swapping.fit(X, REAL))]


def code_that_tries_the_old_way_first():
    try:
        error = metrics.mean_squared_error(X[:, :2], X[:, 1:], squared=False)
    except TypeError:
        error = metrics.mean_squared_error(X[:, :2], X[:, 1:]) ** 0.5
    try:
        model = linear_model.Ridge().set_params(normalize=True)
    except ValueError:
        model = linear_model.Ridge()
    return error, model.fit(X, REAL).coef_


def distances_in_parallel():
    """scikit-learn compares this function by identity, to put exact zeros on the diagonal."""
    return metrics.pairwise_distances(X * 1e3, n_jobs=2).diagonal()
