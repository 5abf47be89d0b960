"""What the environment asks for. It is read once, when the engine starts."""

import os

from shims.core.messages import nearest, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

VARIABLES = (
    "SHIMS_AS_OF",
    "SHIMS_AUDIT_LOG",
    "SHIMS_DISABLE",
    "SHIMS_ENABLE",
    "SHIMS_LAYER",
    "SHIMS_LOG",
    "SHIMS_STRICT",
    "SHIMS_TRUST",
)
_LEVELS = ("info", "debug")
_YES = ("1", "true", "yes", "on")
_NO = ("", "0", "false", "no", "off")


def normal_name(name: str) -> str:
    return name.strip().lower().replace("_", "-")


def split_names(text: str) -> "list[str]":
    words = (word.strip("'\"") for word in text.replace(",", " ").replace(";", " ").split())
    return [normal_name(word) for word in words if word]


def is_glob(pattern: str) -> bool:
    return pattern == "all" or any(mark in pattern for mark in "*?[")


def matches(name: str, patterns: "Iterable[str]") -> bool:
    for pattern in patterns:
        if pattern in (name, "all"):
            return True
        if is_glob(pattern):
            from fnmatch import fnmatchcase

            if fnmatchcase(name, pattern):
                return True
    return False


class Settings:
    def __init__(self, environ: "Mapping[str, str]") -> None:
        self.enable = split_names(environ.get("SHIMS_ENABLE", ""))
        self.disable = split_names(environ.get("SHIMS_DISABLE", ""))
        self.as_of = environ.get("SHIMS_AS_OF", "").strip()
        path = environ.get("SHIMS_AUDIT_LOG", "").strip()
        self.audit_log = absolute(path) if path else ""
        self.log = _choice(environ, "SHIMS_LOG", _LEVELS)
        self.strict = bool(_choice(environ, "SHIMS_STRICT", _YES))


def warn_about_mistakes(environ: "Mapping[str, str]") -> None:
    for variable in list(environ):
        if variable.upper().startswith("SHIMS_") and variable not in VARIABLES:
            warn(f"{variable} is not a setting.{nearest(variable.upper(), VARIABLES)}")
    for variable, choices in (("SHIMS_LOG", _LEVELS), ("SHIMS_STRICT", _YES)):
        if environ.get(variable, "").strip().lower() not in choices + _NO:
            warn(f"{variable}={environ[variable]!r} is ignored: it takes {', '.join(choices)} or 0.")


def absolute(path: str) -> str:
    """Fixed now, since the program may change its working folder."""
    try:
        return os.path.abspath(os.path.expanduser(path))
    except (OSError, ValueError):
        return path


def _choice(environ: "Mapping[str, str]", variable: str, choices: "tuple[str, ...]") -> str:
    value = environ.get(variable, "").strip().lower()
    return value if value in choices else ""


current = Settings(os.environ)
# Relative paths in the settings start here, wherever the program goes later.
first_folder = absolute("")
