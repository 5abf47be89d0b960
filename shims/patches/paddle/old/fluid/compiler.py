"""A compiled program is the program itself, on one device. The strategies only ever tuned speed and memory."""

import enum
import os
from typing import Any

from paddle.base import compiler, core, framework

from ._operators import as_list, refuse


class BuildStrategy:
    ReduceStrategy = enum.Enum("ReduceStrategy", "AllReduce Reduce")
    GradientScaleStrategy = enum.Enum("GradientScaleStrategy", "CoeffNumDevice One Customized")

    reduce_strategy, gradient_scale_strategy = (
        ReduceStrategy["AllReduce"],
        GradientScaleStrategy["CoeffNumDevice"],
    )
    num_trainers, trainer_id, nccl_comm_num, debug_graphviz_path = 1, 0, 1, ""
    memory_optimize = fuse_all_reduce_ops = fuse_broadcast_ops = None
    enable_inplace = remove_unnecessary_lock = True
    enable_sequential_execution = enable_auto_fusion = sync_batch_norm = fuse_all_optimizer_ops = False
    fuse_elewise_add_act_ops = fuse_bn_act_ops = fuse_relu_depthwise_conv = False


class ExecutionStrategy:
    num_threads, num_iteration_per_drop_scope, num_iteration_per_run = 0, 100, 1
    use_cuda = use_experimental_executor = True
    allow_op_delay = use_thread_barrier = False


class CompiledProgram(compiler.CompiledProgram):
    def __init__(self, program_or_graph: Any, build_strategy: Any = None) -> None:
        super().__init__(program_or_graph)
        _check_strategies(build_strategy, None)

    def with_data_parallel(
        self,
        loss_name: Any = None,
        build_strategy: Any = None,
        exec_strategy: Any = None,
        share_vars_from: Any = None,
        places: Any = None,
    ) -> "CompiledProgram":
        _check_strategies(build_strategy, exec_strategy)
        self._devices = None if places is None else len(as_list(places))
        self._is_parallel = True
        return self

    def _for_one_device(self, place: Any) -> Any:
        """Each device took a part of the batch, with its own batch statistics and fetched values."""
        if getattr(self, "_is_parallel", False):
            devices = self._devices or _device_count(place)
            if devices > 1:
                refuse(
                    f"with_data_parallel on {devices} devices",
                    "one process now drives one device. Set CPU_NUM=1, or name one GPU in CUDA_VISIBLE_DEVICES",
                )
        return self._program


def _device_count(place: Any) -> int:
    return (
        len(framework.cuda_places())
        if isinstance(place, core.CUDAPlace)
        else int(os.environ.get("CPU_NUM", 1))
    )


def _check_strategies(build: Any, execution: Any) -> None:
    if getattr(build, "gradient_scale_strategy", None) == BuildStrategy.GradientScaleStrategy["Customized"]:
        refuse(
            "GradientScaleStrategy.Customized", "today's executor does not take the loss's gradient as a feed"
        )
    if getattr(build, "num_trainers", 1) > 1:
        refuse("a BuildStrategy with several trainers", "today's executor does not add up their gradients")
    if getattr(execution, "num_iteration_per_run", 1) > 1:
        refuse("num_iteration_per_run", "today's executor runs one step at a time")
