"""Collective training with one worker, which is plain training."""

from typing import Any, List

from paddle.base import framework

from shims.patches.paddle.fluid_api import current_edits

from ... import io
from ...compiler import BuildStrategy, CompiledProgram, ExecutionStrategy
from .base.role_maker import RoleMakerBase


class DistributedStrategy(BuildStrategy):
    use_local_sgd = use_dist_fc = use_amp = forward_recompute = use_hierarchical_allreduce = False
    mode, collective_mode, amp_loss_scaling = "nccl2", None, 2**15

    def __init__(self) -> None:
        self.exec_strategy = ExecutionStrategy()
        self.recompute_checkpoints: List[Any] = []


class CollectiveOptimizer:
    def __init__(self, optimizer: Any, strategy: Any = None) -> None:
        self._optimizer, self._strategy = optimizer, strategy or DistributedStrategy()
        self.backward, self.apply_gradients = optimizer.backward, optimizer.apply_gradients

    def minimize(self, loss: Any, startup_program: Any = None, *args: Any, **kwargs: Any) -> Any:
        if self._strategy.use_amp:
            current_edits().tell("mixed precision runs in full precision")
        fleet.startup_program = startup_program or framework.default_startup_program()
        result = self._optimizer.minimize(loss, fleet.startup_program, *args, **kwargs)
        fleet._origin_program = loss.block.program
        fleet.main_program = CompiledProgram(loss.block.program).with_data_parallel(
            loss.name, self._strategy, self._strategy.exec_strategy
        )
        return result


class Collective(RoleMakerBase):
    main_program: Any = None
    startup_program: Any = None
    _origin_program: Any = None

    def init(self, role_maker: Any = None) -> None:
        self.generate_role()

    def worker_endpoints(self, to_string: bool = False) -> Any:
        return ",".join(self.get_trainer_endpoints()) if to_string else self.get_trainer_endpoints()

    def split_files(self, files: List[str]) -> List[str]:
        return list(files)

    def barrier_worker(self) -> None:
        """There is nobody to wait for."""

    init_worker = stop_worker = barrier_worker

    def distributed_optimizer(self, optimizer: Any, strategy: Any = None) -> CollectiveOptimizer:
        return CollectiveOptimizer(optimizer, strategy)

    def save_persistables(
        self, executor: Any, dirname: str, main_program: Any = None, filename: Any = None
    ) -> None:
        io.save_persistables(executor, dirname, main_program or self._origin_program, filename)

    def save_inference_model(
        self,
        executor: Any,
        dirname: str,
        feeded_var_names: Any = None,
        target_vars: Any = None,
        main_program: Any = None,
        export_for_deployment: bool = True,
    ) -> None:
        io.save_inference_model(
            dirname, feeded_var_names, target_vars, executor, main_program or self._origin_program
        )


fleet = Collective()
