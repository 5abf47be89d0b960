from typing import Any

from shims.tables import Call, Meaning, table


def polygon(call: Call, r: Any, c: Any, shape: Any = None) -> Any:
    """Of today's pixels, those whose ray to the right crosses the outline an odd number of times."""
    import numpy as np

    rows, columns = call(r, c, shape)
    corners = np.array([r, c], float).reshape(2, -1).T
    inside = np.zeros(len(rows), bool)
    for (row, column), (last_row, last_column) in zip(corners, np.roll(corners, 1, axis=0)):
        if row != last_row:
            crossing = (last_column - column) * (rows - row) / (last_row - row) + column
            inside ^= ((row <= rows) != (last_row <= rows)) & (columns < crossing)
    if not inside.all():
        call.fired("skimage.draw.polygon left out its lower and right edges")
    return rows[inside], columns[inside]


table(
    "skimage-polygon-edges",
    "skimage",
    [Meaning("skimage.draw.draw:polygon", polygon, public="skimage.draw.polygon")],
    changed="0.18",
    summary="`draw.polygon` leaves out the pixels on its lower and right edges",
)
