"""Calls that only the earlier releases of a library accept.

A small fix years later moves a project's date past the library that it was written for. These keep it back.
"""

import re
from typing import Iterator, NamedTuple, Set, Tuple


class Ceiling(NamedTuple):
    #: The first release that refuses the code.
    version: str
    #: What the code does, as in "main.py takes four values from step()".
    reason: str
    #: No later release can run it, whatever the requirements say.
    is_certain: bool = False


_FOUR_VALUES = rb"(?m)^[ \t]*\(?(?:\w+, ?){3}\w+\)? ?= ?"
# module: (the first release without it, what the code does, its text), the earliest release first
_CALLS = {
    "gym": [
        ("0.21", "makes Pendulum-v0", rb"""['"]Pendulum-v0['"]"""),
        ("0.23", "uses gym's Monitor", rb"wrappers\.Monitor\(|gym\.wrappers import .{0,80}\bMonitor\b"),
        ("0.26", "takes four values from step()", _FOUR_VALUES + rb"[\w.]*env\w*\.step\("),
    ],
    "transformers": [
        ("4.0", "imports a model's flat module", rb"transformers\.(?:modeling|tokenization)_(?:bert|gpt2|roberta)\b"),
        ("4.50", "imports its AdamW", rb"from transformers[\w.]* import (?:\([^)]{0,999}|.*)\bAdamW\b"),
    ],
    "datasets": [("3.0", "calls load_metric", rb"datasets\.load_metric\(|from datasets import .*\bload_metric\b")],
    "pytorch_lightning": [
        ("2.0", "uses hooks of Lightning 1", rb"def (?:training|validation|test)_epoch_end\(|\.add_argparse_args\("),
    ],
    "torch": [
        ("1.7", "views a top 5", rb"(?s)\A(?=.*topk=\(1, ?5\))(?=.*= pred\.t\(\)\s).*correct\[:k\]\.view\(-1\)"),
    ],
    "tensorflow": [
        ("2.0", "uses TensorFlow 1's own names",
         rb"(?ms)\A(?=.*^import tensorflow as tf\b)(?!.*compat\.v1 as tf\b).*^[^#\n]{0,200}"
         rb"\btf\.(?:placeholder\(|Session\(|get_variable\(|contrib\.)"),
    ],
    "gensim": [("4.0", "reads wv.vocab", rb"\.wv\.vocab\b")],
}  # fmt: skip


def ceilings(source: bytes, imported: Set[str]) -> Iterator[Tuple[str, Ceiling]]:
    """For one file that imports these top-level names."""
    for module in imported & set(_CALLS):
        for version, reason, text in _CALLS[module]:
            if re.search(text, source):
                yield (
                    module,
                    Ceiling(version, reason, module == "gym" and _steps_gyms_own_the_old_way(source)),
                )


def _steps_gyms_own_the_old_way(source: bytes) -> bool:
    """A wrapper of the project's, or another library's, may give four values with any gym."""
    made = re.search(rb"(?m)^[ \t]*(\w+) ?= ?gym\.make\(", source)
    if not made or len(re.findall(rb"(?m)^[ \t]*%b ?=" % made.group(1), source)) > 1:
        return False
    return bool(re.search(_FOUR_VALUES + made.group(1) + rb"\.step\(", source))


def needs_a_later_release(source: bytes, imported: Set[str]) -> Set[str]:
    """The modules that this file uses in their later form. One stale file then does not hold them back."""
    five_values = rb"(?m)^[ \t]*\(?(?:\w+, ?){4}\w+\)? ?= ?[\w.]*env\w*\.step\("
    return {"gym"} if "gym" in imported and re.search(five_values, source) else set()
