"""What `Optimizer.__init__` would have set."""

import collections
from typing import Any


def _made_when_missed(name: str, kind: Any = collections.OrderedDict) -> property:
    return property(lambda optimizer: vars(optimizer).setdefault(name, kind()))


defaults = _made_when_missed("defaults", dict)
step_pre = _made_when_missed("_optimizer_step_pre_hooks")
step_post = _made_when_missed("_optimizer_step_post_hooks")
save_pre = _made_when_missed("_optimizer_state_dict_pre_hooks")
save_post = _made_when_missed("_optimizer_state_dict_post_hooks")
load_pre = _made_when_missed("_optimizer_load_state_dict_pre_hooks")
load_post = _made_when_missed("_optimizer_load_state_dict_post_hooks")
