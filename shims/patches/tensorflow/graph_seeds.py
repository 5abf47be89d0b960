"""Under a graph seed, a random op's own seed was the number of ops before it."""

import numbers
from typing import Any, Callable, MutableMapping, Optional, Tuple
from weakref import WeakKeyDictionary

from shims.tables import Call, Meaning, table, written_before

_BUILDERS = "tensorflow keras tf_keras tf_slim"
_OPS = "tensorflow.python.ops"
_KERAS_2 = {"tf_keras.src": ">=2.16", "keras.src": ">=2.13,<2.16"}


class _Count:
    """How many ops TensorFlow 1 would have put into a graph by now."""

    def __init__(self) -> None:
        #: Those that today's functions did not build.
        self.missing = 0
        #: Within such a function, the seed that its random op had.
        self.seed: Optional[int] = None


_counts: MutableMapping[Any, _Count] = WeakKeyDictionary()


def _graph() -> Any:
    """None in eager mode and in a `tf.function`, whose seeds never followed from the ops of TensorFlow 1."""
    from tensorflow.python.framework import ops

    if ops.context.executing_eagerly() or ops.get_default_graph().building_function:
        return None
    return ops.get_default_graph()


def _in_a_graph(args: object, kwargs: object) -> bool:
    return _graph() is not None


def _seed_by_place(call: Call, op_seed: Any) -> Any:
    graph = _graph()
    if op_seed is not None or graph.seed is None:
        return call(op_seed)
    call.fired("a random op's seed is its place in the graph")
    count = _counts.setdefault(graph, _Count())
    return call(graph.version + count.missing if count.seed is None else count.seed)


def _counted_as(before_seed: int, ops: int, build: Callable[[], Any]) -> Any:
    """Build something of which TensorFlow 1 made this many ops, and so many of them before it took a seed."""
    graph = _graph()
    count = _counts.setdefault(graph, _Count())
    if count.seed is not None:  # `dropout` calls `dropout_v2`
        return build()
    start = graph.version + count.missing
    count.seed = start + before_seed
    try:
        return build()
    finally:
        count.seed, count.missing = None, start + ops - graph.version


def _uniform(call: Call, shape: Any, minval: Any = 0, *args: Any, **kwargs: Any) -> Any:
    """Today a lower bound of the integer 0 takes a shortcut. The float builds all the ops that it used to."""
    import tensorflow.compat.v2 as tf

    dtype = tf.as_dtype(args[1] if len(args) > 1 else kwargs.get("dtype", "float32"))
    return call(
        shape, 0.0 if type(minval) is int and not minval and dtype.is_floating else minval, *args, **kwargs
    )


def _ops_of_dropout(is_a_tensor: bool, is_the_share_to_keep: bool) -> Tuple[int, int]:
    """As counted on 1.4, 1.12, 1.13, 1.14 and 1.15."""
    if written_before("tensorflow", "1.13"):
        return 4 - is_a_tensor, 12 - is_a_tensor
    before_seed, ops = (6, 14) if written_before("tensorflow", "1.14") else (4, 16)
    more = 0 if not is_a_tensor else 1 if is_the_share_to_keep else -1
    return before_seed + more, ops + more


def _dropout(call: Call, x: Any, *args: Any, **kwargs: Any) -> Any:
    first = args[0] if args else None
    keep = kwargs.get("keep_prob", first if call.name == "dropout" else None)
    share = kwargs.get("rate", first) if keep is None else keep
    is_a_number = isinstance(share, numbers.Real)
    if is_a_number and share == (keep is not None):  # nothing is dropped, and no op is built
        return call(x, *args, **kwargs)
    return _counted_as(*_ops_of_dropout(not is_a_number, keep is not None), lambda: call(x, *args, **kwargs))


def _convolution(call: Call, *args: Any, **kwargs: Any) -> Any:
    """The layer made a constant of its dilation rate, after its weights."""
    result = call(*args, **kwargs)
    _counts.setdefault(_graph(), _Count()).missing += 1
    return result


def _flatten(call: Call, layer: Any, inputs: Any) -> Any:
    """Reading the batch size took six more ops. Since 1.13 one that is known was not read."""
    is_known = inputs.shape.rank and inputs.shape.as_list()[0] and not written_before("tensorflow", "1.13")
    return _counted_as(0, 2 if is_known else 8, lambda: call(layer, inputs))


def _row(place: str, function: Callable[..., Any], versions: str = "") -> Meaning:
    return Meaning(place, function, _BUILDERS, _in_a_graph, in_place=True, versions=versions)


table(
    "tf-graph-seeds",
    "tensorflow",
    [
        _row("tensorflow.python.framework.random_seed:get_seed", _seed_by_place),
        _row(f"{_OPS}.random_ops:random_uniform", _uniform),
        _row(f"{_OPS}.nn_ops:{{dropout,dropout_v2}}", _dropout),
        *(
            _row(f"{home}.layers.{place}", function, versions)
            for home, versions in _KERAS_2.items()
            for place, function in [
                ("convolutional.base_conv:Conv.build", _convolution),
                ("reshaping.flatten:Flatten.call", _flatten),
            ]
        ),
    ],
    ">=2.3",
    changed="2.0",
    implied_by={"keras": "2.3"},
    scan_rows=False,
    summary="`tf.set_random_seed` gives the initial weights, noise and dropout masks that it did.",
    cause="A random op's own seed was the number of ops before it. Now it is the number of random ops.",
    change="For old code it is that place again, counted as TensorFlow 1 built variables, random ops, dropout, "
    "and the dense, convolution, pooling and flatten layers.",
    limits="After something that builds other ops today, such as batch normalization, a transposed convolution, an "
    "RNN or an optimizer, the seeds of later ops differ.",
    apis=["tensorflow.set_random_seed"],
)
