import os
import shutil
from typing import Tuple

from .errors import DistutilsFileError


def _target(src: str, dst: str) -> str:
    if not os.path.isfile(src):
        raise DistutilsFileError(f"{src!r} does not exist or is not a regular file")
    return os.path.join(dst, os.path.basename(src)) if os.path.isdir(dst) else dst


def copy_file(
    src: str,
    dst: str,
    preserve_mode: int = 1,
    preserve_times: int = 1,
    update: int = 0,
    *,
    verbose: int = 1,
    dry_run: int = 0,
) -> Tuple[str, int]:
    dst, source = _target(src, dst), os.stat(src)
    if update and os.path.exists(dst) and int(os.stat(dst).st_mtime) >= int(source.st_mtime):
        return dst, 0
    if not dry_run:
        with open(src, "rb") as old:
            if os.path.exists(dst):  # it may be read-only, or a link to a file that must stay as it is
                os.unlink(dst)
            with open(dst, "wb") as new:
                shutil.copyfileobj(old, new)
        if preserve_mode:
            shutil.copymode(src, dst)
        if preserve_times:
            os.utime(dst, ns=(source.st_atime_ns, source.st_mtime_ns))
    return dst, 1


def move_file(src: str, dst: str, verbose: int = 1, dry_run: int = 0) -> str:
    dst = _target(src, dst)
    if os.path.exists(dst):
        raise DistutilsFileError(f"cannot move {src!r}: {dst!r} already exists")
    if not dry_run:
        shutil.move(src, dst)
    return dst
