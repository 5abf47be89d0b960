"""`minAreaRect` gave an angle from -90 to 0, then from 0 to 90 in 4.5.1 to 4.12, and now from -90 to 0 again."""

import math
from typing import Any

from shims.tables import Call, Meaning, table, written_before

_LIMITS = "A rectangle whose sides lie along the axes may, rarely, come with 0 for 90 and its sides swapped."


def _turned(call: Call, rectangle: Any, degrees: int) -> Any:
    """The same rectangle, described from another side."""
    center, (width, height), angle = rectangle
    if degrees:
        call.fired("the old angle from minAreaRect")
    return center, (height, width) if degrees % 180 else (width, height), angle + degrees


def _as_a_segment(call: Call, rectangle: Any, backwards: bool) -> Any:
    """A rectangle of no area had its length first, and the direction from its left end or towards it."""
    center, (width, height), angle = rectangle
    if not (width or height):
        return _turned(call, rectangle, -round(angle))
    direction = angle + (0 if width else 90)
    rightwards = direction - 180 * math.ceil((direction - 90) / 180)
    if backwards:
        rightwards += -180 if rightwards > 0 else 180
    return _turned(call, rectangle, round(rightwards - angle))


def negative_angle(call: Call, *args: Any, **kwargs: Any) -> Any:
    rectangle = call(*args, **kwargs)
    if not all(rectangle[1]):
        return _as_a_segment(call, rectangle, backwards=False)
    return _turned(call, rectangle, {90: -180, 0: 0}.get(rectangle[2], -90))


def angle_of_its_day(call: Call, *args: Any, **kwargs: Any) -> Any:
    rectangle, was_positive = call(*args, **kwargs), not written_before("cv2", "4.5.1")
    if not all(rectangle[1]):
        return _as_a_segment(call, rectangle, backwards=was_positive)
    return _turned(call, rectangle, 180 if rectangle[2] == -90 else 90) if was_positive else rectangle


table(
    "opencv-negative-angles",
    "cv2",
    [Meaning("cv2:minAreaRect", negative_angle)],
    ">=4.5.1,<4.13",
    changed="4.5.1",
    summary="`minAreaRect` gives an angle from -90 to 0",
    cause="OpenCV 4.5.1 to 4.12 give an angle from 0 to 90, with width and height swapped.",
    limits=_LIMITS,
)
table(
    "opencv-positive-angles",
    "cv2",
    [Meaning("cv2:minAreaRect", angle_of_its_day)],
    changed="4.13",
    summary="`minAreaRect` gives an angle from 0 to 90 to code of OpenCV 4.5.1 to 4.12",
    cause="OpenCV 4.13 went back to an angle from -90 to 0, and turns points and segments too.",
    limits=_LIMITS,
)
