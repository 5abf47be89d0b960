from typing import Any, Union

import shims
from shims.tables import Edits

LISTS = ("artists", "collections", "images", "lines", "patches", "texts")


@shims.patch(
    "matplotlib-artist-lists",
    "matplotlib",
    ">=3.5",
    kind="restore",
    symptoms=[
        "property 'lines' of 'Axes' object has no setter",
        "'ArtistList' object doesn't support item deletion",
    ],
    cause="Since matplotlib 3.5 these lists are read-only views of the children of the axes.",
    change="The artists are removed from the axes, or added to them.",
)
def artist_lists(matplotlib: object, edits: Edits) -> None:
    """`ax.lines = []` and `del ax.lines[0]`."""
    edits.on_import("matplotlib.axes._base", make_writable)


def make_writable(base: Any, edits: Edits) -> None:
    def delete(artists: Any, index: Union[int, slice]) -> None:
        if not edits.serves(TypeError, "3.7"):
            raise TypeError("'ArtistList' object doesn't support item deletion")
        edits.fired("del on a list of artists")
        for artist in artists[index] if isinstance(index, slice) else [artists[index]]:
            artist.remove()

    def refuse_item(artists: object, index: object, artist: object) -> None:
        """With only `__delitem__`, Python would raise an AttributeError here."""
        raise TypeError("'ArtistList' object does not support item assignment")

    def settable(view: Any) -> property:
        def assign(axes: Any, artists: Any) -> None:
            if not edits.serves(AttributeError, "3.5"):
                view.__set__(axes, artists)  # raises the original error
            edits.fired(f"assignment to Axes.{view.fget.__name__}")
            wanted, present = list(artists), list(view.fget(axes))
            for artist in present:
                if artist not in wanted:
                    artist.remove()
            for artist in wanted:
                if artist not in present:
                    axes.add_artist(artist)

        return view.setter(assign)

    axes = base._AxesBase
    if edits.release >= (3, 7):
        edits.set(axes.ArtistList, "__delitem__", delete)
        edits.set(axes.ArtistList, "__setitem__", refuse_item)
    for name in LISTS:
        edits.set(axes, name, settable(getattr(axes, name)))
