"""Translates the arguments of Keras 1."""

from importlib import import_module
from typing import Any, Dict

import shims
from shims.patches.keras import source, standalone
from shims.tables import Edits, called_by_old_code

# Each group is a list of "old=new".
_KERNEL = """
    init=kernel_initializer W_regularizer=kernel_regularizer b_regularizer=bias_regularizer
    W_constraint=kernel_constraint b_constraint=bias_constraint bias=use_bias
"""
_LAYOUT = " border_mode=padding dim_ordering=data_format "
_CONVOLUTION = _KERNEL + _LAYOUT + "nb_filter=filters subsample=strides "
_RECURRENT = """
    output_dim=units inner_init=recurrent_initializer inner_activation=recurrent_activation
    U_regularizer=recurrent_regularizer dropout_W=dropout dropout_U=recurrent_dropout
    consume_less=implementation forget_bias_init=unit_forget_bias
"""
_LAYERS = {
    "Dense": _KERNEL + "output_dim=units",
    "Embedding": "init=embeddings_initializer W_regularizer=embeddings_regularizer "
    "W_constraint=embeddings_constraint dropout=",
    "Dropout GaussianDropout SpatialDropout1D": "p=rate",
    "SpatialDropout2D SpatialDropout3D": "p=rate dim_ordering=data_format",
    "GaussianNoise": "sigma=stddev",
    "PReLU": "init=alpha_initializer",
    "BatchNormalization": "beta_init=beta_initializer gamma_init=gamma_initializer mode=",
    "SimpleRNN GRU LSTM": _KERNEL + _RECURRENT,
    "Conv1D LocallyConnected1D": _CONVOLUTION + "filter_length=kernel_size subsample_length=strides",
    "Conv2D Conv3D SeparableConv2D LocallyConnected2D": _CONVOLUTION,
    "Conv2DTranspose": _CONVOLUTION + "output_shape=",
    "ConvLSTM2D": _CONVOLUTION + _RECURRENT,
    "MaxPooling1D AveragePooling1D": _LAYOUT + "pool_length=pool_size stride=strides",
    "UpSampling1D": "length=size",
    "MaxPooling2D AveragePooling2D MaxPooling3D AveragePooling3D GlobalMaxPooling2D GlobalAveragePooling2D "
    "GlobalMaxPooling3D GlobalAveragePooling3D UpSampling2D UpSampling3D ZeroPadding2D ZeroPadding3D "
    "Cropping2D Cropping3D": _LAYOUT,
    "InputLayer": "input_dtype=dtype",
}
_MODEL = "input=inputs output=outputs"
_TRAINING = """
    nb_epoch=epochs samples_per_epoch=steps_per_epoch val_samples=steps nb_val_samples=validation_steps
    nb_worker=workers pickle_safe=use_multiprocessing max_q_size=max_queue_size
"""
_VALUES: Dict[str, Dict[str, Any]] = {
    "dim_ordering": {"tf": "channels_last", "th": "channels_first", "default": None},
    "consume_less": {"cpu": 1, "mem": 1, "gpu": 2},
    "forget_bias_init": {"one": True, "zero": True},  # any value but "one" was ignored
}
_KERNEL_KEYWORDS = {2: ("nb_row", "nb_col"), 3: ("kernel_dim1", "kernel_dim2", "kernel_dim3")}
_SEQUENCE_LAYERS = ("SimpleRNN", "GRU", "LSTM", "Conv1D")


@shims.patch(
    "keras-1-arguments",
    **standalone.UNTIL_2_4,
    symptoms=[
        "Keyword argument not understood:",
        "Unrecognized keyword arguments passed to ... border_mode",
        "got an unexpected keyword argument 'nb_epoch'",
    ],
    apis=[
        "keras.models.Model(input=)",
        "keras.Model.fit(nb_epoch=)",
        "keras.layers.Dense(output_dim=)",
        "keras.layers.Dense(init=)",
        "keras.layers.Conv2D(border_mode=)",
        "keras.layers.Convolution2D(border_mode=)",
    ],
    cause="Until 2.3, Keras still took the arguments of Keras 1. `Conv2D(32, 3, 3)` was a 3 by 3 kernel, "
    "and is now a stride of 3.",
    change="Those arguments are translated again: `Model(input=, output=)`, `border_mode=`, `init=`, "
    "`W_regularizer=`, `nb_epoch=` and the rest.",
    limits=standalone.LIMITS,
)
def keras_1_arguments(keras: Any, edits: Edits) -> None:
    """The arguments of Keras 1, which Keras 2 took until 2.3."""
    source.when_loaded(edits, _install)


def _install(edits: Edits) -> None:
    functional, training, training_v1 = source.modules("engine.functional engine.training engine.training_v1")
    layers = import_module(f"{source.v1_api()}.layers")
    for names, pairs in _LAYERS.items():
        for name in names.split():
            edits.wrap(getattr(layers, name), "__init__", _translating(name, pairs, edits))
    for model in (training.Model, training_v1.Model):
        for method in ("fit", "fit_generator", "evaluate_generator", "predict_generator"):
            edits.wrap(model, method, _translating(method, _TRAINING, edits))
    for model in (training.Model, functional.Functional):
        edits.wrap(model, "__init__", _translating("Model", _MODEL, edits))

    def is_functional(original: Any, args: Any, kwargs: Any) -> Any:
        return original(args, {*kwargs, *(name + "s" for name in kwargs)})

    edits.wrap(training, "is_functional_model_init_params", is_functional)


def _translating(name: str, pairs: str, edits: Edits) -> Any:
    renames = dict(pair.split("=") for pair in pairs.split())
    kernel_rank = int(name.replace("Transpose", "")[-2]) if "nb_filter" in renames else 0

    def call(original: Any, self: Any, *args: Any, **kwargs: Any) -> Any:
        if standalone.in_use():
            given = len(args), set(kwargs)
            if kernel_rank > 1 and called_by_old_code():
                args = _join_kernel_size(kernel_rank, args, kwargs)
            _convert(name, args, kwargs)
            for old in [old for old in kwargs if old in renames]:
                _rename(name, kwargs, old, renames[old])
            if given != (len(args), set(kwargs)):
                edits.fired(f"{name} with the arguments of Keras 1")
        return original(self, *args, **kwargs)

    return call


def _rename(name: str, kwargs: Dict[str, Any], old: str, new: str) -> None:
    value = kwargs.pop(old)
    if new in kwargs:
        raise TypeError(f"{name} got both {old} and its new name, {new}")
    if new:
        kwargs[new] = _VALUES[old].get(value, value) if old in _VALUES else value


def _convert(name: str, args: Any, kwargs: Dict[str, Any]) -> None:
    """The arguments that take more than a new name."""
    if name in _SEQUENCE_LAYERS and "input_dim" in kwargs:
        kwargs["input_shape"] = kwargs.pop("input_length", None), kwargs.pop("input_dim")
    if name == "SeparableConv2D" and "init" in kwargs:
        kwargs["depthwise_initializer"] = kwargs["pointwise_initializer"] = kwargs.pop("init")
    if name == "BatchNormalization" and kwargs.get("mode"):
        raise TypeError("BatchNormalization has had no mode but 0 since Keras 2.0")
    if "samples_per_epoch" in kwargs:
        generator = args[0] if args else kwargs.get("generator")
        kwargs["samples_per_epoch"] //= getattr(generator, "batch_size", 1)


def _join_kernel_size(rank: int, args: Any, kwargs: Dict[str, Any]) -> Any:
    """The kernel's sizes were separate arguments after the number of filters."""
    sizes = [*args[1:], *(kwargs[key] for key in _KERNEL_KEYWORDS[rank] if key in kwargs)]
    if len(sizes) != rank or not all(isinstance(size, int) for size in sizes):
        return args
    for key in _KERNEL_KEYWORDS[rank]:
        kwargs.pop(key, None)
    kwargs["kernel_size"] = tuple(sizes)
    return args[:1]
