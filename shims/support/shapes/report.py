"""Compares a model's shapes with a checkpoint's, and words the difference in under 30 lines."""

import re
from collections import Counter
from typing import Dict, Iterable, List, Mapping, Optional, Sequence, Tuple

# None for a shape that may be anything; None or -1 for such a dimension.
Shape = Optional[Sequence[Optional[int]]]

MAX_MISMATCHED_LINES = 8
MAX_MISSING_LINES = 6
MAX_SCOPES = 8  # tried for each ending of a name, since thousands may end in `bias`
UNCHANGED = "No variable was changed."


def fits(wanted: Shape, saved: Shape) -> bool:
    if wanted is None or saved is None:
        return True
    return len(wanted) == len(saved) and all(size in (None, -1, other) for size, other in zip(wanted, saved))


class Misfit:
    """The variables that a checkpoint lacks or holds in another shape. False if there are none."""

    def __init__(self, wanted: Mapping[str, Shape], saved: Mapping[str, Shape]) -> None:
        self.wanted, self.saved = wanted, saved
        self.missing = [name for name in wanted if name not in saved]
        self.mismatched = [name for name in wanted if name in saved and not fits(wanted[name], saved[name])]

    def __bool__(self) -> bool:
        return bool(self.missing or self.mismatched)

    def summary(self, checkpoint: str) -> str:
        counts = f"{len(self.mismatched)} of another shape, {len(self.missing)} missing"
        return f"{checkpoint or 'the state dict'} does not fit the model's variables: {counts}"

    def describe(self, name: str) -> str:
        saved = (
            f"{_text(self.saved[name])} in the checkpoint" if name in self.saved else "not in the checkpoint"
        )
        wanted = self.wanted[name]
        return f"{name}: {saved}" + ("" if wanted is None else f", {_text(wanted)} in the model")

    def report(self, checkpoint: str, outcome: str = UNCHANGED) -> str:
        source = f"The checkpoint {checkpoint}" if checkpoint else "The state dict"
        lines = [f"{source} does not fit the model. {outcome}"]
        lines += self._listed(self.mismatched, MAX_MISMATCHED_LINES, "of another shape")
        lines += self._listed(self.missing, MAX_MISSING_LINES, "missing")
        lines += self._scope_advice()
        pairs, explains_all = self._size_pairs()
        if pairs:
            from shims.support.shapes.hints import size_hints

            saved, wanted = pairs[0]
            opening = "One size explains the shapes" if explains_all else "Several sizes differ, most often"
            lines.append(f"{opening}: {saved} in the checkpoint is {wanted} in the model.")
            usual = "The usual cause is a vocabulary or class count that differs from training."
            lines += size_hints(saved, wanted, checkpoint) or [usual]
        return "\n".join(lines)

    def _listed(self, names: List[str], limit: int, what: str) -> List[str]:
        # An optimizer's slots (`kernel/Adam`) only repeat their variable, so they come last.
        ordered = sorted(names, key=lambda name: (name.rpartition("/")[0] in self.wanted, name))
        lines = ["  " + self.describe(name) for name in ordered[:limit]]
        if len(names) > limit:
            lines.append(f"  ... and {len(names) - limit} more {what} ({len(names)} in all)")
        return lines

    def _size_pairs(self) -> Tuple[List[Tuple[int, int]], bool]:
        """The (checkpoint, model) sizes that differ, the likeliest cause first, and whether it explains all."""
        counts: "Counter[Tuple[int, int]]" = Counter()
        same_ranks = True
        for name in self.mismatched:
            saved, wanted = self.saved[name] or (), self.wanted[name] or ()
            if len(saved) == len(wanted):
                counts.update((a, b) for a, b in zip(saved, wanted) if a and b and a != b and b > 0)
            else:
                same_ranks = False
        pairs = [pair for pair, _ in counts.most_common()]
        if pairs and all(_follows_from(min(pairs), pair) for pair in pairs):
            return [min(pairs)], same_ranks
        return pairs, False

    def _scope_advice(self) -> List[str]:
        """The one change of prefix that would find the most missing names."""
        unused: Dict[str, List[Tuple[str, str]]] = {}
        for name in self.saved:
            if isinstance(name, str) and name not in self.wanted:
                for prefix, rest in _splits(name):
                    unused.setdefault(rest, []).append((prefix, name))
        votes: "Counter[Tuple[str, str]]" = Counter()
        for name in self.missing:
            for ours, rest in _splits(name):
                # The longest shared ending decides.
                matches = unused.get(rest, [])[:MAX_SCOPES]
                matches = [match for match in matches if fits(self.wanted[name], self.saved[match[1]])]
                votes.update((ours, theirs) for theirs, _ in matches)
                if matches:
                    break
        if not votes:
            return []
        (ours, theirs), count = votes.most_common(1)[0]
        if ours and theirs:
            change = f'with the prefix "{theirs}" in place of "{ours}"'
        else:
            change = f'under the prefix "{theirs}"' if theirs else f'without the prefix "{ours}"'
        return [f"The checkpoint has {count} of the {len(self.missing)} missing names {change}."]


def _follows_from(cause: Tuple[int, int], pair: Tuple[int, int]) -> bool:
    """Whether a dimension is a multiple of the size (an LSTM's gates) or adds a constant to it (a concat)."""
    multiple = pair[0] % cause[0] == 0 and pair[0] * cause[1] == pair[1] * cause[0]
    return multiple or pair[0] - cause[0] == pair[1] - cause[1]


def _splits(name: str) -> Iterable[Tuple[str, str]]:
    cuts = [0] + [match.end() for match in re.finditer("/" if "/" in name else r"\.", name)]
    return [(name[:cut], name[cut:]) for cut in cuts]


def _text(shape: Shape) -> str:
    return "[" + ", ".join("?" if size in (None, -1) else str(size) for size in shape or ()) + "]"
