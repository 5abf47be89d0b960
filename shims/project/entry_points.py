"""How a project is started: its scripts, and its own package with that package's commands."""

import configparser
import os
import re
from typing import Any, Dict, List, NamedTuple, Optional, Set

from shims.core import requirements
from shims.core.errors import SettingError
from shims.core.requirements import manifests

_LIKELY_WORDS = ("train", "main", "run", "demo", "eval")
_COMMAND = re.compile(r"(?m)^\s*(\w[\w.-]*)\s*=\s*([\w.]+\s*:\s*[\w.]+)")


class Package(NamedTuple):
    name: str
    version: str
    #: The folder that holds its modules, relative to the project.
    folder: str
    #: "module:function" by the name of the command.
    commands: Dict[str, str]


def likeliest_first(root: str, scripts: List[str], readme: str) -> List[str]:
    """Those that the README runs, then by name and depth."""
    shown = re.findall(r"(?:python|torchrun)[^\n]{0,200}?([\w./-]{1,200}\.py)\b", readme)
    documented = [os.path.normpath(os.path.join(root, name)) for name in shown]
    usual = [os.path.normpath(os.path.join(root, word + ".py")) for word in _LIKELY_WORDS]
    found = {path for path in (*scripts, *documented, *usual) if os.path.isfile(path)}

    def rank(path: str) -> Any:
        name = os.path.basename(path).lower()
        word = next((index for index, word in enumerate(_LIKELY_WORDS) if word in name), len(_LIKELY_WORDS))
        is_a_test = name.startswith("test_") or name.endswith("_test.py")
        is_unlikely = word == len(_LIKELY_WORDS)
        return is_a_test, is_unlikely, path not in documented, path.count(os.sep), word, len(path), path

    return sorted((path for path in found if os.path.basename(path) != "setup.py"), key=rank)


def own_package(root: str) -> Optional[Package]:
    """What `pip install -e .` would install, as far as the files spell it out."""
    facts: Dict[str, str] = {}
    for name, read in (("setup.py", _in_script), ("setup.cfg", _in_config), ("pyproject.toml", _in_toml)):
        path = os.path.join(root, name)
        try:
            facts.update(read(requirements.read_text(path)) if os.path.isfile(path) else {})
        except (SettingError, SyntaxError, ValueError, configparser.Error, RecursionError, AttributeError):
            continue  # reported when its requirements are read
    if not facts:
        return None
    name = facts.get("name") or os.path.basename(os.path.abspath(root))
    version = re.match(r"[0-9]+(\.[0-9]+)*", facts.get("version", ""))
    source = os.path.join(root, "src")
    has_source_folder = os.path.isdir(source) and not os.path.isfile(os.path.join(source, "__init__.py"))
    return Package(
        re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-") or "project",
        version.group() if version else "0",
        "src" if has_source_folder else os.curdir,
        {name: "".join(target.split()) for name, target in _COMMAND.findall(facts.get("commands", ""))},
    )


def implied_package(imported: Set[str]) -> Optional[Package]:
    """For names that the author's scripts found since the project's folder was on the path."""
    if not imported:
        return None
    return Package(re.sub(r"[^A-Za-z0-9]+", "-", "project-" + min(imported)).strip("-"), "0", os.curdir, {})


def _in_script(text: str) -> Dict[str, str]:
    arguments = manifests.setup_arguments(text)
    facts = {key: (arguments.get(key) or [""])[0] for key in ("name", "version")}
    return dict(facts, commands="\n".join(arguments.get("console_scripts", [])))


def _in_config(text: str) -> Dict[str, str]:
    config = configparser.RawConfigParser(strict=False)
    config.read_string(text)
    facts = {key: config.get("metadata", key, fallback="") for key in ("name", "version")}
    facts["commands"] = config.get("options.entry_points", "console_scripts", fallback="")
    return {key: value for key, value in facts.items() if value}


def _in_toml(text: str) -> Dict[str, str]:
    document = manifests.load_toml(text)
    table = document.get("project") or document.get("tool", {}).get("poetry", {})
    facts = {key: str(table.get(key, "")) for key in ("name", "version")}
    facts["commands"] = "\n".join(f"{name} = {target}" for name, target in table.get("scripts", {}).items())
    return {key: value for key, value in facts.items() if value}
