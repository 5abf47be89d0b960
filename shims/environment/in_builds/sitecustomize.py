"""Runs first in the Python that builds an old source package, where shims itself is not installed.

Old pip took versions such as ">=3." and ">=1.7.*". Today's tools refuse the whole package for one of them.
"""

import re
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


if __name__ == "sitecustomize":
    mend_setup()
