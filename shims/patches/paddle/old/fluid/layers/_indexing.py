"""Layers that pick, place or rank elements, and those that draw random numbers."""

from typing import Any, Optional, Tuple

from paddle.base.framework import in_dygraph_mode

from .. import input as newer
from .._operators import (
    Slots,
    Tensor,
    declared,
    detached,
    is_paddle_1,
    is_tensor,
    layer,
    op,
    op_outputs,
    put_sizes,
    reshaped,
    stopped,
    var_type,
)
from ._shapes import shape as shape_of
from .tensor import cast, concat, range, zeros

gather_nd = layer("gather_nd", "input>X index>Index name=None")
scatter_nd_add = layer("scatter_nd_add", "ref>X index>Index updates>Updates name=None")
index_select = layer("index_select", "input>X index>Index dim=0")
index_sample = layer("index_sample", "x>X index>Index")
multiplex = layer("multiplex", "inputs>X index>Ids")
where = layer("where_index", "condition>Condition", dtype="int64")
gather_tree = layer("gather_tree", "ids>Ids parents>Parents")
add_position_encoding = layer("add_position_encoding", "input>X alpha beta name=None")


def gather(input: Tensor, index: Tensor, overwrite: bool = True) -> Tensor:
    """With `overwrite`, a row that is taken several times gets only the gradient of its last copy."""
    if not overwrite or input.stop_gradient:
        return op("gather", {"X": input, "Index": index})
    rows, count = shape_of(input)[0:1], shape_of(index)[0:1]
    # With one more at its end, since 2.6 cannot do arithmetic on an empty index.
    wanted, turns = concat([reshaped(cast(index, "int32"), [-1]), rows]), range(0, count + 1, 1, "int32")
    last_turns = op("scatter", {"X": zeros([rows + 1], "int32"), "Ids": wanted, "Updates": turns})
    is_early = op("clip", {"X": gather(last_turns, wanted, False) - turns}, {"min": 0.0, "max": 1.0})
    chosen = gather(wanted + is_early * rows, range(0, count, 1, "int32"), False)
    result = gather(concat([input, detached(input)]), chosen, False)
    return declared(result, [index.shape[0], *input.shape[1:]])


def scatter(
    input: Tensor, index: Tensor, updates: Tensor, name: Optional[str] = None, overwrite: bool = True
) -> Tensor:
    inputs, attrs = {"Ids": index, "Updates": updates}, {"overwrite": overwrite}
    if input.stop_gradient or not is_paddle_1():
        return op("scatter", {"X": input, **inputs}, attrs, name)
    # Paddle 1 gave a gradient even to the rows that were replaced.
    fixed = detached(input)
    return op("scatter", {"X": fixed, **inputs}, attrs, name) + (input - fixed)


def scatter_nd(index: Tensor, updates: Tensor, shape: Any, name: Optional[str] = None) -> Tensor:
    return scatter_nd_add(zeros(shape, updates.dtype), index, updates, name)


def topk(input: Tensor, k: Any, name: Optional[str] = None) -> Tuple[Tensor, Tensor]:
    inputs, attrs = {"X": input, "K": k if is_tensor(k) else None}, {"k": None if is_tensor(k) else k}
    values, indices = op_outputs("top_k", inputs, attrs, {"Out": None, "Indices": "int64"}, name)
    if not in_dygraph_mode():
        indices.desc.set_dtype(var_type("int64"))  # 2.6 infers int32, and gives int64
    return stopped(values), indices


def unique(x: Tensor, dtype: Any = "int32") -> Tuple[Tensor, ...]:
    return tuple(op_outputs("unique", {"X": x}, {"dtype": var_type(dtype)}, {"Out": None, "Index": dtype}))


def one_hot(input: Tensor, depth: Any, allow_out_of_range: bool = False) -> Tensor:
    if input.shape[-1] not in (1, -1):
        raise ValueError(f"the last dimension of one_hot's input must be 1, but its shape is {input.shape}")
    flat = (
        op("squeeze2", {"X": input}, {"axes": [len(input.shape) - 1]})
        if input.shape[-1] == 1
        else reshaped(input, [0] * (len(input.shape) - 1))
    )
    result = newer.one_hot(flat, depth, allow_out_of_range)
    return stopped(op("lod_reset", {"X": result, "Y": input})) if getattr(input, "lod_level", 0) else result


def _random(kind: str, shape: Any, dtype: Any, attrs: Slots) -> Tensor:
    inputs: Slots = {}
    put_sizes(shape, inputs, attrs, "shape", "ShapeTensor", "ShapeTensorList")
    return op(kind, inputs, {**attrs, "dtype": var_type(dtype)}, dtype=dtype)


def uniform_random(
    shape: Any, dtype: Any = "float32", min: float = -1.0, max: float = 1.0, seed: int = 0
) -> Tensor:
    return _random("uniform_random", shape, dtype, {"min": float(min), "max": float(max), "seed": seed})


def gaussian_random(
    shape: Any, mean: float = 0.0, std: float = 1.0, seed: int = 0, dtype: Any = "float32"
) -> Tensor:
    return _random("gaussian_random", shape, dtype, {"mean": float(mean), "std": float(std), "seed": seed})


def _with_batch_size(x: Tensor, shape: Any, source: int, target: int) -> Any:
    """The shape as it is computed, and as it is declared."""
    return ([*shape[:target], size, *shape[target + 1 :]] for size in (shape_of(x)[source], x.shape[source]))


def uniform_random_batch_size_like(
    input: Tensor,
    shape: Any,
    dtype: Any = "float32",
    input_dim_idx: int = 0,
    output_dim_idx: int = 0,
    min: float = -1.0,
    max: float = 1.0,
    seed: int = 0,
) -> Tensor:
    sizes, known = _with_batch_size(input, shape, input_dim_idx, output_dim_idx)
    return declared(uniform_random(sizes, dtype, min, max, seed), known)


def gaussian_random_batch_size_like(
    input: Tensor,
    shape: Any,
    input_dim_idx: int = 0,
    output_dim_idx: int = 0,
    mean: float = 0.0,
    std: float = 1.0,
    seed: int = 0,
    dtype: Any = "float32",
) -> Tensor:
    sizes, known = _with_batch_size(input, shape, input_dim_idx, output_dim_idx)
    return declared(gaussian_random(sizes, mean, std, seed, dtype), known)


def sampling_id(
    x: Tensor, min: float = 0.0, max: float = 1.0, seed: int = 0, dtype: Any = "float32"
) -> Tensor:
    """The first column at which a row's running sum passes a random number."""
    drawn = uniform_random_batch_size_like(x, [-1, 1], x.dtype, min=min, max=max, seed=seed)
    passed = op("cumsum", {"X": x}, {"axis": 1})[:, :-1] < drawn
    return stopped(op("reduce_sum", {"X": passed.astype("int64")}, {"dim": [1]}))


def nonzero(input: Tensor, as_tuple: bool = False) -> Any:
    places = where(input)
    return tuple(places[:, axis : axis + 1] for axis, _ in enumerate(input.shape)) if as_tuple else places


def randn(
    shape: Any,
    out: Tensor = None,
    dtype: Any = None,
    device: Any = None,
    stop_gradient: bool = True,
    name: Optional[str] = None,
) -> Tensor:
    result = op("assign", {"X": gaussian_random(shape, dtype=dtype or "float32")}, name=name, out=out)
    result.stop_gradient = stop_gradient
    return result


def randint(
    low: int,
    high: Optional[int] = None,
    shape: Any = None,
    out: Tensor = None,
    dtype: Any = None,
    device: Any = None,
    stop_gradient: bool = False,
    seed: int = 0,
    name: Optional[str] = None,
) -> Tensor:
    attrs = {"low": 0 if high is None else low, "high": low if high is None else high, "seed": seed}
    return op(
        "assign",
        {"X": _random("randint", [1] if shape is None else shape, dtype or "int64", attrs)},
        name=name,
        out=out,
    )
