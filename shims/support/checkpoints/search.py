"""Lists the checkpoints under a folder, within fixed bounds."""

import os
from collections import deque
from typing import Collection, Dict, List, Optional, Set

from shims.support.checkpoints import damage, listings, state_file
from shims.support.checkpoints.tensor_files import tensors_in
from shims.support.trust import follow_links

MAX_DEPTH = 6

# The kinds of checkpoint, as messages name them.
PARAMETERS = "a .pdparams file"
VARIABLES = "a folder with one file per variable"
INFERENCE = "an inference model"
INFERENCE_FOLDER = "a folder with an inference __model__"
TENSORFLOW = "a TensorFlow checkpoint"
KINDS = (PARAMETERS, INFERENCE, VARIABLES, INFERENCE_FOLDER, TENSORFLOW)
SUFFIXES = {PARAMETERS: ".pdparams", INFERENCE: ".pdiparams", TENSORFLOW: ".index"}


class Checkpoint:
    def __init__(self, kind: str, stem: str, problem: str = "") -> None:
        self.kind, self.stem, self.problem = kind, stem, problem
        #: The file or folder that holds it.
        self.file = stem + SUFFIXES.get(kind, "")
        #: What to hand to a loader. Loaders take off one suffix, so `a.pdparams.pdparams` keeps both.
        self.path = self.file if kind == PARAMETERS and stem.endswith(".pdparams") else stem


class FolderContents:
    """One walk through a folder. File names are relative to it, with "/" as in the names of variables."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.tensors: List[str] = []
        self.others: List[str] = []
        self.litter: List[str] = []
        self.too_deep = self.too_large = False
        self._decided: Dict[str, Checkpoint] = {}  # by folder
        self._entries = 0
        for name in self._walk():
            is_tensor = not name.endswith(tuple(SUFFIXES.values())) and tensors_in(self.path_of(name))
            (self.tensors if is_tensor else self.others).append(name)

    def path_of(self, name: str) -> str:
        return os.path.join(self.folder, name) if name else self.folder

    def _walk(self) -> List[str]:
        files, seen, waiting = [], set(), deque([""])
        top = follow_links(self.folder)
        while waiting and not self.too_large:
            inside = waiting.popleft()
            folder = self.path_of(inside.rstrip("/"))
            real = follow_links(folder)
            # A link back up would lead to the folder's neighbours, which the user did not name.
            if real in seen or (inside and top.startswith(os.path.join(real, ""))):
                continue
            seen.add(real)
            decided = decided_by_state_file(folder)
            if decided and not os.path.join(folder, "").startswith(tuple(self._decided)):
                self._decided[os.path.join(folder, "")] = decided
            for entry in self._list(folder):
                name = inside + entry.name
                if listings.is_litter(entry.name):
                    self.litter.append(name)
                elif not os.path.isdir(entry.path):
                    files.append(name)
                elif name.count("/") < MAX_DEPTH:
                    waiting.append(name + "/")
                else:
                    self.too_deep = True
        return [] if self.too_large else files

    def _list(self, folder: str) -> List["os.DirEntry[str]"]:
        found = listings.entries_in(folder, listings.MAX_ENTRIES + 1 - self._entries)
        self._entries += len(found)
        self.too_large = self._entries > listings.MAX_ENTRIES
        return [] if self.too_large else sorted(found, key=lambda entry: (entry.is_symlink(), entry.name))

    def checkpoints(self, names: Optional[Collection[str]] = None) -> List[Checkpoint]:
        """`names` are the variables wanted, which tell a wrapping folder from a part of their names."""
        found = [Checkpoint(VARIABLES, self.path_of(root)) for root in self.variable_roots(names)]
        for name in self.others:
            path = self.path_of(name)
            if os.path.basename(name) == "__model__":
                found.append(Checkpoint(INFERENCE_FOLDER, os.path.dirname(path)))
            for kind, suffix in SUFFIXES.items():
                if name.endswith(suffix) and (kind != TENSORFLOW or self._is_index(path)):
                    found.append(Checkpoint(kind, path[: -len(suffix)]))
            if not name.endswith(".index") and damage.is_table(path):
                found.append(Checkpoint(TENSORFLOW, path))
        decided = tuple(self._decided)
        found = [one for one in found if one.kind != TENSORFLOW or not one.stem.startswith(decided)]
        return [*self._decided.values(), *found]

    @staticmethod
    def _is_index(path: str) -> bool:
        prefix = path[: -len(".index")]  # search indexes use the suffix too
        return damage.is_table(path) or any(
            os.path.exists(prefix + end) for end in (".meta", ".data-00000-of-00001")
        )

    def variable_roots(self, names: Optional[Collection[str]]) -> List[str]:
        """The subfolders ("" for this one) that the names of variables start from."""
        if names is None:
            return self._likely_roots()
        roots: Set[str] = set()
        for tensor in self.tensors:
            parts = tensor.split("/")
            cuts = [cut for cut in range(len(parts)) if "/".join(parts[cut:]) in names]
            roots.update("/".join(parts[:cut]) for cut in cuts[:1])
        return [""] if "" in roots else sorted(roots)

    def _likely_roots(self) -> List[str]:
        """A subfolder is a part of the names, unless it repeats its parent or has twins, as epochs do."""
        root, tensors = "", self.tensors
        while tensors and all("/" in tensor for tensor in tensors):
            groups: Dict[str, List[str]] = {}
            for tensor in tensors:
                first, _, rest = tensor.partition("/")
                groups.setdefault(first, []).append(rest)
            first, tensors = next(iter(groups.items()))
            if len(groups) > 1:
                twins = all(group == tensors for group in groups.values())
                return [root + name for name in groups] if twins else [root.rstrip("/")]
            parent = os.path.basename(os.path.abspath(self.path_of(root)))
            if first != parent and f"{root}{first}/__model__" not in self.others:
                break
            root += first + "/"
        return [root.rstrip("/")] if self.tensors else []


def decided_by_state_file(folder: str) -> Optional[Checkpoint]:
    state = os.path.join(folder, state_file.NAME)
    named = state_file.named_in(folder)
    if not named:
        return None
    prefix = state_file.locate(folder, named)
    if prefix:
        return Checkpoint(TENSORFLOW, prefix)
    problem = f"{state} names {named}, which is not there; {listings.contents(folder)}"
    return Checkpoint(TENSORFLOW, named, problem)
