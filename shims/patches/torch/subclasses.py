"""Puts an edit off until a subclass needs it, so that users of the class itself run no code of ours."""

from typing import Any, Callable

from shims.tables import Edits


def on_subclasses(base: Any, action: Callable[[Any], object], edits: Edits) -> None:
    """Call `action(cls)` for each subclass that there is, and for each that is made from now on."""

    def init_subclass(cls: Any, **options: Any) -> None:
        super(base, cls).__init_subclass__(**options)
        action(cls)

    edits.set(base, "__init_subclass__", classmethod(init_subclass))  # type: ignore[arg-type]
    found = base.__subclasses__()
    for cls in found:
        found += cls.__subclasses__()
        action(cls)


def on_first_subclass(
    base: Any, fits: Callable[[Any], bool], action: Callable[[], object], edits: Edits
) -> None:
    pending = [action]
    on_subclasses(base, lambda cls: pending and fits(cls) and pending.pop()(), edits)
