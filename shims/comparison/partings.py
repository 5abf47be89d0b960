"""Finds the first place where two traces part.

Rounding makes all numbers differ a little, and that grows from step to step. So a place counts as a parting when
its difference is many times the largest before it.
"""

import functools
from typing import Any, Dict, List, Optional, Tuple

from shims.comparison.curves import Curve
from shims.comparison.pairing import paired
from shims.comparison.runs import Event, Run

Parting = Dict[str, Any]

_ROUNDING, _JUMP = 1e-6, 30
# Rounding can move one value across the kink of a ReLU, and that changes a gradient by far more than itself.
_LEAST_FOR_GRADIENTS = 2e-3


class Traced:
    def __init__(self, old: Run, new: Run, tolerance: float) -> None:
        self._tolerance = tolerance
        self.compared = self.steps = 0
        #: The largest difference in a batch, a loss or a whole model's output.
        self.largest = 0.0
        self.losses = Curve()
        self.parting: Optional[Parting] = None
        #: Whether results, or the place where the runs part, differ by more than the tolerance.
        self.differs = False
        for index, trace in enumerate(sorted({*old.traces(), *new.traces()})):
            parting = self._follow(old, new, trace, with_losses=index == 0)
            if parting and not (self.parting and self.parting["step"] <= parting["step"]):
                self.parting = parting

    def _follow(self, old: Run, new: Run, trace: str, with_losses: bool) -> Optional[Parting]:
        level, jump, drift, agreed_at = _ROUNDING, None, None, ""
        reads = [functools.partial(run.events, trace) for run in (old, new)]
        for position, (before, after) in enumerate(paired(reads[0], reads[1], _key)):
            if before is None or after is None:
                alone = before or after or {}
                if alone["kind"] == "loss":  # other events may be a library's, or lie past the trace's limit
                    self.differs = True
                    only = f"only {'the original' if before else 'today'} gets this far"
                    drift = drift or _parting(alone, alone, 1.0, only, position, agreed_at)
                continue
            if (before.get("is_adrift") or after.get("is_adrift")) and not after["is_result"]:
                continue
            size, how = distance(before["values"], after["values"])
            self.compared += 1
            self.steps = max(self.steps, after["step"] * (after["kind"] in ("step", "loss")))
            if with_losses and after["kind"] == "loss":
                self.losses.add(before["loss"], after["loss"])
            is_gradient = after["kind"] == "gradient"
            if jump is None and size > max(min(_JUMP * level, 0.99), _LEAST_FOR_GRADIENTS * is_gradient):
                jump = _parting(before, after, size, how, position, agreed_at) if drift is None else None
                is_noisy = after["kind"] in ("gradient", "step")
                self.differs |= bool(jump) and size > self._tolerance * (10 if is_noisy else 1)
            if after.get("is_result") or after["kind"] in ("batch", "loss"):
                self.largest = max(self.largest, size)
                if size > self._tolerance:
                    self.differs = True
                    drift = drift or dict(_parting(before, after, size, how, position, ""), gradual=True)
            level, agreed_at = max(level, size), after["at"]
        return jump or drift


def _key(event: Event) -> Tuple[str, str]:
    return event["kind"], event.get("key") or event["name"]


def _parting(old: Event, new: Event, size: float, how: str, position: int, agreed_at: str) -> Parting:
    if old.get("rate") != new.get("rate"):
        how = f"the learning rate was {old.get('rate')}, and is {new.get('rate')}"
    return {
        "kind": new["kind"],
        "name": new["name"],
        "step": new["step"],
        "position": position,
        "at": new["at"],
        "made_at": new.get("made") or None,
        "agreed_at": agreed_at or None,
        "api": new.get("api") or None,
        "difference": size,
        "detail": how or None,
        "gradual": False,
    }


def distance(olds: List[Dict[str, Any]], news: List[Dict[str, Any]]) -> Tuple[float, str]:
    """The largest distance between two tensors, as a share of their length, and what else there is to say of it."""
    found = [(0.0, "")]
    for old, new in zip(olds, news):
        if old["shape"] != new["shape"]:
            found.append((1.0, f"the shape was {old['shape']}, and is {new['shape']}"))
        elif old["not_finite"] != new["not_finite"]:
            found.append(
                (1.0, f"{old['not_finite']} values were NaN or infinite, and {new['not_finite']} are")
            )
        else:
            squares = [(before - after) ** 2 for before, after in zip(old["products"], new["products"])]
            apart = (sum(squares) / len(squares)) ** 0.5 - max(old["floor"], new["floor"])
            if apart > 0:
                size = apart / max(old["norm"], new["norm"])
                # Integers are not rounded, so one wrong label among large ones is a real difference.
                is_exact = old["exact"] and new["exact"] and size > 1e-12
                found.append((1.0, "whole numbers differ") if is_exact else (size, ""))
    return max(found)
