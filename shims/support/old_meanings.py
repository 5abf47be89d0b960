"""Temporary."""

from shims.tables import Meaning as New


def Meaning(place, target, within=(), wrap=None, when=None):
    def function(*args, **kwargs):
        call = args[0]
        return call.row.resolve(target)(call.edits, call.original, *args[1:], **kwargs)

    return New(place, function, " ".join(within), when)
