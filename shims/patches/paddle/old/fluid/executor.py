from typing import Any

from paddle.base import executor, framework

from ._exports import fall_back_on
from ._single_numbers import as_number
from .compiler import CompiledProgram


def _loops_over_arrays(program: Any) -> bool:
    inner = getattr(program, "blocks", [])[1:]
    return any(op.type == "write_to_array" for block in inner for op in block.ops)


class Executor(executor.Executor):
    def run(
        self,
        program: Any = None,
        feed: Any = None,
        fetch_list: Any = None,
        feed_var_name: str = "feed",
        fetch_var_name: str = "fetch",
        scope: Any = None,
        return_numpy: bool = True,
        use_program_cache: bool = False,
        return_merged: bool = True,
        use_prune: bool = False,
    ) -> Any:
        by_device = not return_merged and getattr(program, "_is_parallel", False)
        if isinstance(program, CompiledProgram):
            program = program._for_one_device(self.place)
        if _loops_over_arrays(program or framework.default_main_program()):
            self._executor_cache.clear()  # or the arrays, and their gradients, would keep the last run's items
        results = super().run(
            program,
            feed,
            fetch_list,
            feed_var_name,
            fetch_var_name,
            scope,
            return_numpy,
            use_program_cache,
            use_prune,
        )
        results = results and [as_number(result) for result in results]
        return [[result] for result in results] if by_device else results


fall_back_on(__name__, executor)
