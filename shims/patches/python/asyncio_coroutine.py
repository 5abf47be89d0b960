from typing import Any

from shims.tables import Name, table


def coroutine(func: Any) -> Any:
    """A native coroutine around it, since tasks no longer take a generator."""
    import functools
    import inspect
    import types

    awaitable = types.coroutine(func)

    @functools.wraps(func)
    async def run(*args: Any, **kwargs: Any) -> Any:
        result = awaitable(*args, **kwargs)
        return await result if inspect.isawaitable(result) else result

    return func if inspect.iscoroutinefunction(func) else run


table(
    "python-asyncio-coroutine",
    "python",
    [Name("asyncio:coroutine", coroutine, "3.11")],
    summary="The `asyncio.coroutine` decorator",
    cause="Python 3.11 removed it in favour of `async def`.",
)
