"""Gets the file that an old client asks for from today's hub, through the client's own download function."""

import functools
import glob
import hashlib
import json
import os
import re
import shutil
import tempfile
from typing import Any, Callable, Dict, List, Optional

from shims.tables import Edits

#: Downloads an address or a file name into the cache. For a missing file it raises, or returns None.
Get = Callable[[str], Optional[str]]

WEIGHTS = "pytorch_model.bin"
_FILES = (
    r"config\.json|pytorch_model\.bin|tf_model\.h5|vocab\.(?:txt|json|bin|pkl)|merges\.txt|spiece\.model"
    r"|sentencepiece\.bpe\.model|modelcard\.json|(?:tokenizer_config|special_tokens_map|added_tokens|tokenizer)\.json"
)
_BUCKET = re.compile(
    r"https://(?:s3\.amazonaws\.com/models\.huggingface\.co/bert|cdn\.huggingface\.co)"
    rf"/(?:([^/]+/[^/]+)/([^/]+)|(.+)-({_FILES})|(.+)\.tar\.gz)"
)
_TYPES = {
    "F64": "float64", "F32": "float32", "F16": "float16", "BF16": "bfloat16", "BOOL": "bool",
    "I64": "int64", "I32": "int32", "I16": "int16", "I8": "int8", "U8": "uint8",
}  # fmt: skip
# Before transformers 2.3, the hub's "not found" page is saved as if it were the file.
_MAX_ERROR_PAGE = 1000


def default_cache(module: Any) -> Any:
    names = ("TRANSFORMERS_CACHE", "PYTORCH_TRANSFORMERS_CACHE", "PYTORCH_PRETRAINED_BERT_CACHE")
    return next(vars(module)[name] for name in names if name in vars(module))


def fetch(get: Get, url: str, cache: str, edits: Edits) -> Optional[str]:
    moved = _BUCKET.fullmatch(url)
    if moved:
        cached = glob.glob(os.path.join(glob.escape(cache), hashlib.sha256(url.encode()).hexdigest() + "*"))
        cached = [path for path in cached if not path.endswith((".json", ".lock", ".incomplete"))]
        if cached:
            return max(cached, key=os.path.getmtime)
        model, name = (*filter(None, moved.groups()), "")[:2]
        hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
        url = f"{hub}/{model}/resolve/main/{name}"
        edits.fired(f"{model} from the hub")
        if not name:
            return _unpacked_archive(lambda name: get(url + name), cache, edits)
    if url.endswith("/" + WEIGHTS) and "/resolve/" in url:
        return weights(lambda name: get(url[: -len(WEIGHTS)] + name), cache, edits)
    return get(url)


def weights(get: Get, cache: str, edits: Edits) -> Optional[str]:
    """If there is no safetensors file either, the outcome is that of the first request."""
    try:
        path = get(WEIGHTS)
    except (OSError, ValueError):
        converted = _converted(get, cache, edits)
        if converted is None:
            raise
        return converted
    return path if _is_a_download(path) else _converted(get, cache, edits) or path


def _is_a_download(path: Optional[str]) -> bool:
    return path is not None and os.path.getsize(path) > _MAX_ERROR_PAGE


def _converted(get: Get, cache: str, edits: Edits) -> Optional[str]:
    whole = _if_there(get, "model.safetensors")
    sources = [whole] if whole and _is_a_download(whole) else _shards(get, edits)
    if not sources:
        return None
    import torch

    def save(path: str) -> None:
        torch.save(
            {name: tensor for each in sources for name, tensor in _read_safetensors(each).items()}, path
        )

    target = os.path.join(_folder_for(sources, cache), WEIGHTS)
    if not os.path.exists(target):
        _write(target, save)
    edits.fired(f"{WEIGHTS} made from safetensors")
    return target


def _if_there(get: Get, name: str) -> Optional[str]:
    try:
        return get(name)
    except (OSError, ValueError):
        return None


def _shards(get: Get, edits: Edits) -> List[str]:
    """The files of a model that is served in several, unless the client can load the model by itself."""
    if edits.release >= (4, 18) and _if_there(get, WEIGHTS + ".index.json"):
        return []
    try:
        with open(_if_there(get, "model.safetensors.index.json") or "", "rb") as file:
            names = sorted(set(json.load(file)["weight_map"].values()))
    except (OSError, ValueError, KeyError):  # there is none, or it is the "not found" page
        return []
    shards = [get(name) if re.fullmatch(r"[\w.-]+", name) else None for name in names]
    if not all(shards):
        raise OSError(f"the hub does not serve all of {', '.join(names)}")
    return list(filter(None, shards))


def _unpacked_archive(get: Get, cache: str, edits: Edits) -> Optional[str]:
    """pytorch_pretrained_bert takes a folder as well as the archive that it asks for."""
    config, found = get("config.json"), weights(get, cache, edits)
    if config is None or found is None:
        return None
    folder = os.path.dirname(found) if found.endswith(WEIGHTS) else _folder_for([found], cache)
    for source, name in ((found, WEIGHTS), (config, "bert_config.json")):
        if not os.path.exists(os.path.join(folder, name)):
            _write(os.path.join(folder, name), functools.partial(shutil.copyfile, source))
    return folder


def _folder_for(downloads: List[str], cache: str) -> str:
    """A download's real name holds its ETag, so a new revision gets a new folder."""
    names = "".join(os.path.basename(os.path.realpath(each)) for each in downloads)
    name = hashlib.sha256(os.fsencode(names)).hexdigest()[:32]
    return os.path.join(cache, "shims-" + name)


def _write(target: str, write: Callable[[str], object]) -> None:
    """The workers of a job may all get here at once."""
    os.makedirs(os.path.dirname(target), exist_ok=True)
    with tempfile.TemporaryDirectory(dir=os.path.dirname(target)) as scratch:
        write(os.path.join(scratch, "file"))
        os.replace(os.path.join(scratch, "file"), target)


def _read_safetensors(path: str) -> Dict[str, Any]:
    """Eight bytes give the length of a JSON header, which gives each tensor's type, shape and bytes."""
    import torch

    tensors = {}
    with open(path, "rb") as file:
        length = int.from_bytes(file.read(8), "little")
        if length > os.path.getsize(path):
            raise OSError(f"{path} is not a safetensors file")
        header = json.loads(file.read(length))
        header.pop("__metadata__", None)
        for name, entry in header.items():
            start, end = entry["data_offsets"]
            tensor = torch.empty(entry["shape"], dtype=getattr(torch, _TYPES[entry["dtype"]]))
            file.seek(8 + length + start)
            as_bytes = tensor.reshape(-1).view(torch.uint8).numpy()
            if not file.readinto(as_bytes) == end - start == len(as_bytes):
                raise OSError(f"{path} is cut short at {name}")
            tensors[name] = tensor
    return tensors
