"""The steps that all of fluid's optimizers share. Code of the time subclasses them, so they keep their names."""

import collections
from typing import Any, Dict, List, Optional, Sequence, Tuple

import numpy as np
import paddle
from paddle.base import backward, framework, unique_name
from paddle.base.layer_helper import LayerHelper
from paddle.nn.clip import error_clip_callback

from . import layers
from ._operators import Slots, Tensor, append, is_tensor
from ._updates import updating
from .clip import append_gradient_clip_ops
from .initializer import Constant
from .regularizer import append_regularization_ops

Pair = Tuple[Tensor, Tensor]


class Optimizer:
    #: The operator of one update.
    type = ""

    def __init__(
        self,
        learning_rate: Any,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: Optional[str] = None,
    ) -> None:
        if framework.in_dygraph_mode() and parameter_list is None:
            raise AttributeError("in imperative mode, an optimizer needs its parameter_list")
        self._parameter_list: Any = None if parameter_list is None else list(parameter_list)
        self._learning_rate, self.regularization = learning_rate, regularization
        self._grad_clip, self._name, self._dtype = grad_clip, name, "float32"
        self._learning_rate_map: Dict[Any, Tensor] = {}
        if is_tensor(learning_rate):
            self._learning_rate_map[framework.default_main_program()] = learning_rate
        self._accumulators: Dict[str, Dict[str, Tensor]] = collections.defaultdict(dict)
        # A loaded state, for accumulators that the first update has yet to make.
        self._accumulators_holder: Dict[str, Any] = {}

    def minimize(
        self, loss: Tensor, startup_program: Any = None, parameter_list: Any = None, no_grad_set: Any = None
    ) -> Tuple[List[Any], List[Pair]]:
        pairs = self.backward(loss, startup_program, parameter_list, no_grad_set)
        return self.apply_optimize(loss, startup_program, pairs), pairs

    def backward(
        self,
        loss: Tensor,
        startup_program: Any = None,
        parameter_list: Any = None,
        no_grad_set: Any = None,
        callbacks: Any = None,
    ) -> List[Pair]:
        self._dtype = loss.dtype
        if framework.in_dygraph_mode():
            pairs = [(one, one._grad_ivar()) for one in self._parameter_list if one.trainable]
            return [pair for pair in pairs if pair[1] is not None]
        program = loss.block.program
        frozen = {one.name for one in program.global_block().all_parameters() if not one.trainable}
        frozen |= backward._get_no_grad_set_name(no_grad_set)
        with framework.program_guard(program, startup_program):
            chosen = parameter_list or self._parameter_list
            return backward.append_backward(loss, chosen, frozen, callbacks or [error_clip_callback])

    def apply_optimize(self, loss: Tensor, startup_program: Any, params_grads: List[Pair]) -> List[Any]:
        if framework.in_dygraph_mode():
            with paddle.no_grad():
                return self.apply_gradients(params_grads)
        with framework.program_guard(loss.block.program, startup_program):
            return self.apply_gradients(params_grads)

    def apply_gradients(self, params_grads: List[Pair]) -> List[Any]:
        pairs = sorted(params_grads, key=lambda pair: pair[0].name)
        pairs = (self._grad_clip or append_gradient_clip_ops)(pairs)
        return self._create_optimization_pass(append_regularization_ops(pairs, self.regularization))

    def _create_optimization_pass(self, parameters_and_grads: List[Pair]) -> List[Any]:
        block = framework.default_main_program().current_block()
        if block.idx:  # `minimize` was called in a branch of `cond`
            block = block.program.blocks[block.backward_block_idx]
        start, self.helper = len(block.ops), LayerHelper(type(self).__name__)
        self._create_accumulators(block, [one for one, _ in parameters_and_grads if one.trainable])
        self._create_global_learning_rate()
        for parameter, gradient in parameters_and_grads:
            if gradient is not None and parameter.trainable:
                with updating(parameter, gradient):
                    self._append_optimize_op(block, (parameter, gradient))
        self._finish_update(block, parameters_and_grads)
        return block.ops[start:]

    def _create_accumulators(self, block: Any, parameters: Sequence[Tensor]) -> None:
        """For a subclass. Ours make each accumulator when they first need it."""

    def _append_optimize_op(self, block: Any, param_and_grad: Pair) -> None:
        raise NotImplementedError

    def _finish_update(self, block: Any, parameters_and_grads: List[Pair]) -> None:
        """For a subclass."""

    def _update(self, pair: Pair, state: Slots, attrs: Slots, **inputs: Tensor) -> None:
        """Run the operator. It writes the parameter, and each input of `state` to the output of its name."""
        state = {"Param": pair[0], **state}
        if "LearningRate" not in inputs:
            inputs["LearningRate"] = self._create_param_lr(pair)
        outputs = {slot.replace("Accumulator", "Accum") + "Out": value for slot, value in state.items()}
        append(self.type, {**state, "Grad": pair[1], **inputs}, outputs, attrs)

    def _add_accumulator(
        self, name: str, param: Tensor, dtype: Any = None, fill_value: float = 0.0, shape: Any = None
    ) -> Tensor:
        """The accumulator of this name and parameter, which is made if it is new."""
        name = name if self._name is None else f"{self._name}_{name}"
        if param.name not in self._accumulators[name]:
            variable = self.helper.create_global_variable(
                name=unique_name.generate(f"{param.name}_{name}"),
                persistable=True,
                dtype=dtype or param.dtype,
                shape=param.shape if shape is None else shape,
                belong_to_optimizer=True,
            )
            self.helper.set_variable_initializer(variable, Constant(float(fill_value)))
            self._accumulators[name][param.name] = variable
            if self._accumulators_holder:
                self._load(variable)
        return self._accumulators[name][param.name]

    def _get_accumulator(self, name: str, param: Tensor) -> Tensor:
        return self._accumulators[name if self._name is None else f"{self._name}_{name}"][param.name]

    def get_opti_var_name_list(self) -> List[str]:
        return [one.name for kind in self._accumulators.values() for one in kind.values()]

    def _create_global_learning_rate(self) -> None:
        program, rate = framework.default_main_program(), self._learning_rate
        if callable(rate):  # a schedule of imperative mode
            self._learning_rate_map[program] = rate()
        elif program not in self._learning_rate_map:
            if is_tensor(rate):
                raise TypeError("the learning rate is a variable of another program")
            name = unique_name.generate("learning_rate")
            self._learning_rate_map[program] = layers.create_global_var(
                [1], rate, self._dtype, True, name=name
            )

    def _global_learning_rate(self, program: Any = None) -> Tensor:
        return self._learning_rate_map.get(program or framework.default_main_program())

    def _create_param_lr(self, param_and_grad: Pair) -> Tensor:
        factor = param_and_grad[0].optimize_attr["learning_rate"]
        if is_tensor(factor):
            return factor
        return self._global_learning_rate() if factor == 1 else self._global_learning_rate() * factor

    # The rest is for imperative mode.

    def clear_gradients(self) -> None:
        for parameter in self._parameter_list:
            if parameter.trainable:
                parameter.clear_gradient()

    def current_step_lr(self) -> Any:
        rate = self._global_learning_rate()
        if rate is None:
            rate = self._learning_rate
        if callable(rate):
            rate = rate() if hasattr(rate, "epoch") else rate.step()
        return rate.numpy().flat[0] if is_tensor(rate) else rate

    def state_dict(self) -> Dict[str, Any]:
        state = {one.name: one for kind in self._accumulators.values() for one in kind.values()}
        if callable(self._learning_rate):
            state["LR_Scheduler"] = self._learning_rate.state_dict()
            if not hasattr(self._learning_rate, "epoch"):
                state["global_step"] = layers.fill_constant([1], "int32", self._learning_rate.step_num)
        return state

    def set_dict(self, state_dict: Dict[str, Any]) -> None:
        if callable(self._learning_rate):
            if "LR_Scheduler" in state_dict:
                self._learning_rate.set_dict(state_dict["LR_Scheduler"])
            if not hasattr(self._learning_rate, "epoch"):
                self._learning_rate.step_num = int(np.asarray(state_dict["global_step"]).flat[0])
        self._accumulators_holder = state_dict
        for kind in self._accumulators.values():
            for variable in kind.values():
                self._load(variable)

    set_state_dict = set_dict

    def _load(self, variable: Tensor) -> None:
        if variable.name not in self._accumulators_holder:
            raise AssertionError(f"the optimizer's state lacks {variable.name}")
        variable.set_value(np.asarray(self._accumulators_holder[variable.name]))
