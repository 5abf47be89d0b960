import pytest

from tests.harness import Stack

SCRIPT = """
    import json
    from sklearn.datasets import load_iris
    from sklearn.linear_model import LogisticRegression
    X, y = load_iris(return_X_y=True)
    print(json.dumps(LogisticRegression(solver="liblinear", tol=1e-9).fit(X, y).predict_proba(X[:1])[0].tolist()))
"""


@pytest.mark.stack("today-science")
def test_three_classes_under_the_last_release_that_took_them(stack):
    stack.run(SCRIPT).failed("does not support multiclass", "sklearn-liblinear is made for this error")
    old = Stack("y2021", stack.folder).run(SCRIPT, shims=False).value
    assert stack.run(SCRIPT, env={"SHIMS_AS_OF": "scikit-learn==1.7"}).value == pytest.approx(old, abs=1e-5)
    result = stack.run(SCRIPT, env={"SHIMS_ENABLE": "sklearn-liblinear"})
    assert result.value == pytest.approx(old, abs=1e-5) and result.fired("sklearn-liblinear")
