from shims.tables import Name, table

table(
    "python-distutils-submodules",
    "python",
    [Name("distutils:" + name, "distutils." + name, "") for name in ("version", "util", "spawn", "dir_util")],
    summary="`distutils.version` and its neighbours after a bare `import distutils`",
    cause="Old code relied on NumPy, pandas or setuptools having imported them, which they no longer do.",
)
