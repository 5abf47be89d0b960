"""Version-gated, audited patches that make ML code run without editing it.

Each function imports what it needs when it is called, so that `import shims` stays cheap.
"""

import atexit
import os
import sys

# `warnings` does not count a frame whose file name holds "importlib" and "_bootstrap". With our modules loaded
# through this folder, a library's warning points at the user's line, and tracebacks still find our source.
_detour = os.path.join(__path__[0], "importlib_bootstrap")
if os.path.isdir(_detour):  # not in a zip file
    __path__[0] = os.path.join(_detour, os.pardir)

from shims.core.errors import (  # noqa: E402
    PatchError,
    SettingError,
    ShimsWarning,
    UnknownPatchError,
    UnsupportedError,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from contextlib import AbstractContextManager
    from typing import Any

    from shims.core.engine import Status
    from shims.core.record import PatchFunction

__version__ = "0.2.0"
__all__ = [
    "PatchError",
    "SettingError",
    "ShimsWarning",
    "UnknownPatchError",
    "UnsupportedError",
    "applied",
    "apply",
    "as_of",
    "audit_log",
    "patch",
    "resolve_checkpoint",
    "revert",
    "status",
]


def apply(*names: str, force: bool = False) -> None:
    """Turn patches on, now or when their framework is imported. With no name, turn on the defaults.

    Names may be globs. `force` ignores the version gate.
    """
    from shims.core import api

    api.apply(names, force)


def revert(*names: str) -> None:
    """Put the originals back, and keep these patches off. With no name, revert every patch."""
    from shims.core import api

    api.revert(names)


def applied(*names: str, force: bool = False) -> "AbstractContextManager[None]":
    """Apply patches for a `with` block. Those that were on before it stay on."""
    from shims.core import api

    return api.applied(names, force)


def as_of(*period: object) -> None:
    """Say when the code was written: pins, a date, or a requirements or conda file. None clears it."""
    from shims.core import api

    api.as_of(period)


def status() -> "dict[str, Status]":
    """Each patch's `state` and the `reason` for it, by name."""
    from shims.core import api

    return api.status()


def audit_log() -> "list[dict[str, Any]]":
    """What shims did in this process, oldest first."""
    from shims.core import audit

    return audit.events()


def patch(
    name: str, framework: str, versions: str = "", **details: "Any"
) -> "Callable[[PatchFunction], PatchFunction]":
    """Register `function(module, edits)` as a patch. `shims.core.record.Patch` lists the details."""
    from shims.core import engine
    from shims.core.record import Patch

    home = sys._getframe(1).f_globals

    def register(function: "PatchFunction") -> "PatchFunction":
        engine.register(Patch(name, framework, versions, function, home=home, **details))
        return function

    return register


def resolve_checkpoint(path: "str | os.PathLike[str]") -> str:
    """The one Paddle or TensorFlow checkpoint that `path` stands for, or an error that says what is there."""
    from shims.support import checkpoints

    return checkpoints.resolve_checkpoint(path)


@atexit.register
def _advise_at_exit() -> None:
    api = sys.modules.get("shims.core.api")
    if api is not None and api.has_advice():
        from shims.diagnosis import exit_advice

        exit_advice.give()
