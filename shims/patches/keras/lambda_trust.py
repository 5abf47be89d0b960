"""Keras 2 runs the bytecode of a saved Lambda layer, where Keras 3 refuses. Only a trusted file may."""

import os
from typing import Any, Dict, Tuple

from shims.patches.keras import source
from shims.support import trust
from shims.tables import Edits, called_by_old_code


def install(edits: Edits) -> None:
    saving_api, serialization_lib, save = source.modules(
        "saving.saving_api saving.serialization_lib saving.legacy.save"
    )
    saved_here: Dict[str, Tuple[int, int]] = {}

    def save_model(original: Any, model: Any, filepath: Any, *args: Any, **kwargs: Any) -> None:
        original(model, filepath, *args, **kwargs)
        path = trust.real_path(filepath)
        if os.path.exists(path):
            saved_here[path] = _stamp(path)

    def load_model(original: Any, filepath: Any, *args: Any, **kwargs: Any) -> Any:
        safe_mode = kwargs.get("safe_mode", args[2] if len(args) > 2 else True)
        if not safe_mode or not called_by_old_code():
            return original(filepath, *args, **kwargs)
        file = getattr(filepath, "filename", filepath)  # it may be an open HDF5 file
        path = trust.real_path(file)
        is_own = os.path.exists(path) and saved_here.get(path) == _stamp(path)
        why = f"{path} was saved by this process" if is_own else trust.why_trusted(file)
        if why:
            edits.fired(f"Lambda layers may run their code: {why}")
            return original(filepath, *args, **kwargs)
        try:
            with serialization_lib.SafeModeScope(True):
                return original(filepath, *args, **kwargs)
        except ValueError as error:
            if "Lambda layer with a Python `lambda`" not in str(error):
                raise
            edits.fired(f"refused the Lambda layer in {path}")
            raise ValueError(
                f"{path or 'The file'} holds a Lambda layer, whose code would run. {trust.how_to_trust(file)}"
            ) from None

    edits.wrap(save, "save_model", save_model)
    edits.wrap(saving_api, "load_model", load_model)


def _stamp(path: str) -> Tuple[int, int]:
    in_saved_model = os.path.join(path, "keras_metadata.pb")
    status = os.stat(in_saved_model if os.path.exists(in_saved_model) else path)
    return status.st_ctime_ns, status.st_size
