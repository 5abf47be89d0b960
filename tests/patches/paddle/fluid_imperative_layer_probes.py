"""The expressions of the static layers' probes, in imperative mode."""

import importlib.util
import os

import numpy as np
import paddle.fluid as fluid

L = fluid.layers
_spec = importlib.util.spec_from_file_location(
    "layer_probes", os.path.join(os.path.dirname(__file__), "fluid_layer_probes.py")
)
_layers = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(_layers)


class _Inputs(dict):
    def __missing__(self, name):
        if name not in _layers._INPUTS:
            return getattr(L, name) if hasattr(L, name) else {}[name]
        value, lengths = _layers._INPUTS[name]
        assert not lengths, "imperative mode had no sequences"
        value = _layers._numbers(value, sum(map(ord, name))) if isinstance(value, tuple) else value
        self[name] = fluid.dygraph.to_variable(value.copy())
        self[name].stop_gradient = value.dtype != "float32"
        return self[name]


def _measure(expression):
    assert not any(word in expression for word in _RANDOM), "its numbers are random"
    with fluid.dygraph.guard():
        inputs = _Inputs()
        results = _layers._flat(eval(expression.lstrip("!"), vars(_layers), inputs))
        values = [np.array(one.numpy()) for one in results]
        if expression[0] != "!":
            terms = [one for one, value in zip(results, values) if value.dtype == "float32"]
            L.sums([L.reduce_sum(L.sin(one * 1.7 + 0.3)) for one in terms]).backward()
        return [
            [[one.dtype.name, one] for one in values],
            {key: one.gradient() for key, one in inputs.items()},
        ]


_RANDOM = "dropout( prelu( create_parameter( conv spectral_norm( ctc_".split()
_layers._measure = _measure


def layers():
    groups = _layers.activations, _layers.arithmetic, _layers.shapes_and_indices, _layers.images
    return {expression: result for group in groups for expression, result in group().items()}
