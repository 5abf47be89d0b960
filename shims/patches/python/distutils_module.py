from shims.tables import Module, table

table(
    "python-distutils",
    "python",
    [Module("distutils", ".old.distutils", "3.12")],
    summary="`distutils`, where setuptools is not there to provide it",
    cause="Python 3.12 removed `distutils`, and a new environment no longer has setuptools.",
    change="Versions, `strtobool`, `find_executable`, `sysconfig` and the functions that copy files are served.",
    limits="To build packages or extensions, install setuptools.",
)
