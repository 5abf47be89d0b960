"""How the .h5 files of Keras 2 fail to load."""

from shims.tables import caveat

#: Keras 3's errors for such a file. `keras-2` cures them.
SYMPTOMS = [
    "Unrecognized keyword arguments passed to ... 'groups'",
    "Unrecognized keyword arguments passed to ... 'time_major'",
    "Unknown layer: 'TensorFlowOpLayer'",
    "Error when deserializing class 'SpatialDropout1D'",
]

caveat(
    "keras",
    "2.12",  # the first for Python 3.11, where bytecode changed most
    summary="A saved `Lambda` layer holds bytecode, which only the Python that saved it can read",
    advice="Build the model from its code, and call `load_weights` on the file.",
    symptoms=["func_load ... bad marshal data", "func_load ... EOF read where object expected"],
)
