"""The error texts that a patch cures: those on its record, and those that follow from its rows."""

import re
from typing import Dict, Iterator, List, Optional, Sequence, Set, Union

from shims.core.record import Caveat, Patch
from shims.core.rules.rule import GAP, Rule
from shims.core.versions import release


class Symptom:
    """A phrase of one patch. One that comes from a row has names in it that must be spelt exactly."""

    def __init__(
        self, patch: Union[Patch, Caveat], phrase: str, row: Optional[Rule] = None, *names: str
    ) -> None:
        self.patch, self.phrase, self.row, self.names = patch, phrase, row, names
        #: Under a period before this release the patch cures the error.
        self.removed = ""

    def of_rows(self, rows: Sequence[Rule]) -> "Symptom":
        """The text cannot tell which of these rows was meant, so the period must suit them all."""
        if self.patch.changed:
            self.removed = min(
                [self.patch.changed, *filter(None, (row.removed for row in rows))], key=release
            )
        return self

    @property
    def parts(self) -> List[str]:
        # An error's type is often left out of a paste, and changes between releases.
        phrase = re.sub(r"^[\w.]*(?:Error|Exception): (?=(?:[^\s.]\S* ){3})", "", self.phrase)
        return [part for part in f" {phrase} ".split(GAP) if re.search(r"[^\W_]|=", part)]

    @property
    def endings(self) -> Set[str]:
        """If the phrase stops short of the missing name: the names that may follow it. Others are typos."""
        if not is_open_ended(self.phrase):
            return set()
        return {api.rpartition(".")[2] for api in self.patch.apis if "(" not in api}


def is_open_ended(phrase: str) -> bool:
    return phrase.startswith("module ") and phrase.rstrip(" .'").endswith("has no attribute")


def of(patch: Union[Patch, Caveat]) -> Iterator[Symptom]:
    # The library's own words, which many rows may share.
    shared: Dict[str, List[Rule]] = {phrase: [] for phrase in patch.symptoms}
    for row in patch.rows:
        for text, *names in dict.fromkeys(row.symptoms()):
            if names:
                yield Symptom(patch, text, row, *names).of_rows([row])
            else:
                shared.setdefault(text, []).append(row)
    for text, rows in shared.items():
        yield Symptom(patch, text).of_rows(rows or patch.rows)
