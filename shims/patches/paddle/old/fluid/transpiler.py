from typing import Any


def memory_optimize(input_program: Any, *args: Any, **kwargs: Any) -> None:
    """By 1.8 it did nothing, since the executor frees memory itself."""


release_memory = memory_optimize
