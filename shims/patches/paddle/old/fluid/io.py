"""Checkpoints, in the formats of fluid. Today's `load_vars` and `load` still read them."""

import os
from typing import Any, List, Optional

import paddle
from paddle.base import framework
from paddle.base.reader import PyReader  # noqa: F401
from paddle.framework.io_utils import is_belong_to_optimizer, is_parameter, is_persistable  # noqa: F401
from paddle.io import BatchSampler, Dataset, IterableDataset  # noqa: F401
from paddle.io.dataloader.collate import default_collate_fn  # noqa: F401
from paddle.static import io
from paddle.static.io import load, load_program_state, load_vars, save, save_vars, set_program_state  # noqa: F401

from . import layers
from ._exports import fall_back_on
from ._operators import Tensor, as_list, has_operator, refuse
from .dataloader import DataLoader  # noqa: F401

batch = paddle.batch


def get_program_parameter(program: Any) -> List[Tensor]:
    return list(filter(is_parameter, program.list_vars()))


def get_program_persistable_vars(program: Any) -> List[Tensor]:
    return list(filter(is_persistable, program.list_vars()))


def save_params(executor: Any, dirname: str, main_program: Any = None, filename: Optional[str] = None) -> Any:
    return io.save_vars(executor, dirname, main_program, None, is_parameter, filename)


def save_persistables(
    executor: Any, dirname: str, main_program: Any = None, filename: Optional[str] = None
) -> Any:
    return io.save_vars(executor, dirname, main_program, None, is_persistable, filename)


def load_params(
    executor: Any, dirname: str, main_program: Any = None, filename: Optional[str] = None
) -> None:
    io.load_vars(executor, dirname, main_program, None, is_parameter, filename)


def load_persistables(
    executor: Any, dirname: str, main_program: Any = None, filename: Optional[str] = None
) -> None:
    io.load_vars(executor, dirname, main_program, None, is_persistable, filename)


def save_inference_model(
    dirname: str,
    feeded_var_names: Any,
    target_vars: Any,
    executor: Any,
    main_program: Any = None,
    model_filename: Optional[str] = None,
    params_filename: Optional[str] = None,
    export_for_deployment: bool = True,
    program_only: bool = False,
) -> List[str]:
    program, feeds = io._get_valid_program(main_program).clone(), as_list(feeded_var_names)
    block = program.global_block()
    with framework.program_guard(program):
        # An operator of its own for each result, as fluid wrote them.
        targets = [
            layers.scale(block.var(target.name), name=f"save_infer_model/scale_{index}")
            for index, target in enumerate(as_list(target_vars))
        ]
    names = [target.name for target in targets]
    model = os.path.join(dirname, os.path.basename(model_filename or "__model__"))
    if export_for_deployment:
        for index in reversed([index for index, op in enumerate(block.ops) if op.type in ("feed", "fetch")]):
            block._remove_op(index)
        program = program._prune_with_input(feeds, targets)._inference_optimize(prune_read_op=True)
        io.prepend_feed_ops(program, feeds)
        io.append_fetch_ops(program, names)
        program.desc._set_version()
    os.makedirs(dirname, exist_ok=True)
    with open(model if export_for_deployment else model + ".main_program", "wb") as file:
        file.write(program.desc.serialize_to_string())
    if not program_only:
        save_persistables(executor, dirname, program, params_filename and os.path.basename(params_filename))
    return names


def load_inference_model(
    dirname: Any,
    executor: Any,
    model_filename: Any = None,
    params_filename: Any = None,
    pserver_endpoints: Any = None,
) -> List[Any]:
    """Without a folder, the two names are the files' contents."""
    if pserver_endpoints:
        refuse("load_inference_model with pserver_endpoints", "it needs fluid's parameter servers")
    description = model_filename
    if dirname is not None:
        if not os.path.isdir(dirname):
            raise ValueError(f"There is no directory named '{dirname}'")
        params_filename = params_filename and os.path.basename(params_filename)
        with open(os.path.join(dirname, os.path.basename(model_filename or "__model__")), "rb") as file:
            description = file.read()
    program = framework.Program.parse_from_string(description)
    _check_operators(program)
    load_persistables(executor, dirname, program, params_filename)
    results = [program.global_block().var(name) for name in program.desc.get_fetch_target_names()]
    return [program, program.desc.get_feed_target_names(), results]


# Constants that today's kernels no longer read from a saved operator.
_FIXED = {
    "relu6": {"threshold": 6},
    "swish": {"beta": 1},
    "hard_swish": {"threshold": 6, "scale": 6, "offset": 3},
}


def _check_operators(program: Any) -> None:
    for op in (op for block in program.blocks for op in block.ops):
        if not has_operator(op.type):
            refuse(
                "this saved model", f"its operator {op.type} is gone. Build the model from its code instead"
            )
        for name, value in _FIXED.get(op.type, {}).items():
            if op.has_attr(name) and op.attr(name) != value:
                refuse("this saved model", f"its operator {op.type} now always has {name}={value}")


fall_back_on(__name__, paddle.reader.decorator, io)
