"""Runs first in the Python that builds an old source package, since its setup.py is old code too.

It may import `imp`, take Python 3.10 for older than 3.4, or ask for versions such as ">=3." and ">=1.7.*", for
which today's tools refuse the package.
"""

import importlib
import os
import platform
import re
import sys
from typing import Any


def mended(value: Any) -> Any:
    """A requirement, or a list or table of them, with valid versions."""
    if isinstance(value, str):
        value = re.sub(r"([<>]=?|~=)( *[0-9][0-9.]*?)\.?\*", r"\1\2", value)
        return re.sub(r"([<>=] *[0-9][0-9.]*?)\.(?![\w*])", r"\1", value)
    if isinstance(value, dict):
        return {key: mended(each) for key, each in value.items()}
    return [mended(each) for each in value] if isinstance(value, (list, tuple, set)) else value


def mend_setup() -> None:
    try:
        import setuptools
    except ImportError:  # another tool builds this one
        return
    original = setuptools.setup

    def setup(**arguments: Any) -> Any:
        for key in ("install_requires", "extras_require", "tests_require", "python_requires"):
            if key in arguments:
                arguments[key] = mended(arguments[key])
        return original(**arguments)

    setuptools.setup = setup


class _Digits(str):
    """In the order of numbers, so that "10" follows "4"."""

    def __lt__(self, other: str) -> bool:
        return self.zfill(9) < other.zfill(9)

    def __gt__(self, other: str) -> bool:
        return self.zfill(9) > other.zfill(9)

    def __le__(self, other: str) -> bool:
        return not self > other

    def __ge__(self, other: str) -> bool:
        return not self < other


def mend_python_version() -> None:
    parts = tuple(map(_Digits, platform.python_version_tuple()))
    vars(platform)["python_version_tuple"] = lambda: parts


def arm() -> None:
    """The build's environment has no shims, and must not see what is installed beside it."""
    sys.path.insert(0, os.path.abspath(os.path.join(__file__, *[os.pardir] * 4)))
    importlib.import_module("shims")
    del sys.path[0]
    importlib.import_module("shims.auto")


if __name__ == "sitecustomize":
    mend_setup()
    mend_python_version()
    arm()
