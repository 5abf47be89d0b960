"""A static program's variables, across Paddle's layouts: `fluid`, `static`, and the PIR of 3.0."""

import sys
from typing import Any, Callable, Dict, Iterable, List, Optional, Set


def module_of(function: Any) -> Any:
    return sys.modules[function.__module__]


def base() -> Any:
    return sys.modules.get("paddle.base") or sys.modules["paddle.fluid"]


def has_pir() -> bool:
    return "paddle.static.pir_io" in sys.modules


def in_pir_mode() -> bool:
    return has_pir() and base().framework.in_pir_mode()


def default_program() -> Any:
    return (
        sys.modules["paddle.static"].default_main_program()
        if in_pir_mode()
        else base().default_main_program()
    )


def is_program(program: object) -> bool:
    return callable(getattr(type(program), "list_vars", None))


def is_parameter(variable: Any) -> bool:
    if hasattr(variable, "get_defining_op"):
        return bool(variable.is_parameter or variable.get_defining_op().name() == "builtin.parameter")
    return isinstance(variable, base().framework.Parameter)


def saved_variables(program: Any) -> List[Any]:
    """The parameters and the optimizer's state: all that a checkpoint of this program holds."""
    if isinstance(program, base().framework.Program):
        types = base().core.VarDesc.VarType
        plumbing = (types.FEED_MINIBATCH, types.FETCH_LIST, types.READER, types.RAW)
        return [one for one in program.list_vars() if one.persistable and one.desc.type() not in plumbing]
    parameters, others = sys.modules["paddle.static.pir_io"].get_pir_parameters(program)
    return [one for one in parameters + others if one.persistable]


def chosen_variables(
    program: Any, listed: Optional[Iterable[Any]], predicate: Optional[Callable[[Any], object]]
) -> List[Any]:
    """What `load_vars` loads with these arguments. Under PIR it ignores the predicate."""
    if listed is not None:
        return list(listed)
    return saved_variables(program) if in_pir_mode() else list(filter(predicate, program.list_vars()))


def names_of(variables: Iterable[Any]) -> Set[str]:
    return {variable.name for variable in variables}


def names_in_every_program() -> Set[str]:
    """A state is loaded before it is known which program it is for, and Paddle keeps no list of them."""
    import gc

    kind = base().framework.Program
    programs = [one for one in gc.get_objects() if type(one) is kind and hasattr(one, "blocks")]
    return {name for program in [default_program(), *programs] for name in names_of(saved_variables(program))}


def assign(executor: Any, variables: List[Any], state: Dict[str, Any]) -> None:
    """Set variables as `load_vars` does: they need not have been initialised."""
    for variable in variables:
        base().global_scope().var(variable.name).get_tensor().set(state[variable.name], executor.place)
