"""OpenCV 3's `findContours` returned its image before the contours and their hierarchy."""

import dis
import linecache
import re
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any, Dict, Tuple

import shims
from shims.tables import Call, Edits, Meaning, asking_frame, table

_ASKS_FOR_THE_VERSION = re.compile(r"\bcv2?\.(?:__version__|getVersion)|\bis_cv[34]\b")
_MAX_CALLS = 1000
# By the id of the code, since hashing it takes longer than the call. Each entry keeps its code alive.
_uses: Dict[Tuple[int, int], Tuple[CodeType, Tuple[str, Any]]] = {}


def _use_of_the_result(frame: FrameType) -> Tuple[str, Any]:
    """("unpack", how many), ("index", which) or ("keep", None), for the call that the frame is making."""
    key = id(frame.f_code), frame.f_lasti
    known = _uses.get(key)
    if known is None:
        if len(_uses) >= _MAX_CALLS:
            _uses.clear()
        known = _uses[key] = frame.f_code, _read_use(frame.f_code, frame.f_lasti)
    return known[1]


def _read_use(code: CodeType, offset: int) -> Tuple[str, Any]:
    later = [each for each in dis.get_instructions(code) if each.offset > offset]
    # On 3.11 a call is two instructions, and the first may be the current one.
    first, second = [*later[later[0].opname == "CALL" and _is_precall(code, offset) :], later[-1]][:2]
    if first.opname == "UNPACK_SEQUENCE":
        return "unpack", first.argval
    is_index = second.opname == "BINARY_SUBSCR" or second.argrepr == "[]"
    return ("index", first.argval) if is_index and isinstance(first.argval, int) else ("keep", None)


def _is_precall(code: CodeType, offset: int) -> bool:
    return dis.opname[code.co_code[offset]] == "PRECALL"


@lru_cache(maxsize=1000)
def _asks_for_the_version(file: str) -> bool:
    return any(map(_ASKS_FOR_THE_VERSION.search, linecache.getlines(file)))


def _with_the_image(result: Any, args: Any, kwargs: Any) -> Any:
    return result if len(result) == 3 else (args[0] if args else kwargs["image"], *result)


@shims.patch(
    "opencv-unpacked-contours",
    "cv2",
    ">=4",
    kind="restore",
    symptoms=["findContours ... not enough values to unpack (expected 3, got 2)"],
    cause="OpenCV 4 dropped the image from the results of `findContours`.",
    change="A call whose result is unpacked into three names gets the image, the contours and the hierarchy.",
)
def unpacked_contours(cv2: Any, edits: Edits) -> None:
    """`image, contours, hierarchy = cv2.findContours(...)`."""

    def find(original: Any, *args: Any, **kwargs: Any) -> Any:
        result, frame = original(*args, **kwargs), asking_frame()
        if frame is None or _use_of_the_result(frame) != ("unpack", 3):
            return result
        if not edits.serves(ValueError, "4.0"):
            return result
        edits.fired("three values from findContours", "4.0")
        return _with_the_image(result, args, kwargs)

    edits.wrap(cv2, "findContours", find)


def three_values(call: Call, *args: Any, **kwargs: Any) -> Any:
    result, frame = call(*args, **kwargs), asking_frame()
    if frame is not None:
        use, number = _use_of_the_result(frame)
        # Code for OpenCV 2 or 4 takes the first value, and code for all of them goes by the version.
        if (
            use == "unpack"
            or number == 0
            or (use == "keep" and _asks_for_the_version(frame.f_code.co_filename))
        ):
            return result
    call.fired("three values from findContours")
    return _with_the_image(result, args, kwargs)


table(
    "opencv-indexed-contours",
    "cv2",
    [Meaning("cv2:findContours", three_values)],
    changed="4.0",
    summary="`cv2.findContours(...)[1]` is the contours",
    cause="OpenCV 4 dropped the image from the results of `findContours`, so the second is now the hierarchy.",
    change="Old code gets three values. It gets two where it unpacks two, takes the first at once, or keeps the "
    "result in a file that asks for OpenCV's version.",
    limits="The image is left as it was, as from OpenCV 3.2 on. Earlier releases drew into it.",
)
