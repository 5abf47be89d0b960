"""`tf.estimator.inputs`. The arrays stay outside the graph, which is written with each run."""

from typing import Any

import tensorflow.compat.v1 as tf


def numpy_input_fn(
    x: Any,
    y: Any = None,
    batch_size: int = 128,
    num_epochs: Any = 1,
    shuffle: Any = None,
    queue_capacity: int = 1000,
    num_threads: int = 1,
) -> Any:
    if not isinstance(shuffle, bool):
        raise ValueError(f"shuffle must be True or False, not {shuffle!r}")

    def input_fn() -> Any:
        data = x if y is None else (x, y)
        lengths = {len(array) for array in tf.nest.flatten(data)}
        if len(lengths) != 1:
            raise ValueError(f"Length of tensors in x and y is mismatched: {sorted(lengths)}")
        count, endless = lengths.pop(), num_epochs is None
        order = tf.data.Dataset.range(count)
        order = (order.shuffle(count) if shuffle else order).repeat(num_epochs).batch(batch_size, endless)
        rows = tf.data.make_one_shot_iterator(order).get_next()

        def batch_of(array: Any) -> Any:
            batch = tf.py_func(array.__getitem__, [rows], tf.as_dtype(array.dtype))
            batch.set_shape([batch_size if endless else None, *array.shape[1:]])
            return batch

        return tf.nest.map_structure(batch_of, data)

    return input_fn


def pandas_input_fn(
    x: Any,
    y: Any = None,
    batch_size: int = 128,
    num_epochs: Any = 1,
    shuffle: Any = None,
    queue_capacity: int = 1000,
    num_threads: int = 1,
    target_column: Any = "target",
) -> Any:
    def arrays(table: Any) -> Any:
        return {name: table[name].to_numpy() for name in table} if table.ndim == 2 else table.to_numpy()

    if y is not None and not x.index.equals(y.index):
        raise ValueError("Index for x and y are mismatched.")
    return numpy_input_fn(arrays(x), None if y is None else arrays(y), batch_size, num_epochs, shuffle)
