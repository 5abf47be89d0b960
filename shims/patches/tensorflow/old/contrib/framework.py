"""Argument scopes and variables of `tf.contrib.framework`, for where tf-slim is not installed."""

import contextlib as _contextlib
import functools as _functools
from typing import Any, Dict, List

import tensorflow.compat.v1 as tf

_scopes: List[Dict[Any, Dict[str, Any]]] = [{}]


def current_arg_scope() -> Dict[Any, Dict[str, Any]]:
    return _scopes[-1]


def add_arg_scope(function: Any) -> Any:
    @_functools.wraps(function)
    def scoped(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **{**_scopes[-1].get(function, {}), **kwargs})

    vars(scoped)["_key_op"] = function
    return scoped


def has_arg_scope(function: Any) -> bool:
    return hasattr(function, "_key_op")


@_contextlib.contextmanager
def arg_scope(list_ops_or_scope: Any, **kwargs: Any) -> Any:
    """Default arguments for the listed functions, or a whole scope that was made earlier."""
    reused = isinstance(list_ops_or_scope, dict)
    if reused and kwargs:
        raise ValueError("a scope that is used again takes no further arguments")
    scope = dict(list_ops_or_scope if reused else _scopes[-1])
    for function in () if reused else list_ops_or_scope:
        if not has_arg_scope(function):
            raise ValueError(f"{function!r} is not decorated with @add_arg_scope")
        scope[function._key_op] = {**scope.get(function._key_op, {}), **kwargs}
    _scopes.append(scope)
    try:
        yield scope
    finally:
        _scopes.pop()


@add_arg_scope
def variable(
    name: str,
    shape: Any = None,
    dtype: Any = None,
    initializer: Any = None,
    regularizer: Any = None,
    trainable: bool = True,
    collections: Any = None,
    caching_device: Any = None,
    device: Any = None,
    **options: Any,
) -> Any:
    keys = None if collections is None else list(set(collections))
    with tf.device(device or ""):
        return tf.get_variable(
            name, shape, dtype, initializer, regularizer, trainable, keys, caching_device, **options
        )


@add_arg_scope
def model_variable(
    name: str,
    shape: Any = None,
    dtype: Any = tf.float32,
    initializer: Any = None,
    regularizer: Any = None,
    trainable: bool = True,
    collections: Any = None,
    **options: Any,
) -> Any:
    keys = [tf.GraphKeys.GLOBAL_VARIABLES, tf.GraphKeys.MODEL_VARIABLES, *(collections or ())]
    given = {"initializer": initializer, "regularizer": regularizer, "trainable": trainable}
    return variable(name, shape=shape, dtype=dtype, collections=keys, **given, **options)


def get_variables(
    scope: Any = None, suffix: Any = None, collection: str = tf.GraphKeys.GLOBAL_VARIABLES
) -> Any:
    pattern = getattr(scope, "name", scope) or ""
    if suffix is not None:
        pattern += f".*{suffix}" if ":" in suffix else f".*{suffix}:"
    return tf.get_collection(collection, pattern)


get_model_variables = _functools.partial(get_variables, collection=tf.GraphKeys.MODEL_VARIABLES)
get_local_variables = _functools.partial(get_variables, collection=tf.GraphKeys.LOCAL_VARIABLES)
get_trainable_variables = _functools.partial(get_variables, collection=tf.GraphKeys.TRAINABLE_VARIABLES)


def get_variables_by_suffix(suffix: str, scope: Any = None) -> Any:
    return get_variables(scope, suffix)


def get_variables_by_name(given_name: str, scope: Any = None) -> Any:
    return get_variables(scope, f"/{given_name}:|^{given_name}:")


def get_variables_to_restore(include: Any = None, exclude: Any = None) -> Any:
    if isinstance(include, str) or isinstance(exclude, str):
        raise TypeError("include and exclude are lists of scopes")
    excluded = {each.name for scope in exclude or () for each in get_variables(scope)}
    scopes = [None] if include is None else include
    return [each for scope in scopes for each in get_variables(scope) if each.name not in excluded]


def assign_from_checkpoint_fn(
    model_path: str, var_list: Any, ignore_missing_vars: bool = False, reshape_variables: bool = False
) -> Any:
    if not var_list:
        raise ValueError("var_list cannot be empty")
    if ignore_missing_vars:
        named = var_list if isinstance(var_list, dict) else {each.op.name: each for each in var_list}
        reader = tf.train.NewCheckpointReader(model_path)
        var_list = {name: each for name, each in named.items() if reader.has_tensor(name)}
        for name in named.keys() - var_list.keys():
            tf.logging.warning("%s is not in the checkpoint %s", name, model_path)
    if not var_list:
        return None
    saver = tf.train.Saver(var_list, reshape=reshape_variables)
    return lambda session: saver.restore(session, model_path)
