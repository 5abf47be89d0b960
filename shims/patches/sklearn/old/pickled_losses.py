"""The losses that a pickled model names. Boosting gets today's once it has loaded, and SGD at its next fit."""


class _Loss:
    def __init__(self, *settings: object) -> None:
        self.settings = settings


class BinomialDeviance(_Loss):
    pass


class ExponentialLoss(_Loss):
    pass


class HuberLossFunction(_Loss):
    pass


class LeastAbsoluteError(_Loss):
    pass


class LeastSquaresError(_Loss):
    pass


class MultinomialDeviance(_Loss):
    pass


class QuantileLossFunction(_Loss):
    pass


class DescentLoss(_Loss):
    pass
