"""`tf.contrib.opt.ScipyOptimizerInterface`: SciPy minimizes a loss over all variables, laid out as one vector."""

from typing import Any, Dict

import numpy as np
import tensorflow.compat.v1 as tf


class ScipyOptimizerInterface:
    def __init__(
        self,
        loss: Any,
        var_list: Any = None,
        equalities: Any = None,
        inequalities: Any = None,
        var_to_bounds: Any = None,
        **optimizer_kwargs: Any,
    ) -> None:
        self._vars = tf.trainable_variables() if var_list is None else list(var_list)
        self._shapes = [variable.shape.as_list() for variable in self._vars]
        self._loss, self._gradients = loss, self._gradients_of(loss)
        kinds = (("eq", equalities), ("ineq", inequalities))
        self._constraints = [
            (kind, each, self._gradients_of(each)) for kind, group in kinds for each in group or ()
        ]
        self._bounds = None if var_to_bounds is None else self._flat_bounds(var_to_bounds)
        self.optimizer_kwargs = optimizer_kwargs

    def _gradients_of(self, value: Any) -> Any:
        pairs = zip(self._vars, tf.gradients(value, self._vars))
        return [
            tf.zeros_like(variable) if slope is None else tf.convert_to_tensor(slope)
            for variable, slope in pairs
        ]

    def _flat_bounds(self, by_variable: Any) -> Any:
        bounds = [by_variable.get(variable, (-np.inf, np.inf)) for variable in self._vars]
        sides = (_joined(map(np.broadcast_to, side, self._shapes)) for side in zip(*bounds))
        return list(zip(*sides))

    def _values(self, vector: Any) -> Dict[Any, Any]:
        ends = np.cumsum([int(np.prod(shape)) for shape in self._shapes])
        return dict(zip(self._vars, map(np.reshape, np.split(vector, ends[:-1]), self._shapes)))

    def minimize(
        self,
        session: Any = None,
        feed_dict: Any = None,
        fetches: Any = None,
        step_callback: Any = None,
        loss_callback: Any = None,
        **run_kwargs: Any,
    ) -> None:
        """Trial values are fed, so the variables change only at the end."""
        from scipy import optimize

        session = session or tf.get_default_session()

        def at(vector: Any, wanted: Any) -> Any:
            feed = {**self._values(vector), **(feed_dict or {})}
            return session.run([wanted, list(fetches or ())], feed, **run_kwargs)

        def loss_and_gradient(vector: Any) -> Any:
            (loss, gradients), fetched = at(vector, (self._loss, self._gradients))
            if loss_callback:
                loss_callback(*fetched)
            return np.asarray(loss).item(), _joined(gradients)

        def flat(wanted: Any) -> Any:
            return lambda vector: _joined(at(vector, wanted)[0])

        result = optimize.minimize(
            loss_and_gradient,
            _joined(session.run(self._vars)),
            jac=True,
            bounds=self._bounds,
            constraints=[
                {"type": kind, "fun": flat([value]), "jac": flat(slopes)}
                for kind, value, slopes in self._constraints
            ],
            callback=step_callback,
            **{"method": "L-BFGS-B", **self.optimizer_kwargs},
        )
        tf.logging.info("SciPy ended at a loss of %f: %s", result.fun, result.message)
        for variable, value in self._values(result.x).items():
            variable.load(value, session)


def _joined(arrays: Any) -> Any:
    return np.concatenate([np.ravel(array) for array in arrays]).astype(np.float64)
