"""Makes every Python that this process starts import `shims.auto` first."""

import os
import sys

BOOT_FOLDER = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "cli", "boot")


def arm(prefix: str = sys.prefix) -> None:
    """The Python with this prefix gets this very shims, and any other the one that is installed in it."""
    search_path = os.environ.get("PYTHONPATH")
    if not search_path or search_path.split(os.pathsep)[0] != BOOT_FOLDER:
        os.environ["PYTHONPATH"] = BOOT_FOLDER + os.pathsep + search_path if search_path else BOOT_FOLDER
    os.environ["_SHIMS_RUN_PREFIX"] = prefix
