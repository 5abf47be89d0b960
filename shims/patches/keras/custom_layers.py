"""Treats the program's own subclasses of `Layer` as the standalone Keras did."""

from typing import Any

from shims.patches.keras import source, standalone
from shims.support.module_views import is_tensorflows
from shims.tables import Edits, called_by_old_code, is_old_module


def install(edits: Edits) -> None:
    initializers, base_layer, base_layer_v1 = source.modules(
        "initializers engine.base_layer engine.base_layer_v1"
    )

    def subclassed(cls: Any, **kwargs: Any) -> None:
        super(base_layer.Layer, cls).__init_subclass__(**kwargs)
        if standalone.in_use() and _is_old(cls) and not hasattr(cls, "_is_legacy_layer"):
            edits.fired(f"{cls.__name__} is a layer of the standalone Keras")
            _use_tuples(cls, edits)
            _own_the_weights(cls, edits)

    def add_weight(original: Any, layer: Any, *args: Any, **kwargs: Any) -> Any:
        if standalone.made(layer) and called_by_old_code():
            if args and isinstance(args[0], (tuple, list)):  # Keras 1 took the shape first
                kwargs.update(zip(("shape", "name"), args))
                args = ()
            if kwargs.get("initializer") is not None:
                kwargs["initializer"] = _taking_any_keyword(initializers.get(kwargs["initializer"]))
        return original(layer, *args, **kwargs)

    hook: Any = subclassed
    edits.set(base_layer.Layer, "__init_subclass__", classmethod(hook))
    for cls in (base_layer.Layer, base_layer_v1.Layer):
        edits.wrap(cls, "add_weight", add_weight)


def _is_old(definition: Any) -> bool:
    module = str(getattr(definition, "__module__", "builtins"))
    return is_old_module(module) and not is_tensorflows(module)


def _taking_any_keyword(initializer: Any) -> Any:
    """An initializer was called with the shape alone, and could return an array."""
    import tensorflow.compat.v1 as tf

    if not _is_old(initializer):
        return initializer
    return lambda shape, dtype, **_: tf.cast(initializer(tuple(map(int, shape))), dtype)


def _as_tuples(shapes: Any) -> Any:
    tf_utils = source.module("utils.tf_utils")
    try:
        return None if shapes is None else tf_utils.convert_shapes(shapes, to_tuples=True)
    except ValueError:  # the rank is unknown
        return shapes


def _use_tuples(cls: Any, edits: Edits) -> None:
    tf_utils = source.module("utils.tf_utils")

    def build(original: Any, layer: Any, *args: Any, **kwargs: Any) -> Any:
        return original(layer, *map(_as_tuples, args[:1]), *args[1:], **kwargs)

    def compute_output_shape(original: Any, layer: Any, input_shape: Any) -> Any:
        shapes = original(layer, _as_tuples(input_shape))
        if shapes is None or called_by_old_code():
            return shapes
        return tf_utils.convert_shapes(shapes, to_tuples=False)

    def call(original: Any, layer: Any, *args: Any, **kwargs: Any) -> Any:
        outputs = original(layer, *args, **kwargs)
        outermost = type(layer).call is cls.call
        if args and outermost and _is_old(layer.compute_output_shape):
            return with_declared_shapes(layer, args[0], outputs)
        return outputs

    for wrapper in (build, compute_output_shape, call):
        if callable(vars(cls).get(wrapper.__name__)):
            edits.wrap(cls, wrapper.__name__, wrapper)
    if "call" in vars(cls):
        cls.call.autograph_info__ = None  # Keras ran `call` as it was written, without AutoGraph


def with_declared_shapes(layer: Any, inputs: Any, outputs: Any) -> Any:
    """Fill in the sizes that TensorFlow cannot infer from what the layer declares. They are checked when run."""
    import tensorflow.compat.v1 as tf

    tf_utils = source.module("utils.tf_utils")
    tensors = tf.nest.flatten(outputs)
    if not any(map(_lacks_sizes, tensors)) or not all(map(tf.is_tensor, tf.nest.flatten(inputs))):
        return outputs
    shapes = layer.compute_output_shape(tf.nest.map_structure(lambda tensor: tensor.shape, inputs))
    shapes = tf.nest.flatten(tf_utils.convert_shapes(shapes, to_tuples=False))
    if len(shapes) != len(tensors):
        return outputs
    for index, (tensor, shape) in enumerate(zip(tensors, shapes)):
        if _lacks_sizes(tensor) and shape is not None and shape.rank:
            shape = tf.TensorShape([None]).concatenate(shape[1:])
            if tensor.shape.is_compatible_with(shape) and not tensor.shape.is_subtype_of(shape):
                tensors[index] = tf.ensure_shape(tensor, shape)
    return tf.nest.pack_sequence_as(outputs, tensors)


def _lacks_sizes(tensor: Any) -> bool:
    import tensorflow.compat.v1 as tf

    return (
        isinstance(tensor, tf.Tensor) and tensor.shape.rank != 0 and not tensor.shape[1:].is_fully_defined()
    )


def _own_the_weights(cls: Any, edits: Edits) -> None:
    """A layer could assign its lists of weights. Until 2.2 they were all that it had: no attribute counted."""
    base_layer, base_layer_v1 = source.modules("engine.base_layer engine.base_layer_v1")
    original = next(base for base in cls.__mro__ if base.__module__.startswith(f"{source.package()}."))
    untracked = standalone.before_2_3 and original in (base_layer.Layer, base_layer_v1.Layer)
    inherited = {name for base in cls.__mro__ if _is_old(base) for name in vars(base)}
    for name in {"trainable_weights", "non_trainable_weights"} - inherited:
        edits.set(cls, name, _weights(cls, name, untracked))
    if untracked and "__setattr__" not in inherited:
        edits.set(cls, "__setattr__", object.__setattr__)
        edits.set(cls, "__delattr__", object.__delattr__)


def _weights(cls: Any, name: str, untracked: bool) -> property:
    def get(layer: Any) -> Any:
        if untracked and layer.trainable:
            return getattr(layer, "_" + name)  # the list itself, which old code appends to
        return getattr(super(cls, layer), name)

    return property(get, lambda layer, weights: object.__setattr__(layer, "_" + name, list(weights)))
