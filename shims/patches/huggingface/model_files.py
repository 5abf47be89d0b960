"""Old clients ask for a model's files at addresses, and in a format, that the hub no longer has."""

import functools
import os
from typing import Any, Callable

import shims
from shims.tables import Edits

_DETAILS: Any = {
    "cause": "Models moved from a storage bucket to the hub, and some are served only as model.safetensors.",
    "change": "A bucket's address becomes the hub's, unless the cache has the file. Where pytorch_model.bin is "
    "missing, it is made from the safetensors files, and kept in the cache.",
    "limits": "A model in several safetensors files becomes one, so it must fit in memory.",
    "before": 'BertModel.from_pretrained("bert-base-uncased")  # OSError',
    "after": 'BertModel.from_pretrained("bert-base-uncased")',
    "reference": "https://huggingface.co/docs/safetensors",
}


def _wrap_downloads(module: Any, edits: Edits) -> None:
    def get_from_cache(original: Callable[..., Any], url: str, *args: Any, **kwargs: Any) -> Any:
        from shims.patches.huggingface.old import downloads

        cache = (args[0] if args else kwargs.get("cache_dir")) or downloads.default_cache(module)
        return downloads.fetch(lambda address: original(address, *args, **kwargs), url, str(cache), edits)

    edits.wrap(module, "get_from_cache", get_from_cache)


def _wrap_cached_file(module: Any, edits: Edits) -> None:
    def cached_file(
        original: Callable[..., Any], path_or_repo_id: Any, filename: str, *args: Any, **kwargs: Any
    ) -> Any:
        from shims.patches.huggingface.old import downloads

        get = functools.partial(original, path_or_repo_id)
        if filename != downloads.WEIGHTS or os.path.isdir(path_or_repo_id):
            return get(filename, *args, **kwargs)
        cache = str(kwargs.get("cache_dir") or downloads.default_cache(module))
        return downloads.weights(lambda name: get(name, *args, **kwargs), cache, edits)

    edits.wrap(module, "cached_file", cached_file)


@shims.patch(
    "hf-model-files",
    "transformers",
    "<4.30",
    symptoms=["Can't load weights for", "does not appear to have a file named pytorch_model.bin"],
    **_DETAILS,
)
def in_transformers(transformers: Any, edits: Edits) -> None:
    """An old transformers finds a model by its name"""
    if edits.release >= (4, 22):
        edits.on_import("transformers.utils.hub", _wrap_cached_file)
    else:
        edits.on_import(
            "transformers." + ("utils.hub" if edits.release >= (4, 18) else "file_utils"), _wrap_downloads
        )


@shims.patch("hf-pytorch-transformers-files", "pytorch_transformers", **_DETAILS)
def in_pytorch_transformers(library: Any, edits: Edits) -> None:
    """pytorch_transformers finds a model by its name"""
    edits.on_import("pytorch_transformers.file_utils", _wrap_downloads)


@shims.patch("hf-pretrained-bert-files", "pytorch_pretrained_bert", **_DETAILS)
def in_pytorch_pretrained_bert(library: Any, edits: Edits) -> None:
    """pytorch_pretrained_bert finds a model by its name"""
    edits.on_import("pytorch_pretrained_bert.file_utils", _wrap_downloads)
