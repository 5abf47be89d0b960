"""The records of the patches and caveats that have been loaded."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shims.core.record import Caveat, Patch

patches: "dict[str, Patch]" = {}
caveats: "list[Caveat]" = []


def add(patch: "Patch") -> None:
    """Register a patch. The same function may come again, as when a notebook cell is run twice."""
    earlier = patches.get(patch.name)
    if earlier is not None and _origin(earlier) != _origin(patch):
        raise ValueError(f"a patch named {patch.name} is already registered, for {earlier.framework}")
    patches[patch.name] = patch


def _origin(patch: "Patch") -> "tuple[str, str, str]":
    module = getattr(patch.function, "__module__", "").replace("__mp_main__", "__main__")
    return patch.framework, module, getattr(patch.function, "__qualname__", patch.summary)
