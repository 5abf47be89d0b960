import os
from typing import Optional


def find_executable(executable: str, path: Optional[str] = None) -> Optional[str]:
    """Unlike `shutil.which`, it looks in the current folder first and does not ask for permission to run."""
    if os.name == "nt" and not executable.endswith(".exe"):
        executable += ".exe"
    folders = (os.environ.get("PATH", os.defpath) if path is None else path).split(os.pathsep)
    return next(filter(os.path.isfile, (os.path.join(folder, executable) for folder in ["", *folders])), None)
