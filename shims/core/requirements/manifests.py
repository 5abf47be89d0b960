"""The requirement lines in setup.py, setup.cfg, pyproject.toml, Pipfile and lock files."""

import ast
import configparser
import json
import os
import re
import sys
import warnings
from typing import Any, Dict, Iterator, List, Optional, Tuple

from shims.core.errors import SettingError

#: A requirement line, and whether it only gives a release for a package that something else asks for.
Entry = Tuple[str, bool]


def entries(path: str, text: str) -> Optional[List[Entry]]:
    """None if the file is of none of these kinds."""
    name = os.path.basename(path).lower()
    try:
        if name.endswith(".py"):
            return list(_in_setup_script(text, os.path.dirname(path)))
        if name.endswith(".cfg"):
            return list(_in_setup_config(text))
        if name == "pipfile.lock":
            return list(_in_table(json.loads(text).get("default", {}), True))
        if name.endswith(".toml") or name in ("pipfile", "poetry.lock", "uv.lock"):
            return list(_in_toml(load_toml(text)))
    except (ValueError, SyntaxError, configparser.Error, RecursionError, MemoryError) as error:
        raise SettingError(f"{path}: cannot read it: {str(error).partition(chr(10))[0]}") from None
    except (AttributeError, LookupError, TypeError):
        raise SettingError(f"{path}: its requirements are not laid out as in a {name}") from None
    return None


def load_toml(text: str) -> Dict[str, Any]:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib
    return tomllib.loads(text)


def setup_arguments(text: str) -> Dict[str, List[str]]:
    """The strings that each keyword of a setup.py is given, written out or through variables."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        nodes = list(ast.walk(ast.parse(text)))
    assigned: Dict[str, List[ast.AST]] = {}
    for node in nodes:
        if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                assigned.setdefault(getattr(target, "id", ""), []).append(node.value)
    found: Dict[str, List[str]] = {}
    for node in nodes:
        if isinstance(node, ast.keyword) and node.arg:
            found.setdefault(node.arg, []).extend(_strings(node.value, dict(assigned)))
        elif isinstance(node, ast.Dict):  # setup(**{"install_requires": ...})
            for key, value in zip(node.keys, node.values):
                for keyword in _strings(key, {}):
                    found.setdefault(keyword, []).extend(_strings(value, dict(assigned)))
    return found


def _strings(node: Any, assigned: Dict[str, List[ast.AST]]) -> Iterator[str]:
    """Each variable is followed once, so `assigned` is used up."""
    value = getattr(node, "value" if sys.version_info >= (3, 8) else "s", None)
    parts: List[Any] = []
    if isinstance(value, str):
        yield value
    elif isinstance(node, ast.Name):
        parts = assigned.pop(node.id, [])
    elif isinstance(node, (ast.List, ast.Tuple, ast.Set)):
        parts = node.elts
    elif isinstance(node, ast.Dict):
        parts = node.values
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        if not any(isinstance(side, ast.Call) or hasattr(side, "kind") for side in (node.left, node.right)):
            parts = [node.left, node.right]
        else:  # a list and a call, or text that is put together
            parts = [side for side in (node.left, node.right) if isinstance(side, ast.List)]
    elif isinstance(node, ast.Starred):
        parts = [node.value]
    for part in parts:
        yield from _strings(part, assigned)


def _in_setup_script(text: str, folder: str) -> Iterator[Entry]:
    arguments = setup_arguments(text)
    for keyword, optional in (("install_requires", False), ("extras_require", True)):
        for lines in arguments.get(keyword, ()):
            yield from _each_line(lines, optional)
    if arguments.get("install_requires") == []:  # computed, and nearly always from the file that it names
        for name in re.findall(r"""['"]([\w./-]{0,99}requirements?\.txt)['"]""", text):
            if os.path.isfile(os.path.join(folder, name)):
                yield "-r " + name, False


def _in_setup_config(text: str) -> Iterator[Entry]:
    config = configparser.RawConfigParser(strict=False)
    config.read_string(text)
    required = config.get("options", "install_requires", fallback="")
    yield from _each_line(re.sub(r"^\s*file:", "-r ", required), False)
    if config.has_section("options.extras_require"):
        for _, lines in config.items("options.extras_require"):
            yield from _each_line(lines, True)


def _each_line(text: str, optional: bool) -> Iterator[Entry]:
    lines = (" ".join(line.split(" #")[0].split()) for line in text.splitlines())
    return ((line, optional) for line in lines if line and line[0] != "#" and "%(" not in line)


def _in_toml(document: Dict[str, Any]) -> Iterator[Entry]:
    project = document.get("project", {})
    groups = [(project.get("dependencies", []), False)]
    groups += [(group, True) for group in project.get("optional-dependencies", {}).values()]
    for group, optional in groups:
        yield from _each_line(group if isinstance(group, str) else "\n".join(group), optional)
    poetry = dict(document.get("tool", {}).get("poetry", {}).get("dependencies", {}))
    yield from _in_table(poetry, False)
    yield from _in_table(document.get("packages", {}), False)
    yield from _in_table(document.get("dev-packages", {}), True)
    if "python_version" in document.get("requires", {}):
        yield f"python=={document['requires']['python_version']}", True
    locked = [package for package in document.get("package", []) if "version" in package]
    names = [package["name"] for package in locked]
    # A lock for several Pythons has several releases of one package, and the first is for the oldest.
    for name, package in dict(zip(reversed(names), reversed(locked))).items():
        yield f"{name}=={package['version']}", True


def _in_table(table: Dict[str, Any], optional: bool) -> Iterator[Entry]:
    """Pipenv and Poetry give a name a version, or a table with one."""
    for name, value in table.items():
        value = value[0] if isinstance(value, list) else value
        details = value if isinstance(value, dict) else {"version": value}
        if "path" in details:
            continue
        if "git" in details:
            revision = next((details[key] for key in ("ref", "rev", "tag", "branch") if key in details), "")
            line = f"{name} @ git+{details['git']}{revision and '@' + revision}"
        elif "file" in details or "url" in details:
            line = f"{name} @ {details.get('file') or details['url']}"
        else:
            extras = f"[{','.join(details['extras'])}]" if details.get("extras") else ""
            line = name + extras + _poetry_range(details.get("version", "*").strip())
        marker = f"; {details['markers']}" if "markers" in details else ""
        yield line + marker, optional or bool(details.get("optional"))


def _poetry_range(version: str) -> str:
    match = re.fullmatch(r"([~^]) ?([0-9]+(?:\.[0-9]+)*)", version)
    if not match:
        return " " + version if version[:1] in "<>=!~*" else "==" + version
    numbers = [int(number) for number in match.group(2).split(".")]
    fixed = next((index for index, number in enumerate(numbers) if number), 0) if match.group(1) == "^" else 1
    *head, last = numbers[: fixed + 1]
    return f">={match.group(2)},<{'.'.join(map(str, [*head, last + 1]))}"
