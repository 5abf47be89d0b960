"""The error texts that a patch cures: those on its record, and those that follow from its rows."""

import re
from typing import Iterator, List, Optional, Set, Union

from shims.core.record import Caveat, Patch
from shims.core.rules.rule import GAP, Rule


class Symptom:
    """A phrase of one patch. One that comes from a row has names in it that must be spelt exactly."""

    def __init__(
        self, patch: Union[Patch, Caveat], phrase: str, row: Optional[Rule] = None, *names: str
    ) -> None:
        self.patch, self.phrase, self.row, self.names = patch, phrase, row, names

    @property
    def parts(self) -> List[str]:
        # An error's type is often left out of a paste, and changes between releases.
        phrase = re.sub(r"^[\w.]*(?:Error|Exception): (?=(?:[^\s.]\S* ){3})", "", self.phrase)
        return [part for part in f" {phrase} ".split(GAP) if re.search(r"[^\W_]", part)]

    @property
    def endings(self) -> Set[str]:
        """If the phrase stops short of the missing name: the names that may follow it. Others are typos."""
        if not is_open_ended(self.phrase):
            return set()
        return {api.rpartition(".")[2] for api in self.patch.apis if "(" not in api}


def is_open_ended(phrase: str) -> bool:
    return phrase.startswith("module ") and phrase.rstrip(" .'").endswith("has no attribute")


def of(patch: Union[Patch, Caveat]) -> Iterator[Symptom]:
    for phrase in patch.symptoms:
        yield Symptom(patch, phrase)
    seen = set(patch.symptoms)
    for row in patch.rows:
        for text, *names in dict.fromkeys(row.symptoms()):
            if names:
                yield Symptom(patch, text, row, *names)
            elif text not in seen:  # the library's own words, which many rows may share
                seen.add(text)
                yield Symptom(patch, text)
