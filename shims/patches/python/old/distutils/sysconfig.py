from sysconfig import get_config_var, get_config_vars, get_path, get_python_version
from typing import Optional

__all__ = ["get_config_var", "get_config_vars", "get_python_inc", "get_python_lib", "get_python_version"]


def _under(name: str, prefix: Optional[str]) -> str:
    bases = ("base", "platbase", "installed_base", "installed_platbase")
    return get_path(name, vars=None if prefix is None else dict.fromkeys(bases, prefix))


def get_python_inc(plat_specific: int = 0, prefix: Optional[str] = None) -> str:
    return _under("platinclude" if plat_specific else "include", prefix)


def get_python_lib(plat_specific: int = 0, standard_lib: int = 0, prefix: Optional[str] = None) -> str:
    return _under("stdlib" if standard_lib else "platlib" if plat_specific else "purelib", prefix)
