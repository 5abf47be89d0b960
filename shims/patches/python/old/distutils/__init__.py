"""The parts of `distutils` that programs use for other things than building packages."""

from . import dir_util, errors, file_util, spawn, sysconfig, util, version

__all__ = ["dir_util", "errors", "file_util", "spawn", "sysconfig", "util", "version"]
