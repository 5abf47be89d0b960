"""Looks releases up in the table of their dates."""

from shims.release_dates import RELEASE_DATES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These come out together, so a pin of one dates the other.
_PARTNERS = {"torch": "torchvision", "torchvision": "torch"}


def release_day(framework: str, version: str) -> str:
    return RELEASE_DATES[framework].split(f" {version}=")[1][: len("2000-01-01")]


def released_with(framework: str, version: str) -> "dict[str, str]":
    """The partner's release of the same time, if the framework has a partner."""
    if framework not in _PARTNERS:
        return {}
    other, day = _PARTNERS[framework], release_day(framework, version)
    releases = (pair.split("=") for pair in RELEASE_DATES[other].split())
    return {other: next((release for release, out in releases if out >= day), "99")}


def changed_in(framework: str, version: str) -> "dict[str, Any]":
    """The `changed` and `date` of a period patch or a caveat."""
    return {"changed": version, "date": release_day(framework, version)}
