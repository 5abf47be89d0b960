"""The settings and the state of torch's own optimizers."""

from typing import Any

from shims.tables import Call, Default, Meaning, table

table(
    "torch-lbfgs-tolerance",
    "torch",
    [Default("torch.optim:LBFGS.__init__", "tolerance_grad", 1e-5)],
    changed="1.3",
    summary="L-BFGS stops at a gradient of 1e-5",
    cause="torch 1.3 lowered the default of `tolerance_grad` to 1e-7.",
    change="Old code that does not pass it gets 1e-5.",
)


def _counts_with_numbers(args: Any, kwargs: Any) -> bool:
    for state in args[0].state.values():
        if type(state) is dict and type(state.get("step")) in (int, float):
            return True
    return False


def _starts_a_step_with_numbers(args: Any, kwargs: Any) -> bool:
    return args[1] is args[0].param_groups[0] and _counts_with_numbers(args, kwargs)


def _with_tensor_counts(call: Call, optimizer: Any, *args: Any, **kwargs: Any) -> Any:
    import torch

    call.fired("a count of steps becomes a tensor")
    for state in optimizer.state.values():
        if type(state) is dict and type(state.get("step")) in (int, float):
            state["step"] = torch.tensor(float(state["step"]), device="cpu")
    return call(optimizer, *args, **kwargs)


table(
    "torch-optimizer-steps",
    "torch",
    [
        Meaning(f"torch.optim:{{{names}}}.{method}", _with_tensor_counts, "torch", when, versions=versions)
        for names, method, when, versions in [
            ("Adagrad,Adam,AdamW,Adamax", "step", _counts_with_numbers, "<2.0"),
            ("Adagrad,Adam,Adamax", "_init_group", _starts_a_step_with_numbers, ">=2.0"),
            ("AdamW", "_init_group", _starts_a_step_with_numbers, ">=2.0,<2.7"),  # later, it is an Adam
            ("Adadelta,RMSprop", "_init_group", _starts_a_step_with_numbers, ">=2.3"),  # earlier, with an int
        ]
    ],
    changed="1.12",
    scan_rows=False,
    summary='`state["step"] = 0` works with the built-in optimizers.',
    symptoms=["`state_steps` argument must contain a list of singleton tensors"],
    cause="The count was an int, and the shared optimizers of A3C set it themselves. It must now be a tensor.",
    change="A count that is a plain number becomes a tensor at the next step.",
)
