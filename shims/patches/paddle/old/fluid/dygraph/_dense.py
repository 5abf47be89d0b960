from typing import Any, Optional, Sequence, Tuple

from paddle.base import framework

from .._operators import Tensor, activated, op, op_outputs
from ..initializer import Constant
from .layers import Layer

__all__ = ["BilinearTensorProduct", "Dropout", "Embedding", "GRUUnit", "Linear", "PRelu"]


def plus_bias(x: Tensor, bias: Tensor, axis: int) -> Tensor:
    return x if bias is None else op("elementwise_add", {"X": x, "Y": bias}, {"axis": axis})


class Linear(Layer):
    def __init__(
        self,
        input_dim: int,
        output_dim: int,
        param_attr: Any = None,
        bias_attr: Any = None,
        act: Optional[str] = None,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        self._act = act
        self.weight = self.create_parameter([input_dim, output_dim], param_attr, dtype)
        self.bias = self.create_parameter([output_dim], bias_attr, dtype, is_bias=True)

    def forward(self, input: Tensor) -> Tensor:
        return activated(plus_bias(op("matmul_v2", {"X": input, "Y": self.weight}), self.bias, -1), self._act)


class Embedding(Layer):
    def __init__(
        self,
        size: Sequence[int],
        is_sparse: bool = False,
        is_distributed: bool = False,
        padding_idx: Optional[int] = None,
        param_attr: Any = None,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        self._size = size
        self._attrs = {
            "is_sparse": is_sparse,
            "padding_idx": -1 if padding_idx is None else padding_idx % size[0],
        }
        self.weight = self.create_parameter(list(size), param_attr, dtype)

    def forward(self, input: Tensor) -> Tensor:
        return op("lookup_table_v2", {"W": self.weight, "Ids": input}, self._attrs)


class Dropout(Layer):
    def __init__(
        self,
        p: float = 0.5,
        seed: Optional[int] = None,
        dropout_implementation: str = "downgrade_in_infer",
        is_test: bool = False,
    ) -> None:
        super().__init__()
        self._dropout_prob, self._seed, self._is_test = p, seed, is_test
        self._dropout_implementation = dropout_implementation

    def forward(self, input: Tensor) -> Tensor:
        seed = self._seed or framework.default_main_program().random_seed or self._seed
        attrs = {
            "dropout_prob": float(self._dropout_prob),
            "is_test": not self.training if framework.in_dygraph_mode() else self._is_test,
            "dropout_implementation": self._dropout_implementation,
            "fix_seed": seed is not None,
            "seed": seed or 0,
        }
        return op_outputs("dropout", {"X": input}, attrs, {"Out": None, "Mask": "uint8"})[0]


class GRUUnit(Layer):
    def __init__(
        self,
        size: int,
        param_attr: Any = None,
        bias_attr: Any = None,
        activation: str = "tanh",
        gate_activation: str = "sigmoid",
        origin_mode: bool = False,
        dtype: Any = "float32",
    ) -> None:
        """As in 1.8, `origin_mode` has no effect."""
        super().__init__(dtype=dtype)
        number = ["identity", "sigmoid", "tanh", "relu"].index
        self._attrs = {"activation": number(activation), "gate_activation": number(gate_activation)}
        units = size // 3
        self.weight = self.create_parameter([units, 3 * units], param_attr, dtype)
        self.bias = self.create_parameter([1, 3 * units], bias_attr, dtype, is_bias=True)

    def forward(self, input: Tensor, hidden: Tensor) -> Tuple[Tensor, ...]:
        inputs = {"Input": input, "HiddenPrev": hidden, "Weight": self.weight, "Bias": self.bias}
        wanted = dict.fromkeys(("Hidden", "ResetHiddenPrev", "Gate"))
        return tuple(op_outputs("gru_unit", inputs, self._attrs, wanted))


class PRelu(Layer):
    def __init__(
        self,
        mode: str,
        channel: Optional[int] = None,
        input_shape: Any = None,
        param_attr: Any = None,
        dtype: Any = "float32",
    ) -> None:
        super().__init__("prelu", dtype)
        shapes = {"all": [1], "channel": [1, channel, 1, 1], "element": [1, *(input_shape or ())[1:]]}
        if mode not in shapes:
            raise ValueError("mode should be one of all, channel, element.")
        self._mode = mode
        self.weight = self.create_parameter(shapes[mode], param_attr, default_initializer=Constant(1.0))

    def forward(self, input: Tensor) -> Tensor:
        return op("prelu", {"X": input, "Alpha": self.weight}, {"mode": self._mode})


class BilinearTensorProduct(Layer):
    def __init__(
        self,
        input1_dim: int,
        input2_dim: int,
        output_dim: int,
        name: Optional[str] = None,
        act: Optional[str] = None,
        param_attr: Any = None,
        bias_attr: Any = None,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        self._act = act
        self.weight = self.create_parameter([output_dim, input1_dim, input2_dim], param_attr, dtype)
        self.bias = self.create_parameter([1, output_dim], bias_attr, dtype, is_bias=True)

    def forward(self, x: Tensor, y: Tensor) -> Tensor:
        inputs = {"X": x, "Y": y, "Weight": self.weight, "Bias": self.bias}
        return activated(op("bilinear_tensor_product", inputs), self._act)
