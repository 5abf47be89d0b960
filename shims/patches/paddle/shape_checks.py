"""The wrappers of `paddle-restore-shapes`. Each raises the type of error that Paddle has for the fault."""

import os
import re
from typing import Any, Callable, Dict, Mapping, Type

from shims.patches.paddle import programs
from shims.support.checkpoints.pickle_shapes import shapes_in
from shims.support.checkpoints.tensor_files import tensors_in
from shims.support.shapes.report import Misfit, Shape
from shims.tables import Edits

Loader = Callable[..., Any]

# The path that a state was last read from, and that state's id and length. The state itself is not kept.
_last_source = "", 0, 0


def _raise_for(edits: Edits, misfit: Misfit, checkpoint: str, error: Type[Exception]) -> None:
    if misfit:
        edits.fired(misfit.summary(checkpoint))
        raise error(misfit.report(checkpoint))


def _warn_of(edits: Edits, misfit: Misfit, checkpoint: str, outcome: str) -> None:
    if edits.fired(misfit.summary(checkpoint)):
        edits.warn(misfit.report(checkpoint, outcome))


def note_source(edits: Edits, original: Loader, *args: Any, **kwargs: Any) -> Any:
    global _last_source
    result = original(*args, **kwargs)
    path = args[0] if args else kwargs.get("path", kwargs.get("model_path"))
    state = result[0] if isinstance(result, tuple) and result else result
    if isinstance(path, str) and isinstance(state, dict):
        _last_source = path, id(state), len(state)
    return result


def _source_of(state: Mapping[str, Any]) -> str:
    return _last_source[0] if _last_source[1:] == (id(state), len(state)) else ""


def _shapes(state: Mapping[str, Any]) -> Dict[str, Shape]:
    shapes = {name: getattr(value, "shape", None) for name, value in state.items()}
    return {name: shape() if callable(shape) else shape for name, shape in shapes.items()}


def _without_ones(shape: Shape) -> Shape:
    return None if shape is None else [size for size in shape if size != 1]


def load(edits: Edits, original: Loader, program: Any, model_path: Any, *args: Any, **kwargs: Any) -> Any:
    if isinstance(model_path, str) and programs.is_program(program):
        file = re.sub(r"\.(pdparams|pdopt|pdmodel|json)$", "", model_path) + ".pdparams"
        saved = shapes_in(file) if os.path.isfile(file) else None
        if saved is not None:
            parameters = filter(programs.is_parameter, programs.saved_variables(program))
            wanted = {one.name: one.shape for one in parameters}
            # Such a model runs: scalars had the shape [1] before Paddle 2.5.
            alike = [name for name in wanted if _without_ones(wanted[name]) == _without_ones(saved.get(name))]
            misfit = Misfit({**wanted, **dict.fromkeys(alike)}, saved)
            _raise_for(edits, misfit, file, AssertionError if misfit.missing else RuntimeError)
    return original(program, model_path, *args, **kwargs)


def load_vars(
    edits: Edits,
    original: Loader,
    executor: Any,
    dirname: Any,
    main_program: Any = None,
    vars: Any = None,
    predicate: Any = None,
    filename: Any = None,
) -> Any:
    # Given a predicate, the original calls itself with the list. Under PIR it does not.
    program = programs.default_program() if main_program is None else main_program
    known = isinstance(vars, (list, tuple)) or (vars is None and programs.in_pir_mode())
    if known and isinstance(dirname, (str, os.PathLike)) and programs.is_program(program):
        variables = programs.chosen_variables(program, vars, predicate)
        source = os.path.join(dirname, filename) if filename else os.fspath(dirname)
        parameters = {one.name: one.shape for one in variables if programs.is_parameter(one)}
        if filename:  # one file holds them all, in the order of their names
            names, tensors = sorted(programs.names_of(variables)), tensors_in(source)
            saved = {name: one.shape for name, one in zip(names, tensors) if len(names) == len(tensors)}
        else:
            saved = {
                name: one.shape for name in parameters for one in tensors_in(os.path.join(source, name))[:1]
            }
        wanted = {name: shape for name, shape in parameters.items() if name in saved}
        _raise_for(edits, Misfit(wanted, saved), source, RuntimeError)
    return original(executor, dirname, main_program, vars, predicate, filename)


def set_program_state(edits: Edits, original: Loader, program: Any, state_dict: Any) -> Any:
    if not (isinstance(state_dict, dict) and programs.is_program(program)):
        return original(program, state_dict)
    variables, saved = programs.saved_variables(program), _shapes(state_dict)
    # Paddle compares with the value in the scope, whose shape pruning may have changed.
    held = {
        one.name: programs.base().global_scope().find_var(one.name) for one in variables if one.name in saved
    }
    wanted = {name: value.get_tensor().shape() for name, value in held.items() if _is_initialised(value)}
    _raise_for(edits, Misfit(wanted, saved), _source_of(state_dict), AssertionError)
    result = original(program, state_dict)
    parameters = {one.name: one.shape for one in variables if programs.is_parameter(one)}
    # A folder's state may still be matched by its subfolder, so only a pickled one is known to be lost.
    if parameters and saved and not held and not os.path.isdir(_source_of(state_dict)):
        _warn_of(edits, Misfit(parameters, saved), _source_of(state_dict), "Nothing was loaded.")
    return result


def _is_initialised(value: Any) -> bool:
    return value is not None and value.get_tensor()._is_initialized()


def _layer_misfit(layer: Any, state: Mapping[str, Any], use_structured_name: bool) -> Misfit:
    own = layer.state_dict().items()
    wanted = {key if use_structured_name else one.name: getattr(one, "shape", None) for key, one in own}
    return Misfit(wanted, _shapes(state))


def load_dict(edits: Edits, original: Loader, layer: Any, stat_dict: Any, *args: Any, **kwargs: Any) -> Any:
    if isinstance(stat_dict, dict):
        structured = kwargs.get("use_structured_name", args[1] if len(args) > 1 else True)
        misfit = _layer_misfit(layer, stat_dict, structured)
        # Paddle stops at the first fault, and has a type of error for each kind.
        faulty = {*misfit.missing, *misfit.mismatched}
        first = next((name for name in misfit.wanted if name in faulty), "")
        _raise_for(
            edits, misfit, _source_of(stat_dict), AssertionError if first in stat_dict else RuntimeError
        )
    return original(layer, stat_dict, *args, **kwargs)


def set_state_dict(edits: Edits, original: Loader, layer: Any, *args: Any, **kwargs: Any) -> Any:
    result = original(layer, *args, **kwargs)
    state = args[0] if args else kwargs.get("state_dict", kwargs.get("stat_dict"))
    if isinstance(state, dict) and (result is None or result[0]):  # later releases return the skipped keys
        structured = kwargs.get("use_structured_name", args[-1] if len(args) > 1 else True)
        misfit = _layer_misfit(layer, state, structured)
        # Loading only some of a model's variables is usual, and needs no report.
        if misfit.mismatched or (misfit and len(misfit.missing) == len(misfit.wanted)):
            _warn_of(edits, misfit, _source_of(state), "Paddle skipped these variables.")
    return result
