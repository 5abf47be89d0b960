from shims.tables import Module, table

table(
    "python-pkg-resources",
    "python",
    [
        Module("pkg_resources", ".old.pkg_resources", removed=""),
        *(Module("pkg_resources.extern." + name, name, removed="") for name in ("packaging", "six")),
    ],
    summary="`pkg_resources`, where setuptools is missing or no longer has it",
    cause="setuptools 82 removed `pkg_resources`, and since Python 3.12 a new environment has no setuptools.",
    change="Resource files, installed versions, requirements and entry points are served from "
    "importlib_metadata and packaging.",
    limits="Eggs, installers and several versions of one distribution are not supported. `require` checks "
    "the requirements that it is given, and not theirs in turn.",
)
