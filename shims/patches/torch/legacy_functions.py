"""Autograd functions whose `forward` is an ordinary method, called as `MyFunction(options)(x)`."""

from shims.tables import Name, table

table(
    "torch-legacy-functions",
    "torch",
    [
        Name(
            "torch.autograd.function:Function.__call__", ".old.legacy_function:call", removed="1.5", stub=True
        )
    ],
    summary="Autograd functions with a non-static `forward`, such as old gradient reversal layers",
    symptoms=["Legacy autograd function with non-static forward method is deprecated"],
    cause="torch 1.5 dropped the style in which an instance is called and keeps its own state.",
    change="The call runs the instance's `forward` and `backward` inside a function of today's style.",
    limits="As then, an instance serves one call at a time, and its gradient cannot be differentiated.",
)
