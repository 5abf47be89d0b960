"""Installs one minor release of a library with the dependencies of its day, for tools.check_gates."""

import datetime
from pathlib import Path

from shims.core import versions
from tools import stacks

Release = tuple[int, ...]

# For a release from before this day, a Python that it has wheels for.
PYTHONS = (("2021-03", "3.7"), ("2023-11", "3.9"), ("2026-01", "3.12"), ("9999", "3.14"))
# What a library's probes import beside it.
COMPANIONS = {
    "python": "numpy pillow matplotlib pyyaml",
    "scipy": "pillow",
    "pandas": "scipy matplotlib",
    "sklearn": "pandas matplotlib",
    "skimage": "matplotlib",
    "matplotlib": "pillow",
    "PIL": "numpy matplotlib",
    "yaml": "numpy",
    "networkx": "numpy scipy pandas matplotlib setuptools",
    "torch": "numpy setuptools torchvision",
    "torchvision": "numpy setuptools",
}
# uv cannot install the releases of these companions from before this day.
SINCE = {"torchvision": "2019-04"}
# Until this day pandas required "pytz>=2011k", which uv cannot parse.
PANDAS_RESOLVES = "2019-06"
# The first setuptools that uv can build a source release with was out by this day.
SETUPTOOLS_BUILDS = "2019-03-01"
WHEELS_ONLY = "numpy,scipy,pandas,pillow,h5py,matplotlib"


def text(release: Release) -> str:
    return "{}.{}".format(*release, 0)


def _tensorflow(release: Release, options: list[str]) -> Path:
    """The build without CUDA, and the Keras 2 that went with it."""
    wanted = [f"tensorflow{'-cpu' if release >= (2, 1) else ''}=={text(release)}.*", "scipy"]
    version = "3.7" if release < (2, 5) else "3.9" if release < (2, 14) else "3.11"
    python = stacks.build("gate-tensorflow", version, wanted + ["keras"] * (release < (2, 4)), options)
    if release >= (2, 16):  # it asks for the build with CUDA
        stacks.uv("pip", "install", "--no-deps", "--python", python, f"tf-keras=={text(release)}.*")
    return python


def _with_old_pandas(name: str, version: str, wanted: list[str], options: list[str]) -> Path:
    """pandas goes in last, with its requirements named for it."""
    (pandas,) = (one for one in wanted if one.startswith("pandas"))
    others = [one for one in wanted if one != pandas]
    python = stacks.build(name, version, [*others, "numpy", "python-dateutil", "pytz"], options)
    stacks.uv("pip", "install", "--no-deps", "--python", python, *options, pandas)
    return python


def install(library: str, release: Release, day: str, cache: bool = True) -> Path:
    """The interpreter of the install."""
    if library == "python":
        wanted = COMPANIONS[library].split()
        return stacks.build("gate-python", text(release), wanted, [f"--only-binary={WHEELS_ONLY}"])
    python = next(python for before, python in PYTHONS if day < before)
    soon_after = str(datetime.date.fromisoformat(day) + datetime.timedelta(60))
    companions = [name for name in COMPANIONS.get(library, "").split() if day >= SINCE.get(name, "")]
    wanted = [f"{versions.distributions(library)[0]}=={text(release)}.*", *companions]
    options = [f"--exclude-newer={soon_after}", f"--only-binary={WHEELS_ONLY}"]
    if soon_after < SETUPTOOLS_BUILDS:
        options.append(f"--exclude-newer-package=setuptools={SETUPTOOLS_BUILDS}")
    if not cache:
        options.append("--no-cache")
    if library == "tensorflow":
        return _tensorflow(release, options)
    if "pandas" in (library, *companions) and day < PANDAS_RESOLVES:
        return _with_old_pandas(f"gate-{library}", python, wanted, options)
    return stacks.build(f"gate-{library}", python, wanted, options)
