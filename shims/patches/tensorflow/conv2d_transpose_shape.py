"""Generators reshape and normalize by the static shape of a transposed convolution."""

from typing import Any

from shims.tables import Call, Meaning, table


def shaped_as_asked(
    call: Call, input: Any, filters: Any, output_shape: Any, *args: Any, **kwargs: Any
) -> Any:
    from tensorflow.python.framework import tensor_util

    output = call(input, filters, output_shape, *args, **kwargs)
    if not output.shape[:1].is_fully_defined():
        asked = tensor_util.constant_value_as_shape(output.op.inputs[0])[:1]
        if asked.is_fully_defined():
            call.fired("conv2d_transpose has the batch size of its output_shape")
            output.set_shape(asked.concatenate(output.shape[1:]))
    return output


table(
    "tf-conv2d-transpose-shape",
    "tensorflow",
    [
        Meaning(
            "tensorflow.python.ops.nn_ops:conv2d_transpose_v2",
            shaped_as_asked,
            through="tensorflow.python.ops.nn_ops tensorflow.python.util",
            public="tensorflow.nn.conv2d_transpose",
        )
    ],
    changed="2.3",
    implied_by={"keras": "2.4"},
    summary="`conv2d_transpose` takes its static batch size from `output_shape`",
    symptoms=["Cannot convert a partially known TensorShape"],
    cause="The static batch size now comes from the input, and is unknown for most placeholders.",
    change="Where the input leaves it open, it is the first number of `output_shape` again.",
)
