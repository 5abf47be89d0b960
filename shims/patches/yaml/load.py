from typing import Any, Callable

import shims
from shims.tables import Edits, Name, table


@shims.patch(
    "yaml-load",
    framework="yaml",
    versions=">=6",
    kind="restore",
    symptoms=[
        "load() missing 1 required positional argument: 'Loader'",
        "load_all() missing 1 required positional argument: 'Loader'",
    ],
    cause="PyYAML 6 made `Loader` a required argument, since the old default could run code from the file.",
    change="Without a `Loader`, plain data is read: tuples and other standard containers, paths, "
    "`argparse.Namespace`, NumPy scalars and arrays, and the tags that the program has registered. Anything "
    "else is refused, unless the file is named in SHIMS_TRUST.",
    limits="Only an open file can be trusted, not text that was read from it.",
    apis=["yaml.load", "yaml.load_all"],
)
def load_without_loader(yaml: Any, edits: Edits) -> None:
    """`yaml.load` and `load_all` without a `Loader`, safely."""

    def load(original: Callable[..., Any], stream: Any, Loader: Any = None) -> Any:
        if Loader is None:
            from .old.loaders import loader_for

            Loader = loader_for(stream, edits)
        return original(stream, Loader)

    edits.wrap(yaml, "load", load)
    edits.wrap(yaml, "load_all", load)


table(
    "yaml-names",
    "yaml",
    [Name("yaml:YAMLLoadWarning", ".old.loaders:YAMLLoadWarning", "6.0")],
    summary="`yaml.YAMLLoadWarning`, which old code names in warning filters",
    cause="PyYAML 6 removed the warning along with the default `Loader`.",
)
