"""Adds the `--as-of` that would cure it to the error for a missing name. The lookup still fails."""

from typing import Any, Callable, Iterable

from shims.core import bytecode, engine
from shims.support import shell
from shims.tables import Edits, asking_frame, is_importing, wrap_module_getattr


class Hint:
    def __init__(self, edits: Edits, era: str, period: str, cure: str) -> None:
        self._edits, self._cure = edits, cure
        how = shell.how_to_set("--as-of", "SHIMS_AS_OF", period)
        self._advice = (
            f"This is {era} code. To run it as such, {how}, or better, give the code's own pins or date."
        )

    def on_attributes(self, module: Any, was_there: Callable[[str], bool]) -> None:
        module_name = module.__name__

        def look_up(original: Any, name: str) -> Any:
            try:
                return original(name)
            except AttributeError as error:
                if name.startswith("_") or not was_there(name) or not self._helps():
                    raise
                problem = str(error)
            # Python would turn an AttributeError into an ImportError of its own, without the advice.
            if _instruction(asking_frame()) == "IMPORT_FROM":
                self._edits.fired(f"advice on {module_name}.{name}")
                raise ImportError(
                    f"cannot import name {name!r} from {module_name!r}. {self._advice}", name=module_name
                )
            if _instruction(asking_frame()).startswith("LOAD_"):
                self._edits.fired(f"advice on {module_name}.{name}")
            raise AttributeError(f"{problem}. {self._advice}")

        wrap_module_getattr(self._edits, module, look_up)

    def on_modules(self, names: Iterable[str]) -> None:
        def refuse(name: str) -> None:
            # `importlib.util.find_spec` must still answer None.
            if is_importing() and self._helps():
                self._edits.fired(f"advice on {name}")
                raise ModuleNotFoundError(f"No module named {name!r}. {self._advice}", name=name)

        for name in names:
            self._edits.provide_module(name, refuse)

    def _helps(self) -> bool:
        cure = engine.entries.get(self._cure)
        return cure is None or cure.state != "applied"


def _instruction(frame: Any) -> str:
    return "" if frame is None else bytecode.operation(frame.f_code, frame.f_lasti)
