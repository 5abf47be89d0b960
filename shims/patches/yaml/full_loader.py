from typing import Any, Callable

import shims
from shims.tables import Edits, called_by_old_code


@shims.patch(
    "yaml-full-loader",
    framework="yaml",
    kind="period",
    changed="5.4",
    symptoms=["could not determine a constructor for the tag 'tag:yaml.org,2002:python/object"],
    cause="PyYAML 5.4 took the `python/object` tags away from `FullLoader`, since they can run code.",
    change="Old code that passes `FullLoader` reads the objects that are plain data, and all others from a "
    "file named in SHIMS_TRUST.",
    apis=["yaml.FullLoader", "yaml.full_load", "yaml.full_load_all"],
)
def full_loader(yaml: Any, edits: Edits) -> None:
    """`FullLoader` reads Python objects, safely."""

    def construct_object(loader: Any, suffix: str, node: Any) -> Any:
        from .old.loaders import construct_for_full_loader

        return construct_for_full_loader(loader, node, edits)

    def start(original: Callable[..., Any], loader: Any, stream: Any) -> None:
        original(loader, stream)
        if called_by_old_code("yaml"):
            loader.shims_source = stream
            loader.yaml_multi_constructors = dict(loader.yaml_multi_constructors)
            loader.yaml_multi_constructors.setdefault("tag:yaml.org,2002:python/object", construct_object)

    edits.wrap(yaml.FullLoader, "__init__", start)
