"""The wrappers of `paddle-pretrain-path` for the loaders of static programs."""

import os
import re
from typing import Any, Callable, Dict, List

from shims.patches.paddle import programs, variable_folders
from shims.patches.paddle.original_loads import (
    announce,
    inside_original_load,
    original_load,
    pickles_of,
    read_pickle,
    refuse,
    text_of,
)
from shims.support.checkpoints.resolver import CheckpointError, resolve
from shims.support.checkpoints.search import PARAMETERS, VARIABLES
from shims.support.checkpoints.tensor_files import tensors_in
from shims.support.shapes.report import Misfit
from shims.tables import Edits

Loader = Callable[..., Any]


def load(
    edits: Edits,
    original: Loader,
    program: Any,
    model_path: Any,
    executor: Any = None,
    var_list: Any = None,
) -> Any:
    def as_asked() -> Any:
        return original(program, model_path, executor, var_list)

    path, pir = text_of(model_path), programs.in_pir_mode()
    if path is None or not programs.is_program(program):
        return as_asked()
    files = pickles_of(re.sub(r"\.json$", "", path) if edits.release >= (3, 0) else path)
    if os.path.isfile(files[0]) or (var_list is not None and not pir and tensors_in(path)):
        with original_load(edits, *(files if os.path.isfile(files[0]) else [path])):
            return as_asked()
    variables = programs.saved_variables(program)
    names = programs.names_of(variables)
    listed = programs.names_of(var_list) if isinstance(var_list, (list, tuple)) else None
    if not pir and (not names or variable_folders.holds_any(edits, path, names, listed)):
        with original_load(edits):
            return as_asked()
    try:
        found = resolve(path, (PARAMETERS, VARIABLES), names)
    except CheckpointError as problem:
        return refuse(edits, problem, as_asked)
    announce(edits, path, found.file)
    io = programs.module_of(original)
    if found.kind == PARAMETERS or not pir:
        return io.load(program, found.file, executor, var_list)
    # Under PIR `load` reads no folders.
    present = [one for one in var_list or variables if os.path.isfile(os.path.join(found.file, one.name))]
    return io.load_vars(executor, found.file, program, present)


def load_program_state(edits: Edits, original: Loader, model_path: Any, var_list: Any = None) -> Any:
    path = text_of(model_path)
    if path is None:
        return original(model_path, var_list)
    files = pickles_of(path)
    if os.path.isfile(files[0]) or tensors_in(path):
        with original_load(edits, *(files if os.path.isfile(files[0]) else [path])):
            return original(model_path, var_list)
    names = None if var_list is None else programs.names_of(var_list)
    if names is not None and not names:
        return original(model_path, var_list)
    try:
        folder, names = variable_folders.folder_of_state(edits, path, names)
        if folder is None:
            found = resolve(path, (PARAMETERS, VARIABLES), names)
            if found.kind == PARAMETERS:
                state = read_pickle(edits, found.file)
                announce(edits, path, found.file, " (parameters only, no optimizer state)")
                return state
            folder = found.file
            announce(edits, path, folder)
    except CheckpointError as problem:
        # The original is not asked: when it fails on 1.8, it leaves the default program swapped.
        edits.fired(str(problem))
        if os.path.isdir(path) or (var_list is not None and not os.path.isfile(path)):
            raise RuntimeError(str(problem)) from None
        raise
    with original_load(edits):
        wanted = None if var_list is None else names
        return variable_folders.read(edits, folder, wanted, lambda: original(folder, var_list))


def set_program_state(edits: Edits, original: Loader, program: Any, state_dict: Any) -> Any:
    """Only now may it show that a folder's subfolder was no part of the variables' names."""
    folder = variable_folders.source_of(state_dict)
    names = programs.names_of(programs.saved_variables(program)) if folder else None
    if not (folder and names and names.isdisjoint(state_dict)):
        return original(program, state_dict)
    try:
        found = resolve(folder, (VARIABLES,), names)
    except CheckpointError as problem:
        edits.fired(str(problem))
        raise
    announce(edits, folder, found.file)
    inside = os.path.relpath(found.file, folder).replace(os.sep, "/") + "/"
    state = {name[len(inside) :]: value for name, value in state_dict.items() if name.startswith(inside)}
    return programs.module_of(original).set_program_state(program, state)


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
    path = text_of(dirname)
    program = programs.default_program() if main_program is None else main_program
    if path is None or not programs.is_program(program):
        return original(executor, dirname, main_program, vars, predicate, filename)
    if inside_original_load() or (filename and os.path.isfile(os.path.join(path, filename))):
        files = [filename] if filename else programs.names_of(vars if isinstance(vars, list) else ())
        with original_load(edits, *(os.path.join(path, file) for file in files)):
            return original(executor, dirname, main_program, vars, predicate, filename)
    chosen = programs.chosen_variables(program, vars, predicate)

    def as_asked() -> Any:
        # The predicate is not asked twice. Under PIR a list would skip the creation of the variables.
        listed = None if vars is None and programs.in_pir_mode() else chosen
        # Paddle calls itself with the list, and only then are the shapes checked.
        load = programs.module_of(original).load_vars if listed is not None and vars is None else original
        with original_load(edits):
            return load(executor, dirname, main_program, listed, predicate, filename)

    # A predicate that asks whether each file exists chooses nothing when the path is wrong.
    wanted = programs.names_of(chosen)
    names = wanted or programs.names_of(programs.saved_variables(program))
    if not names or (not filename and variable_folders.holds_any(edits, path, names, wanted)):
        return as_asked()
    try:
        found = (
            resolve(path, (VARIABLES,), {filename})
            if filename
            else resolve(path, (PARAMETERS, VARIABLES), names)
        )
    except CheckpointError as problem:
        return refuse(edits, problem, as_asked)
    state = read_pickle(edits, found.file) if found.kind == PARAMETERS else None
    if not chosen and vars is None:
        with variable_folders.seen_at(path, found.file, state):
            chosen = programs.chosen_variables(program, None, predicate)
    if not chosen:
        problem_text = f"no variable was chosen to load from {path}; the checkpoint there is {found.file}"
        return refuse(edits, CheckpointError(problem_text), as_asked)
    if state is None:
        announce(edits, path, found.file)
        return programs.module_of(original).load_vars(executor, found.file, program, chosen, None, filename)
    announce(edits, path, found.file)
    return _assign_pickled(edits, executor, chosen, state, found.file)


def _assign_pickled(
    edits: Edits, executor: Any, variables: List[Any], state: Dict[str, Any], file: str
) -> None:
    optimizer_file = pickles_of(file)[1]
    if any(one.name not in state for one in variables) and os.path.isfile(optimizer_file):
        state = {**read_pickle(edits, optimizer_file), **state}
    wanted = {one.name: one.shape if programs.is_parameter(one) else None for one in variables}
    misfit = Misfit(wanted, {name: getattr(value, "shape", None) for name, value in state.items()})
    if misfit:
        edits.fired(misfit.summary(file))
        raise RuntimeError(misfit.report(file))
    programs.assign(executor, variables, state)
