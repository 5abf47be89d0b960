"""The dicts whose items are also attributes, in which checkpoints keep their configs."""

import sys
from typing import Any

_CLASSES = {
    "easydict.EasyDict",
    "yacs.config.CfgNode",
    "fvcore.common.config.CfgNode",
    "detectron2.config.config.CfgNode",
    "dnnlib.util.EasyDict",
    "pytorch_lightning.utilities.parsing.AttributeDict",
    "lightning.pytorch.utilities.parsing.AttributeDict",
    "lightning_fabric.utilities.data.AttributeDict",
    "lightning.fabric.utilities.data.AttributeDict",
    __name__ + ".AttributeDict",
}


class AttributeDict(dict):  # type: ignore[type-arg]
    """Stands for such a class where the program has not imported it."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None

    def __setattr__(self, name: str, value: object) -> None:
        self[name] = value


def find(module: str, name: str) -> Any:
    """The class of this name, or None if it is no such dict. Nothing is imported for a file's sake."""
    if f"{module}.{name}" not in _CLASSES:
        return None
    found = getattr(sys.modules.get(module), name, None)
    return found if isinstance(found, type) and issubclass(found, dict) else AttributeDict
