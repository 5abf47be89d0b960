"""A model that was pickled under shims 0.1 names its restored classes by their modules of then."""

import pytest

CLASSES = {
    "today-torch": "sklearn._estimators:Imputer sklearn._estimators:PassiveAggressiveClassifier "
    "sklearn._pickled_losses:BinomialDeviance sklearn._scorers:_ProbaScorer sklearn._cross_validation:KFold "
    "torchvision._models:ConvBNReLU",
    "today-tf": "keras._scikit_learn:KerasClassifier keras._graph_optimizers:Adam keras._eager_optimizers:SGD",
}


@pytest.mark.stack(*CLASSES)
def test_their_classes_are_found(stack):
    script = """
        import json, pickle, sys
        shims.as_of("2019")
        pickles = [("cshims.patches.%s\\n%s\\n." % tuple(name.split(":"))).encode() for name in sys.argv[1:]]
        print(json.dumps([pickle.loads(each).__name__ for each in pickles]))
    """
    names = CLASSES[stack.name].split()
    assert stack.run(script, *names).value == [name.partition(":")[2] for name in names]
