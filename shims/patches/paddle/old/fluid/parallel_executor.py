from typing import Any

from paddle import base

from .compiler import BuildStrategy, CompiledProgram, ExecutionStrategy  # noqa: F401
from .executor import Executor


class ParallelExecutor:
    device_count = 1

    def __init__(
        self,
        use_cuda: bool,
        loss_name: Any = None,
        main_program: Any = None,
        share_vars_from: Any = None,
        exec_strategy: Any = None,
        build_strategy: Any = None,
        num_trainers: int = 1,
        trainer_id: int = 0,
        scope: Any = None,
    ) -> None:
        build_strategy = build_strategy or BuildStrategy()
        build_strategy.num_trainers = max(num_trainers, build_strategy.num_trainers)
        self._compiled_program = CompiledProgram(main_program or base.default_main_program())
        self._compiled_program.with_data_parallel(loss_name, build_strategy, exec_strategy)
        self._exe = Executor(base.CUDAPlace(0) if use_cuda else base.CPUPlace())
        self._scope = base.global_scope() if scope is None else scope
        self._compiled_program._for_one_device(self._exe.place)

    def run(self, fetch_list: Any, feed: Any = None, feed_dict: Any = None, return_numpy: bool = True) -> Any:
        return self._exe.run(
            self._compiled_program, feed, fetch_list, scope=self._scope, return_numpy=return_numpy
        )

    def drop_local_exe_scopes(self) -> None:
        """Today's executor frees what a step made when the step ends."""
