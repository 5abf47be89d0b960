"""A state is a pickled dict of arrays, in PATH.pdparams for a layer and PATH.pdopt for an optimizer."""

import os
import pickle
import re
from typing import Any, Dict, Optional, Tuple

import numpy as np
import paddle
from paddle.base import framework

from .._operators import is_tensor

State = Dict[str, Any]


def save_dygraph(state_dict: State, model_path: str) -> None:
    if not os.path.basename(model_path) or not state_dict:
        raise AssertionError(
            f"save_dygraph needs a state that is not empty, and a file name in {model_path!r}"
        )
    is_of_a_layer = isinstance(next(iter(state_dict.values())), framework.EagerParamBase)
    tensors = {key: value for key, value in state_dict.items() if is_tensor(value)}
    saved = {**state_dict, **{key: np.asarray(value.numpy()) for key, value in tensors.items()}}
    saved["StructuredToParameterName@@"] = {key: value.name for key, value in tensors.items()}
    os.makedirs(os.path.dirname(model_path) or os.curdir, exist_ok=True)
    with open(f"{model_path}.{'pdparams' if is_of_a_layer else 'pdopt'}", "wb") as file:
        pickle.dump(saved, file, protocol=2)


def load_dygraph(model_path: str, keep_name_table: bool = False) -> Tuple[State, Optional[State]]:
    prefix = re.sub(r"\.(pdparams|pdopt)$", "", os.fspath(model_path))
    try:
        parameters = paddle.load(prefix + ".pdparams", return_numpy=True, keep_name_table=keep_name_table)
    except ValueError as error:
        if os.path.exists(prefix + ".pdparams"):
            raise
        raise RuntimeError(f"Parameter file [ {prefix}.pdparams ] not exists. {error}") from error
    has_optimizer = os.path.exists(prefix + ".pdopt")
    return parameters, paddle.load(prefix + ".pdopt", return_numpy=True) if has_optimizer else None
