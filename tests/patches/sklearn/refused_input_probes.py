"""Input that scikit-learn 0.20 took, and that today's refuses on purpose. It takes a period."""

import numpy as np
from sklearn import decomposition, linear_model, model_selection, preprocessing, tree
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.pipeline import make_pipeline

X = np.random.RandomState(0).randn(62, 3) * [1, 2, 4]
TWO = (X[:, 0] + np.sin(X[:, 1] * 3) > 0.3).astype(int)
THREE = TWO + (X[:, 2] > 2)
REAL = X @ [1.0, -0.5, 0.1] + np.cos(X[:, 2])


def collinear_features():
    from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis

    return QuadraticDiscriminantAnalysis().fit(X * [1, 1, 1e-3], TWO).predict(X[:9] * [1, 1, 1e-3])


def stateless_last_step():
    class Doubler(BaseEstimator, TransformerMixin):
        def fit(self, X, y=None):
            return self

        def transform(self, X):
            return 2 * X

    return make_pipeline(preprocessing.StandardScaler(), Doubler()).fit(X).transform(X[:1])


def matrix():
    return decomposition.PCA(1).fit(np.matrix(X)).explained_variance_


def swapped_columns_of_mixed_names():
    import pandas as pd

    frame = pd.DataFrame(X, columns=["a", 1, 2])
    return preprocessing.StandardScaler().fit(frame).transform(frame[[2, 1, "a"]])[:2]


def unfitted_pipeline():
    class Threshold(BaseEstimator):
        level = 0

        def fit(self, X, y):
            self.level = X.mean()
            return self

        def predict(self, X):
            return X[:, 0] > self.level

    return make_pipeline(Threshold()).predict(X[:9])


def seed_without_shuffle():
    return [test for _, test in model_selection.KFold(4, random_state=3).split(X)]


def liblinear_on_three_classes():
    model = linear_model.LogisticRegression(solver="liblinear", class_weight={0: 2, 1: 1}, tol=1e-9)
    return model.fit(X, THREE).predict_proba(X[:2]).round(3)


def none_for_a_boolean():
    return linear_model.LinearRegression(fit_intercept=None).fit(X, REAL).coef_


def float_for_a_count():
    return tree.DecisionTreeRegressor(max_depth=2.0).fit(X, REAL).predict(X[:4])
