"""The standalone Keras's optimizers in graph mode. tf-keras still holds their update rules."""

from typing import Any

import numpy as np
import tensorflow.compat.v1 as tf

from shims.patches.keras import source, standalone

backend = source.module("backend")
optimizer_v1: Any = source.module("optimizers.optimizer_v1")


def clip_norm(gradient: Any, limit: float, norm: Any) -> Any:
    return tf.scalar_mul(limit / tf.maximum(norm, limit), gradient) if limit > 0 else gradient


class Optimizer(optimizer_v1.Optimizer):
    _saved_weights: Any = None

    def get_gradients(self, loss: Any, params: Any) -> Any:
        if not standalone.in_use():  # `tf.keras` clipped each gradient by itself
            return super().get_gradients(loss, params)
        gradients = backend.gradients(loss, params)
        for gradient, param in zip(gradients, params):
            if gradient is None:
                raise ValueError(
                    f"An operation has `None` for gradient: the loss does not reach {param.name}."
                )
        # Dense, so that an embedding row that is looked up twice counts with its summed gradient.
        if getattr(self, "clipnorm", 0) > 0:
            gradients = tf.clip_by_global_norm(list(map(tf.convert_to_tensor, gradients)), self.clipnorm)[0]
        if getattr(self, "clipvalue", 0) > 0:
            limit = self.clipvalue
            gradients = [tf.clip_by_value(tf.convert_to_tensor(each), -limit, limit) for each in gradients]
        return gradients

    @property
    def lr(self) -> Any:
        """Keras 2.3 renamed it, and subclasses set either name."""
        return self.learning_rate

    @lr.setter
    def lr(self, value: Any) -> None:
        self.learning_rate = value

    def _create_all_weights(self, params: Any) -> None:
        """`get_updates` makes them."""

    def set_weights(self, weights: Any) -> None:
        if self.updates:
            super().set_weights(weights)
        else:  # a model is being loaded, and `get_updates` has yet to make the variables
            self._saved_weights = list(map(np.asarray, weights))  # while their file is open

    def get_weights(self) -> Any:
        return super().get_weights() if self._saved_weights is None else self._saved_weights

    def take_saved_weights(self) -> None:
        weights, self._saved_weights = self._saved_weights, None
        if weights is None:
            return
        if len(weights) == len(self.weights) + 1 and weights[0].ndim == 0:  # Keras 2.3 saved the step too
            backend.set_value(self.iterations, weights[0])
            weights = weights[1:]
        try:
            super().set_weights(weights)
        except ValueError as error:
            tf.logging.warning("The saved optimizer state does not fit, so it starts afresh: %s", error)


class _BuiltIn:
    lr: Any
    decay: Any
    iterations: Any
    initial_decay: float

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        if "learning_rate" in kwargs:
            kwargs.setdefault("lr", kwargs.pop("learning_rate"))
        super().__init__(*args, **kwargs)

    def get_updates(self, loss: Any, params: Any) -> Any:
        original: Any = super()
        rate, initial_decay = self.lr, getattr(self, "initial_decay", 0)
        if not initial_decay:
            return original.get_updates(loss, params)
        # The original rule reads the step for the decay in a race with the increment.
        decayed = rate / (1 + self.decay * tf.cast(self.iterations, self.decay.dtype))
        self.lr, self.initial_decay = decayed, 0
        try:
            with tf.control_dependencies([decayed]):
                return original.get_updates(loss, params)
        finally:
            self.lr, self.initial_decay = rate, initial_decay


class SGD(_BuiltIn, optimizer_v1.SGD, Optimizer):
    pass


class RMSprop(_BuiltIn, optimizer_v1.RMSprop, Optimizer):
    pass


class Adagrad(_BuiltIn, optimizer_v1.Adagrad, Optimizer):
    pass


class Adadelta(_BuiltIn, optimizer_v1.Adadelta, Optimizer):
    pass


class Adam(_BuiltIn, optimizer_v1.Adam, Optimizer):
    pass


class Adamax(_BuiltIn, optimizer_v1.Adamax, Optimizer):
    pass


class Nadam(_BuiltIn, optimizer_v1.Nadam, Optimizer):
    pass
