"""Gives each run its own copy of the project, and of the files that the command names outside it.

The copy mirrors the real paths under one folder, so that relative paths lead where they did.
"""

import os
import shutil
import stat
import sys
from typing import Dict, List, Sequence, Tuple

from shims.core.errors import SettingError
from shims.environment import FOLDER

MAX_BYTES, MAX_FILES = 2 << 30, 100_000


class Copy:
    def __init__(self, project: str, mirror: str, shared: Sequence[str]) -> None:
        self.project, self._mirror = project, mirror
        #: What both runs use in place: each as it was named, and where it really is.
        self.shared = {os.path.abspath(path): os.path.realpath(path) for path in shared}
        self._folders: List[str] = []
        self._files: Dict[str, Tuple[int, int]] = {}
        self._links: Dict[str, str] = {}
        self._git_objects: List[str] = []
        self._left_out: List[str] = []
        self._sizes: Dict[str, int] = {}
        self._add(project)

    def of(self, path: str) -> str:
        drive, rest = os.path.splitdrive(os.path.abspath(path))
        return os.path.normpath(os.path.join(self._mirror, drive.strip(":\\/"), rest.lstrip(os.sep)))

    def argument(self, word: str) -> str:
        """The word, pointed at the copy if it is a path or ends in `=PATH`. What it names is copied too."""
        option, equals, value = word.partition("=") if not os.path.exists(word) else ("", "", word)
        value = value if equals else word
        path = os.path.abspath(os.path.expanduser(value))
        if not _is_path(value, path) or any(_within(path, each) for each in (*self.shared, *self._left_out)):
            return word
        real = os.path.realpath(path)
        path = real if _within(real, self.project) else path
        if not _within(path, self.project):
            self._add(path) if os.path.exists(path) else self._folders.append(_nearest_folder(path))
        is_absolute = os.path.isabs(os.path.expanduser(value))
        copied = self.of(path) + os.sep * value.endswith(("/", os.sep))
        return (option + equals if equals else "") + copied if is_absolute else word

    def search_path(self, text: str) -> str:
        entries = [os.path.realpath(entry) for entry in text.split(os.pathsep) if entry]
        return os.pathsep.join(
            self.of(entry) if entry in self._folders + [*self._files] else entry for entry in entries
        )

    def _add(self, top: str) -> None:
        pending = [top]
        while pending:
            path = pending.pop()
            if path in self.shared or path in self._files:
                continue
            try:
                status = os.stat(path) if path == top else os.lstat(path)
                names = os.listdir(path) if stat.S_ISDIR(status.st_mode) else []
            except OSError:  # the program could not read it either
                continue
            if stat.S_ISLNK(status.st_mode):
                self._add_link(path)
            elif stat.S_ISREG(status.st_mode):
                self._files[path] = status.st_size, status.st_mtime_ns
                self._count(top, path, status.st_size)
            elif path.endswith(os.path.join(os.sep + ".git", "objects")):
                self._git_objects.append(path)
            elif path != top and _is_not_the_projects(path, names):
                self._left_out.append(path)
            elif stat.S_ISDIR(status.st_mode):
                self._folders.append(path)
                pending += [os.path.join(path, name) for name in names]

    def _add_link(self, path: str) -> None:
        target = os.path.realpath(path)
        if _within(target, self.project):
            self._links[path] = self.of(target)
        else:
            self.shared[path] = target

    def _count(self, top: str, path: str, size: int) -> None:
        part = top if top != self.project else os.path.join(top, os.path.relpath(path, top).split(os.sep)[0])
        self._sizes[part] = self._sizes.get(part, 0) + max(size, MAX_BYTES // MAX_FILES)
        if len(self._files) % 1000 == 0 or size > 1 << 20:
            if sum(self._sizes.values()) > MAX_BYTES:
                raise TooLarge(max(self._sizes, key=self._sizes.__getitem__))

    def make(self) -> None:
        """Afresh, and at the same place each time, so that the runs print the same paths."""
        remove(self._mirror)
        for folder in (*self._folders, os.getcwd(), *map(os.path.dirname, [*self._files, *self.shared])):
            os.makedirs(self.of(folder), exist_ok=True)
        for file in self._files:
            shutil.copy2(file, self.of(file))
        for objects in self._git_objects:  # git then reads the history where it is, and writes to the copy
            os.makedirs(os.path.join(self.of(objects), "info"), exist_ok=True)
            with open(os.path.join(self.of(objects), "info", "alternates"), "wb") as alternates:
                alternates.write(os.fsencode(objects))
        for path, target in {**self._links, **self.shared}.items():
            if not os.path.lexists(self.of(path)):
                _link(target, self.of(path))

    def changed_originals(self) -> List[str]:
        """The user's files that are not as they were, as when the code holds an absolute path."""
        changed = []
        for path, before in self._files.items():
            status = os.stat(path) if os.path.exists(path) else None
            changed += [path] * (status is None or (status.st_size, status.st_mtime_ns) != before)
        return changed


class TooLarge(SettingError):
    def __init__(self, path: str) -> None:
        super().__init__(
            f"each run works on a copy of the files, and they are over {MAX_BYTES >> 30} GB or {MAX_FILES:,} files. "
            f"Most of that is {path}. Name it with --share, and both runs use it in place"
        )


def _link(target: str, path: str) -> None:
    try:
        os.symlink(target, path, os.path.isdir(target))
    except OSError:
        # Windows keeps symbolic links from most users. Before Python 3.8, `rmtree` would empty a junction's target.
        if sys.platform == "win32" and sys.version_info >= (3, 8) and os.path.isdir(target):
            import _winapi

            _winapi.CreateJunction(target, path)
        elif sys.platform == "win32" and os.path.isfile(target):
            os.link(target, path)
        else:
            raise


def remove(folder: str) -> None:
    def make_writable(remover: object, path: str, _: object) -> None:
        if os.path.lexists(path):
            os.chmod(os.path.dirname(path), 0o700)
            if not os.path.islink(path):
                os.chmod(path, 0o700)

    shutil.rmtree(folder, onerror=make_writable)
    shutil.rmtree(folder, ignore_errors=True)


def _is_not_the_projects(folder: str, names: List[str]) -> bool:
    is_environment = "pyvenv.cfg" in names or "conda-meta" in names
    return is_environment or os.path.basename(folder) in (FOLDER, "__pycache__")


def _is_path(value: str, path: str) -> bool:
    """Not "/gpu:0", and not a device."""
    if os.path.exists(path):
        return bool(value) and (os.path.isfile(path) or os.path.isdir(path)) and path != os.path.dirname(path)
    folder = _nearest_folder(path)
    return (os.sep in value or "/" in value) and folder != os.path.dirname(folder)


def _nearest_folder(path: str) -> str:
    while not os.path.isdir(path) and path != os.path.dirname(path):
        path = os.path.dirname(path)
    return path


def _within(path: str, folder: str) -> bool:
    return os.path.join(path, "").startswith(os.path.join(folder, ""))
