"""Tells the standalone Keras, which ended with 2.3, from `tf.keras`.

They were two libraries with different defaults, and both are tf-keras now. Their layers could not be mixed,
so the one that the calling file last took a layer or a model from is the one in use.
"""

import sys
from typing import Any, Dict, Optional

from shims.tables import asking_frame

_TELLING = ("layers.", "models.", "engine.", "Model", "Sequential", "Input")

_last: Optional[bool] = None
_by_file: Dict[str, bool] = {}
_both_seen = False
#: Set by the patch for Keras 2.2, since others have to tell 2.2 from 2.3.
before_2_3 = False


def note_use(name: str) -> None:
    global _last, _both_seen
    package, _, rest = name.partition("keras.")
    if _last is None or rest.startswith(_TELLING):
        _both_seen = _both_seen or _last is bool(package)
        _last = not package
        frame = asking_frame()
        if frame is not None and rest.startswith(_TELLING):
            _by_file[frame.f_code.co_filename] = _last


def in_use() -> bool:
    frame: Any = sys._getframe(1) if _both_seen else None
    while frame is not None:
        if frame.f_code.co_filename in _by_file:
            return _by_file[frame.f_code.co_filename]
        frame = frame.f_back
    return bool(_last)


def made(layer: Any) -> bool:
    """Whether this is a layer of the standalone Keras. `tf.layers` often ran beside it."""
    return in_use() and not hasattr(type(layer), "_is_legacy_layer")


#: What the records of its patches share.
UNTIL_2_4: Dict[str, Any] = {
    "framework": "keras",
    "versions": ">=2.13",
    "changed": "2.4",
    "implied_by": {"tensorflow": "2.2"},
}
LIMITS = (
    "Needs the patch keras-2. If a program uses both `keras` and `tf.keras`, "
    "the one that the calling file last took a layer or a model from decides."
)
