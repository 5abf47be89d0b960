"""Layers that rearrange a tensor, or tell its shape."""

from typing import Any, List, Optional, Sequence

from .._operators import (
    Slots,
    Tensor,
    activated,
    as_list,
    at_least_1d,
    constant,
    declared,
    is_tensor,
    layer,
    op,
    op_list,
    put_sizes,
)
from .tensor import _is_array, concat, fill_constant, tensor_array_to_tensor

transpose = layer("transpose2", "x>X perm>axis name=None")
flatten = layer("flatten2", "x>X axis=1 name=None")
squeeze = layer("squeeze2", "input>X axes name=None")
shape = layer("shape", "input>Input", dtype="int32")
size = layer("size", "input>Input", dtype="int64")
pad = layer("pad", "x>X paddings pad_value=0.0 name=None")
flip = layer("flip", "input>X dims>axis name=None")


def rank(input: Tensor) -> Tensor:
    return reshape(constant(len(input.shape), "int32"), [])


def reshape(
    x: Tensor,
    shape: Any,
    actual_shape: Tensor = None,
    act: Optional[str] = None,
    inplace: bool = False,
    name: Optional[str] = None,
) -> Tensor:
    inputs: Slots = {"X": x}
    attrs: Slots = {}
    put_sizes(shape, inputs, attrs, "shape", "Shape", "ShapeTensor")
    if actual_shape is not None and len(inputs) == 1:
        put_sizes(actual_shape, inputs, attrs, "shape", "Shape", "ShapeTensor")
    return activated(op("reshape2", inputs, attrs, name), act, name)


def unsqueeze(input: Tensor, axes: Any, name: Optional[str] = None) -> Tensor:
    inputs: Slots = {"X": input}
    attrs: Slots = {}
    put_sizes(
        [axes] if isinstance(axes, int) else axes, inputs, attrs, "axes", "AxesTensor", "AxesTensorList"
    )
    return op("unsqueeze2", inputs, attrs, name)


def expand(x: Tensor, expand_times: Any, name: Optional[str] = None) -> Tensor:
    inputs: Slots = {"X": x}
    attrs: Slots = {}
    if not is_tensor(expand_times) and len(expand_times) != len(x.shape):
        raise ValueError(f"expand_times {expand_times} must have one number for each axis of {x.shape}")
    put_sizes(expand_times, inputs, attrs, "repeat_times", "RepeatTimes", "repeat_times_tensor")
    return op("tile", inputs, attrs, name)


def expand_as(x: Tensor, target_tensor: Tensor, name: Optional[str] = None) -> Tensor:
    """It repeats an axis of any length, which today's function of this name does not."""
    times = op("elementwise_div", {"X": shape(target_tensor), "Y": shape(x)})
    return declared(expand(x, times, name), target_tensor.shape)


def split(input: Tensor, num_or_sections: Any, dim: Any = -1, name: Optional[str] = None) -> List[Tensor]:
    inputs = {"X": input, "AxisTensor": dim if is_tensor(dim) else None}
    attrs: Slots = {"axis": None if is_tensor(dim) else dim % len(input.shape)}
    if isinstance(num_or_sections, int):
        return op_list("split", inputs, {**attrs, "num": num_or_sections}, "Out", num_or_sections, name)
    put_sizes(num_or_sections, inputs, attrs, "sections", "", "SectionsTensorList")
    return op_list("split", inputs, attrs, "Out", len(num_or_sections), name)


def stack(x: Any, axis: int = 0) -> Tensor:
    if _is_array(as_list(x)[0]):
        return tensor_array_to_tensor(as_list(x)[0], axis or 0, use_stack=True)[0]
    return op("stack", {"X": as_list(x)}, {"axis": axis or 0}, slot="Y")


def unstack(x: Tensor, axis: int = 0, num: Optional[int] = None) -> List[Tensor]:
    count = x.shape[axis] if num is None else num
    if count <= 0:
        raise ValueError("unknown unstack number")
    return [
        at_least_1d(one) for one in op_list("unstack", {"X": x}, {"axis": axis, "num": count}, "Y", count)
    ]


def _sliced(kind: str, x: Tensor, axes: Sequence[int], **bounds: Any) -> Tensor:
    inputs: Slots = {"Input": x}
    attrs: Slots = {"axes": list(axes)}
    known = [1] * len(axes)
    for key, values in bounds.items():
        if not is_tensor(values):  # the attribute is an int32, and code often gives sys.maxsize
            values = [one if is_tensor(one) else max(min(one, 2**31 - 1), 1 - 2**31) for one in values]
        put_sizes(values, inputs, attrs, key, key.title() + "Tensor", key.title() + "TensorList")
        known = [
            -1 if is_tensor(values) or is_tensor(values[index]) else flag for index, flag in enumerate(known)
        ]
    return op(kind, inputs, {**attrs, "infer_flags": known})


def slice(input: Tensor, axes: Sequence[int], starts: Any, ends: Any) -> Tensor:
    return _sliced("slice", input, axes, starts=starts, ends=ends)


def strided_slice(input: Tensor, axes: Sequence[int], starts: Any, ends: Any, strides: Any) -> Tensor:
    return _sliced("strided_slice", input, axes, starts=starts, ends=ends, strides=strides)


def crop_tensor(x: Tensor, shape: Any = None, offsets: Any = None, name: Optional[str] = None) -> Tensor:
    inputs: Slots = {"X": x}
    attrs: Slots = {}
    put_sizes(shape, inputs, attrs, "shape", "Shape", "ShapeTensor")
    put_sizes(
        [0] * len(x.shape) if offsets is None else offsets,
        inputs,
        attrs,
        "offsets",
        "Offsets",
        "OffsetsTensor",
    )
    return op("crop_tensor", inputs, attrs, name)


def crop(x: Tensor, shape: Any = None, offsets: Any = None, name: Optional[str] = None) -> Tensor:
    """A tensor as `shape` stands for its own shape."""
    offsets = [0] * len(x.shape) if offsets is None else offsets
    inputs = {
        "X": x,
        "Y": shape if is_tensor(shape) else None,
        "Offsets": offsets if is_tensor(offsets) else None,
    }
    attrs = {
        key: list(value) for key, value in (("shape", shape), ("offsets", offsets)) if not is_tensor(value)
    }
    return op("crop", inputs, attrs, name)


def pad_constant_like(x: Tensor, y: Tensor, pad_value: float = 0.0, name: Optional[str] = None) -> Tensor:
    axes = range(len(y.shape))
    for axis in axes:
        sizes = [shape(y)[index : index + 1] for index in axes]
        sizes[axis] = shape(x)[axis : axis + 1] - sizes[axis]
        y = concat(
            [declared(op("assign", {"X": y}), [-1] * len(axes)), fill_constant(sizes, y.dtype, pad_value)],
            axis,
            name,
        )
    return declared(y, x.shape)


def roll(input: Tensor, shifts: Any, dims: Any = None) -> Tensor:
    return op(
        "roll", {"X": input}, {"shifts": as_list(shifts), "axis": [] if dims is None else as_list(dims)}
    )


def t(input: Tensor, name: Optional[str] = None) -> Tensor:
    return input if len(input.shape) == 1 else transpose(input, [1, 0], name)


def lod_reset(x: Tensor, y: Tensor = None, target_lod: Optional[List[int]] = None) -> Tensor:
    if y is None and target_lod is None:
        raise ValueError("y and target_lod should not be both none.")
    return op("lod_reset", {"X": x, "Y": y}, {"target_lod": target_lod if y is None else None})


def lod_append(x: Tensor, level: Any) -> Tensor:
    if is_tensor(level):
        return op("lod_reset", {"X": x, "Y": level}, {"append": True})
    return op("lod_reset", {"X": x}, {"append": True, "target_lod": list(level)})


def meshgrid(input: Sequence[Tensor], name: Optional[str] = None) -> List[Tensor]:
    return op_list("meshgrid", {"X": list(input)}, {}, "Out", len(input), name)
