"""The layer: releases of a project's day, kept in its `.shims` folder and put in front of the environment's.

Every `import shims.auto` reads this file, so it only looks for a layer. The rest loads if there is one.
"""

import os
import sys

FOLDER = ".shims"
RECORD = "layer.txt"


def use_layer(script: str = "") -> None:
    folder = layer_folder(script)
    if folder:
        from shims.environment import activation

        activation.activate(folder)


def layer_folder(script: str = "", record: str = RECORD) -> str:
    """The layer that SHIMS_LAYER names, or that a parent process uses, or that is nearest to the script."""
    named = os.environ.get("SHIMS_LAYER", "").strip()
    if named.lower() in ("0", "false", "no", "off"):
        return "" if record == RECORD else _nearest(script, record)
    return os.environ.get("_SHIMS_LAYER") or (_named(named) if named else _nearest(script, record))


def _named(project: str) -> str:
    project = os.path.abspath(os.path.expanduser(project))
    return project if os.path.basename(project) == FOLDER else os.path.join(project, FOLDER)


def _nearest(script: str, record: str) -> str:
    script = script or getattr(sys.modules.get("__main__"), "__dict__", {}).get("__file__") or ""
    try:
        starts = [os.path.dirname(os.path.abspath(script)), os.getcwd()] if script else [os.getcwd()]
    except OSError:  # the working folder was deleted
        return ""
    seen = set()
    for folder in starts:
        while folder not in seen:
            seen.add(folder)
            if os.access(f"{folder}{os.sep}{FOLDER}{os.sep}{record}", os.F_OK):
                return os.path.join(folder, FOLDER)
            folder = os.path.dirname(folder)
    return ""
