"""Hands the user's pip settings to uv, which reads only its own."""

import configparser
import os
import sys
from typing import Dict, List

_VARIABLES = {
    "index-url": "UV_INDEX_URL",
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "find-links": "UV_FIND_LINKS",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
    "proxy": "ALL_PROXY",
}
_CONFIG = os.environ.get("APPDATA") or os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")


def for_uv() -> Dict[str, str]:
    """Variables to add. A user who has given uv an index has said all that is needed."""
    own = ("UV_INDEX", "UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_CONFIG_FILE")
    if any(map(os.environ.get, own)) or os.path.isfile(os.path.join(_CONFIG, "uv", "uv.toml")):
        return {}
    settings = _read()
    found = {
        variable: " ".join(settings[key].split()) for key, variable in _VARIABLES.items() if settings[key]
    }
    if "UV_FIND_LINKS" in found:
        found["UV_FIND_LINKS"] = found["UV_FIND_LINKS"].replace(" ", ",")
    if "UV_EXTRA_INDEX_URL" in found:  # as pip does, look in every index
        found["UV_INDEX_STRATEGY"] = "unsafe-best-match"
    return {variable: value for variable, value in found.items() if variable not in os.environ}


def forbids_the_index() -> bool:
    return _read()["no-index"].lower() in ("1", "true", "yes", "on")


def _read() -> Dict[str, str]:
    config = configparser.RawConfigParser(strict=False)
    try:
        config.read(_files(), encoding="utf-8")
    except (configparser.Error, UnicodeError):
        pass  # pip reports it
    written = {
        key.replace("_", "-"): value
        for section in ("global", "install")
        if config.has_section(section)
        for key, value in config.items(section)
    }
    return {
        key: os.environ.get("PIP_" + key.upper().replace("-", "_")) or written.get(key, "")
        for key in (*_VARIABLES, "no-index")
    }


def _files() -> List[str]:
    """In pip's order: the system's, the user's, the environment's."""
    named = os.environ.get("PIP_CONFIG_FILE", "")
    if named == os.devnull:
        return []
    home = os.path.expanduser("~")
    folders = [
        "/etc/xdg/pip",
        "/etc",
        f"{home}/.pip",
        f"{home}/pip",
        f"{home}/Library/Application Support/pip",
    ]
    folders += [os.path.join(_CONFIG, "pip"), sys.prefix]
    return [os.path.join(folder, "pip.ini" if os.name == "nt" else "pip.conf") for folder in folders] + [
        named
    ]
