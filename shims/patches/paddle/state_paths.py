"""The wrappers of `paddle-pretrain-path` for loaders that need no program: state dicts and inference models."""

import os
import re
from typing import Any, Callable, Dict, Tuple

from shims.patches.paddle import programs, variable_folders
from shims.patches.paddle.original_loads import announce, original_load, pickles_of, refuse, text_of
from shims.support.checkpoints.resolver import CheckpointError, resolve
from shims.support.checkpoints.search import INFERENCE, INFERENCE_FOLDER, PARAMETERS, VARIABLES
from shims.tables import Edits

Loader = Callable[..., Any]

_LAYOUT_OPTIONS = ("model_filename", "params_filename")


def _names_its_files(options: Dict[str, Any]) -> bool:
    return any(options.get(name) is not None for name in _LAYOUT_OPTIONS)


def _is_model_prefix(path: str) -> bool:
    if os.path.isfile(path + ".pdmodel"):
        return True
    # A .json beside a folder of its name is more likely to hold settings.
    settings = os.path.isdir(path) and not os.path.isfile(path + ".pdiparams")
    return programs.has_pir() and os.path.isfile(path + ".json") and not settings


def _is_model_folder(path: str) -> bool:
    return os.path.isfile(os.path.join(path, "__model__"))


def paddle_load(edits: Edits, original: Loader, path: Any, **configs: Any) -> Any:
    text = text_of(path)
    if text is None or os.path.isfile(text) or _names_its_files(configs) or _is_model_folder(text):
        with original_load(edits, *filter(None, [text])):
            return original(path, **configs)
    # `static.save` writes a model too, but its weights are not where Paddle would look for them.
    if os.path.isfile(text + ".pdmodel") and os.path.isfile(text + ".pdiparams"):
        with original_load(edits, text + ".pdiparams"):
            return original(path, **configs)
    try:
        file = _state_file(text)
    except CheckpointError as problem:
        return refuse(edits, problem, lambda: original(path, **configs))
    if file != text:
        announce(edits, text, file)
        return programs.module_of(original).load(file, **configs)
    return variable_folders.read(edits, text, None, lambda: original(path, **configs))


def _state_file(path: str) -> str:
    """What `paddle.load` should read. A suffix says which part of a checkpoint is wanted."""
    if variable_folders.is_readable(path):
        return path
    suffix = re.search(r"\.(pdparams|pdopt|pdmodel|pdiparams|json)(?=[\\/\s]*$)", path)
    if suffix is None or os.path.isdir(path):
        found = resolve(path, (PARAMETERS, INFERENCE, INFERENCE_FOLDER, VARIABLES))
        if found.kind == INFERENCE and not os.path.isfile(found.stem + ".pdmodel"):
            raise CheckpointError(f"cannot load {path}: {found.stem} is {INFERENCE}, for paddle.jit.load")
        return found.file if found.kind == PARAMETERS else found.stem
    if suffix.group() == ".pdparams":
        return resolve(path, (PARAMETERS, VARIABLES)).file
    file = re.sub(f"({re.escape(suffix.group())})+$", suffix.group(), path[: suffix.end()])
    if not os.path.isfile(file):
        file = resolve(path, (PARAMETERS, INFERENCE)).stem + suffix.group()
    if not os.path.isfile(file):
        raise CheckpointError(f"cannot load {path}: its checkpoint has no {file}")
    return file


def load_dygraph(edits: Edits, original: Loader, model_path: Any, *args: Any, **configs: Any) -> Any:
    def as_asked() -> Any:
        return original(model_path, *args, **configs)

    path = text_of(model_path)
    files = pickles_of(path or "")
    # From 2.0 it also reads an optimizer's state alone, and the folders that `paddle.load` reads.
    later = edits.release >= (2, 0)
    works = os.path.isfile(files[0]) or (later and (os.path.isfile(files[1]) or _is_model_folder(path or "")))
    if path is None or works or _names_its_files(configs):
        with original_load(edits, *files):
            return as_asked()
    if later and variable_folders.is_readable(path):
        return variable_folders.read(edits, path, None, lambda: as_asked()[0]), None
    try:
        found = resolve(path, (PARAMETERS, VARIABLES))
    except CheckpointError as problem:
        return refuse(edits, problem, as_asked)
    announce(edits, path, found.file)
    if found.kind == VARIABLES:
        return variable_folders.read(edits, found.file, None, None), None
    return programs.module_of(original).load_dygraph(found.file, *args, **configs)


def jit_load(edits: Edits, original: Loader, path: Any, **configs: Any) -> Any:
    text = text_of(path)
    if text is None or _names_its_files(configs) or _is_model_prefix(text) or _is_model_folder(text):
        with original_load(edits, f"{text}.pdiparams"):
            layer = original(path, **configs)
        alone = (
            programs.has_pir() and os.path.isfile(f"{text}.json") and not os.path.isfile(f"{text}.pdiparams")
        )
        if alone and not layer.parameters() and _needs_parameters(layer):
            edits.fired(f"{text} has no parameters")
            raise ValueError(
                f"cannot load {text}: the model has parameters, and no .pdiparams file holds them"
            )
        return layer
    return _load_model(edits, text, (INFERENCE, INFERENCE_FOLDER), lambda place: original(place, **configs))


def _needs_parameters(layer: Any) -> bool:
    inner = (holder.infer_program for holder in layer._program_holder_dict.values())
    return any(map(programs.saved_variables, inner))


def load_inference_model(edits: Edits, original: Loader, *args: Any, **kwargs: Any) -> Any:
    """`fluid.io` has one that takes a folder, and `static` one that takes a prefix."""
    takes_folder = ".fluid." in original.__module__
    keyword = "dirname" if takes_folder else "path_prefix"
    path = text_of(args[0] if args else kwargs.get(keyword))
    works = _is_model_folder if takes_folder else _is_model_prefix
    if path is None or len(args) > 2 or _names_its_files(kwargs) or works(path):
        with original_load(edits, f"{path}.pdiparams"):
            return original(*args, **kwargs)
    kwargs.pop(keyword, None)
    kind = INFERENCE_FOLDER if takes_folder else INFERENCE
    return _load_model(edits, path, (kind,), lambda place: original(place, *args[1:], **kwargs))


def _load_model(edits: Edits, path: str, kinds: Tuple[str, ...], load: Callable[[str], Any]) -> Any:
    try:
        found = resolve(path, kinds)
    except CheckpointError as problem:
        return refuse(edits, problem, lambda: load(path))
    if found.stem != path:
        announce(edits, path, found.stem)
    with original_load(edits):
        return load(found.stem)
