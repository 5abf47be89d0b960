import os
import shutil
from typing import List

from .errors import DistutilsFileError
from .file_util import copy_file


def mkpath(name: str, mode: int = 0o777, verbose: int = 1, dry_run: int = 0) -> List[str]:
    missing: List[str] = []
    folder = os.path.normpath(name)
    while folder and not os.path.isdir(folder) and folder not in missing:
        missing.insert(0, folder)
        folder = os.path.dirname(folder)
    if missing and not dry_run:
        try:
            os.makedirs(name, mode, exist_ok=True)
        except OSError as error:
            raise DistutilsFileError(f"could not create {name!r}: {error}") from error
    return missing


def copy_tree(
    src: str,
    dst: str,
    preserve_mode: int = 1,
    preserve_times: int = 1,
    preserve_symlinks: int = 0,
    update: int = 0,
    verbose: int = 1,
    dry_run: int = 0,
) -> List[str]:
    if not os.path.isdir(src):
        raise DistutilsFileError(f"cannot copy tree {src!r}: not a directory")
    names, copies = os.listdir(src), []
    mkpath(dst, dry_run=dry_run)
    for name in names:
        source, copy = os.path.join(src, name), os.path.join(dst, name)
        if preserve_symlinks and os.path.islink(source):
            if not dry_run:
                os.symlink(os.readlink(source), copy)
            copies.append(copy)
        elif os.path.isdir(source):
            copies += copy_tree(
                source, copy, preserve_mode, preserve_times, preserve_symlinks, update, 0, dry_run
            )
        else:
            copies.append(copy_file(source, copy, preserve_mode, preserve_times, update, dry_run=dry_run)[0])
    return copies


def remove_tree(directory: str, verbose: int = 1, dry_run: int = 0) -> None:
    if not dry_run:
        shutil.rmtree(directory)
