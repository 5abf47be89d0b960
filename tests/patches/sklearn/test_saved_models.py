"""A model that was fitted under a period predicts the same without shims, or refuses to load."""

import pytest

from tests.harness.probes import same

ANSWERS = """
    import json, pickle, warnings
    import numpy as np

    warnings.simplefilter("ignore")
    X = np.random.RandomState(0).randint(1, 9, (60, 3)).astype(float)

    def answers(model):
        names = "predict predict_proba decision_function score_samples transform".split()
        results = [getattr(model, name)(X[:9]) for name in names if hasattr(model, name)]
        return [(each.toarray() if hasattr(each, "toarray") else each).tolist() for each in results]
"""
SAVE = """
    import copy
    from sklearn import cross_decomposition, decomposition, discriminant_analysis, ensemble, gaussian_process
    from sklearn import linear_model, multiclass, pipeline, preprocessing, svm

    three = np.arange(60) % 3
    two = three % 2
    models = {
        "boosting": (ensemble.AdaBoostClassifier(n_estimators=3), two),
        "logistic": (linear_model.LogisticRegression(), three),
        "logistic with folds": (linear_model.LogisticRegressionCV(Cs=2), three),
        "multinomial": (linear_model.LogisticRegression(multi_class="multinomial", solver="lbfgs"), two),
        "in a pipeline": (pipeline.make_pipeline(linear_model.LogisticRegression()), three),
        "isolation": (ensemble.IsolationForest(n_estimators=3), None),
        "encoder": (preprocessing.OneHotEncoder(categorical_features=[1]), None),
        "nmf": (decomposition.NMF(2, alpha=1.0), None),
        "discriminant": (discriminant_analysis.LinearDiscriminantAnalysis(), three),
        "svm": (svm.SVC(), three),
        "nu svm": (svm.NuSVC(), three),
        "pairs": (multiclass.OneVsOneClassifier(linear_model.RidgeClassifier()), three),
        "plain logistic": (linear_model.LogisticRegression(), two),
        "plain svm": (svm.SVC(), two),
        "plain discriminant": (discriminant_analysis.LinearDiscriminantAnalysis(), two),
        "plain ridge": (linear_model.Ridge(normalize=True), three),
        "plain projection": (cross_decomposition.PLSRegression(), three),
        "plain process": (gaussian_process.GaussianProcessRegressor(alpha=0.1, normalize_y=True), three),
        "plain forest": (ensemble.RandomForestClassifier(class_weight="balanced"), two),
    }
    models = {name: model.fit(X, y) for name, (model, y) in models.items()}
    with open("models.pkl", "wb") as file:
        pickle.dump({name: pickle.dumps(copy.deepcopy(model)) for name, model in models.items()}, file)
    print(json.dumps({name: answers(model) for name, model in models.items()}))
"""
LOAD = """
    def load(data):
        try:
            model = pickle.loads(data)
        except Exception as error:
            return str(error)
        return answers(model)

    with open("models.pkl", "rb") as file:
        print(json.dumps({name: load(data) for name, data in pickle.load(file).items()}))
"""


@pytest.mark.stack("today-science")
def test_a_saved_model_predicts_the_same_or_refuses_to_load(stack):
    period = {"SHIMS_AS_OF": "scikit-learn==0.20.4"}
    saved = stack.run(ANSWERS + SAVE, env=period).value
    assert same(stack.run(ANSWERS + LOAD, env=period).value, saved)

    def refused(loaded):
        names = {name for name in saved if not same(loaded[name], saved[name])}
        assert all("would predict other values without it" in loaded[name] for name in names)
        return names

    without_shims = refused(stack.run(ANSWERS + LOAD, shims=False).value)
    assert without_shims == {name for name in saved if not name.startswith("plain")}
    without_period = refused(stack.run(ANSWERS + LOAD).value)
    assert without_period == {"isolation", "discriminant", "svm", "nu svm", "pairs"}
