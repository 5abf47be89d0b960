"""Says what is wrong with a checkpoint's file, from its first and last bytes.

Each `*_fault` gives words that follow the file's name in a sentence, or "" for a sound file.
"""

import json
import os
import re
from typing import List, Tuple

from shims.support.checkpoints import listings
from shims.support.checkpoints.tensor_files import tensors_in

PACKED = "is an archive that is still packed: unpack it first"
CUT_SHORT = "is damaged: it is cut short, as by an unfinished download or save"
_ARCHIVE_STARTS = (
    b"\x1f\x8b",
    b"PK\x03\x04",
    b"BZh",
    b"\xfd7zXZ",
    b"7z\xbc\xaf",
    b"Rar!",
    b"\x28\xb5\x2f\xfd",
)
_PICKLE_STARTS = (b"\x80", b"(", b"}", b"ccollections")
_PAGE_STARTS = ("<!doctype", "<html", "<?xml", "<head", "<!--")
_TORCH_MAGIC = bytes.fromhex("8a0a6cfc9c46f9206aa85019")
_TORCH_PICKLES = 5  # before the numbers, in the format that torch wrote until 1.6
_TABLE_END = bytes.fromhex("57fb808b247547db")
SHARD = re.compile(r"\.data-(\d{5})-of-(\d{5})$")


def _ends(path: str) -> Tuple[bytes, bytes]:
    if not os.path.isfile(path):  # opening a pipe would block
        return b"", b""
    try:
        with open(path, "rb") as file:
            head = file.read(512)
            file.seek(max(os.fstat(file.fileno()).st_size - len(_TABLE_END), 0))
            return head, file.read(len(_TABLE_END))
    except OSError:
        return b"", b""


def is_archive(path: str) -> bool:
    head = _ends(path)[0]
    return head.startswith(_ARCHIVE_STARTS) or head[257:262] == b"ustar"


def is_table(path: str) -> bool:
    """Whether this is a TensorFlow `.index`, or a checkpoint in the one-file format that came before."""
    return _ends(path)[1] == _TABLE_END


def stand_in_fault(path: str) -> str:
    """For what is often found in the place of weights."""
    head = _ends(path)[0]
    if not head:
        if not os.path.isfile(path):
            return "is a broken link" if os.path.islink(path) else "is missing"
        return "is damaged: it is empty" if os.access(path, os.R_OK) else "cannot be read: permission denied"
    if head.startswith(b"version https://git-lfs"):
        return "is a Git LFS pointer, not the weights: run `git lfs pull`"
    if head.decode(json.detect_encoding(head), "replace").lstrip().lower().startswith(_PAGE_STARTS):
        return "is damaged: it holds a web page (HTML), as from a failed download"
    return PACKED if is_archive(path) else ""


def torch_fault(path: str, error: str = "") -> str:
    """`error` is what `torch.load` said, which alone shows that the numbers after the pickles are cut short."""
    import tarfile
    import zipfile

    if os.path.isdir(path):
        unpacked = (
            ", unpacked from one: load the original file" if "data.pkl" in listings.names_in(path) else ""
        )
        return f"is a folder, not a checkpoint{unpacked}; {listings.contents(path)}"
    head = _ends(path)[0]
    try:
        if head.startswith(b"PK\x03\x04"):
            with zipfile.ZipFile(path) as zipped:
                names = zipped.namelist()
            return "" if any(name.partition("/")[2] == "data.pkl" for name in names) else _packed(names)
        if head[257:262] == b"ustar":
            with tarfile.open(path, "r:") as archive:
                names = archive.getnames()
            return "" if {"storages", "tensors", "pickle"} <= set(names) else _packed(names)
    except (zipfile.BadZipFile, tarfile.TarError, EOFError, OSError, ValueError, NotImplementedError):
        return CUT_SHORT
    if _TORCH_MAGIC in head[:32]:
        return CUT_SHORT if error and ("unexpected EOF" in error or not _has_whole_pickles(path)) else ""
    return stand_in_fault(path) if os.path.isfile(path) else ""


def _packed(names: List[str]) -> str:
    return f"{PACKED} (it holds {listings.listing(names)})"


def _has_whole_pickles(path: str) -> bool:
    import pickletools

    with open(path, "rb") as file:
        try:
            return all(sum(1 for _ in pickletools.genops(file)) for _ in range(_TORCH_PICKLES))
        except (ValueError, MemoryError):
            return False


def pickle_fault(path: str) -> str:
    head, tail = _ends(path)
    if head.startswith(_PICKLE_STARTS):
        return "" if tail.endswith(b".") else CUT_SHORT
    return tensor_fault(path)


def tensor_fault(path: str) -> str:
    tensors = tensors_in(path)
    if tensors:
        return CUT_SHORT if tensors[-1].end > os.path.getsize(path) else ""
    return stand_in_fault(path) or "is damaged: Paddle did not write it, or it is cut short"


def is_cut_tensor(path: str) -> bool:
    return any(tensor.end > os.path.getsize(path) for tensor in tensors_in(path)[-1:])


def may_be_sparse(path: str) -> bool:
    """Whether a file starts like a variable of a kind that `tensors_in` cannot read, such as SelectedRows."""
    head = _ends(path)[0]
    return head.startswith(bytes(4)) and len(head) > 32 and any(head[4:32])


def bundle_problem(prefix: str) -> str:
    """A sentence on the first faulty file of a TensorFlow checkpoint, or ""."""
    index = prefix + ".index"
    if not is_table(index):
        return f"{index} {stand_in_fault(index) or CUT_SHORT}"
    folder, name = os.path.split(prefix)
    files = listings.names_in(folder)
    shards = [SHARD.match(file, len(name)) for file in files if file.startswith(name)]
    # In a folder that cannot be listed whole, the shards may be among the rest.
    is_whole = 0 < len(files) < listings.MAX_ENTRIES
    total = max((int(shard.group(2)) for shard in shards if shard), default=1 if is_whole else 0)
    for number in range(total):
        shard = f"{prefix}.data-{number:05}-of-{total:05}"
        if not os.path.isfile(shard):
            return f"{shard} is missing"
    return ""
