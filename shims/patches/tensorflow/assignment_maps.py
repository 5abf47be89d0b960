"""What `init_from_checkpoint` would put where, set against what the checkpoint holds."""

from collections.abc import Mapping
from typing import Any, Dict, List, Tuple

from shims.patches.tensorflow.checkpoint_path import local_path
from shims.patches.tensorflow.restore_plans import is_variable, shape_of, tf_module
from shims.support.shapes.report import Misfit, Shape


class Assignments:
    """`pairs` are (saved name, variable or partitions). It is empty for a call that is left to TensorFlow."""

    def __init__(self, checkpoint: object, assignment_map: Any) -> None:
        self.pairs = _pairs(assignment_map) if local_path(checkpoint) else []
        self.path, saved = "", {}
        if self.pairs:
            utilities = tf_module("training.checkpoint_utils")
            saved = utilities.load_checkpoint(checkpoint).get_variable_to_shape_map()
            self.path = local_path(utilities._get_checkpoint_filename(checkpoint))
        self.misfit = Misfit({name: whole_shape(target) for name, target in self.pairs}, saved)


def whole_shape(target: Any) -> Shape:
    variable = target[0] if isinstance(target, list) else target
    partition = getattr(variable, "_save_slice_info", None)
    return list(partition.full_shape) if partition else shape_of(variable.get_shape())


def _pairs(assignment_map: Any) -> List[Tuple[str, Any]]:
    if not isinstance(assignment_map, (Mapping, list, tuple)):  # an iterator can be read only once
        return []
    stored = tf_module("ops.variable_scope")._get_default_variable_store()._vars
    wholes: Dict[str, Any] = {}
    for name, variable in stored.items():
        whole, is_part, _ = name.partition("/part_")
        if is_part and not getattr(variable, "_save_slice_info", None):
            continue
        wholes[whole] = [*wholes.get(whole, ()), variable] if is_part else variable
    pairs = []
    for saved, target in assignment_map.items() if isinstance(assignment_map, Mapping) else assignment_map:
        if not isinstance(target, str):
            if not all(map(is_variable, target if isinstance(target, list) and target else [target])):
                return []
            pairs.append((saved, target))
        elif target in stored or target in wholes:
            pairs.append((saved, stored[target] if target in stored else wholes[target]))
        elif saved.endswith("/") and target.endswith("/"):
            ours, theirs = ("" if scope == "/" else scope for scope in (target, saved))
            inside = [name for name in wholes if name.startswith(ours)]
            pairs += [(theirs + name[len(ours) :], wholes[name]) for name in inside]
        else:
            return []
    return pairs
