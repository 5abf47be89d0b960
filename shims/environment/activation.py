"""Puts a layer's releases and period to use, in this process and in those that it starts."""

import os
import site
import sys
from typing import Dict

from shims.core.messages import say
from shims.environment import children, record
from shims.libraries import LIBRARIES

_tried = False


def activate(folder: str) -> None:
    global _tried
    if _tried:
        return
    _tried = True
    fields = record.read(folder)
    is_inherited = os.environ.get("_SHIMS_LAYER") == folder
    if is_inherited:
        # The parent has checked it, and a job keeps its build though a new one has been installed since.
        fields["build"] = os.environ.get("_SHIMS_LAYER_BUILD", "")
    problem = record.unfit(folder, fields) if is_inherited else _problem(folder, fields)
    if problem:
        say(f"the layer in {folder} is not used: {problem}.")
        os.environ["SHIMS_LAYER"] = "0"  # or each worker would say it again
        return
    packages = record.packages_folder(folder, fields)
    _put_on_the_path(packages)
    if is_inherited:
        return
    given = os.environ.get("SHIMS_AS_OF", "").strip()
    period = given or fields.get("period", "")
    if period and not given:
        os.environ["SHIMS_AS_OF"] = period
    os.environ.update(_SHIMS_LAYER=folder, _SHIMS_LAYER_BUILD=fields["build"])
    os.environ["PATH"] = os.pathsep.join([os.path.join(packages, "bin"), os.environ.get("PATH", os.defpath)])
    if fields.get("without") == "tensorflow":  # Hugging Face's libraries import it wherever they find it
        os.environ.setdefault("USE_TF", "0")
    children.arm()
    say(f"using the layer in {folder} ({fields.get('summary')}){period and ', as of ' + period}.")


def _problem(folder: str, fields: Dict[str, str]) -> str:
    foreign = record.foreign(folder)
    if foreign:
        return foreign
    unfit = record.unfit(folder, fields)
    if unfit:
        return unfit + ". Run `shims install`"
    if "shims.core.settings" in sys.modules:
        return "shims had started already. Import shims.auto first, or start with `shims run`"
    packages = record.packages_folder(folder, fields)
    for name in LIBRARIES:
        loaded = getattr(sys.modules.get(name), "__file__", None) or packages
        if not loaded.startswith(packages) and os.path.isdir(os.path.join(packages, *name.split("."))):
            return f"{name} was imported before shims. Import shims.auto first, or start with `shims run`"
    return ""


def _put_on_the_path(packages: str) -> None:
    """After the standard library and PYTHONPATH, and before the environment's own packages."""
    before = [entry for entry in sys.path if entry != packages]
    sys.path[:] = before
    known = set(map(os.path.normcase, before[1:]))  # the script's folder may not be there for the next script
    site.addsitedir(packages, known)
    added = sys.path[len(before) :]
    names = [os.path.basename(str(entry)) for entry in before]
    standard = os.path.dirname(os.__file__)
    start = before.index(standard) if standard in before else 0
    place = next((i for i in range(start, len(before)) if names[i].endswith("-packages")), len(before))
    sys.path[:] = before[:place] + added + before[place:]
