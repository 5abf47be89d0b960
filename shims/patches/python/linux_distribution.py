from typing import Tuple

from shims.tables import Name, table


def linux_distribution(
    distname: str = "",
    version: str = "",
    id: str = "",
    supported_dists: object = (),
    full_distribution_name: int = 1,
) -> Tuple[str, str, str]:
    import platform

    try:
        release = platform.freedesktop_os_release()
    except (AttributeError, OSError):  # before Python 3.10, or not Linux
        release = {}
    name = release.get("NAME" if full_distribution_name else "ID", distname)
    return name, release.get("VERSION_ID", version), release.get("VERSION_CODENAME", id)


def dist(
    distname: str = "", version: str = "", id: str = "", supported_dists: object = ()
) -> Tuple[str, str, str]:
    return linux_distribution(distname, version, id, full_distribution_name=0)


table(
    "python-linux-distribution",
    "python",
    [Name("platform:linux_distribution", linux_distribution, "3.8"), Name("platform:dist", dist, "3.8")],
    summary="`platform.linux_distribution` and `dist`",
    cause="Python 3.8 removed them.",
    change="The name, version and code name are read from the os-release file.",
)
