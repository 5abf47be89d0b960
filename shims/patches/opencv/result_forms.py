"""OpenCV 4.5.4 made tuples of its lists and flattened its columns, and 5 flattened more."""

from typing import Any

from shims.tables import Call, Meaning, table

# Earlier builds have classes that cannot be changed.
OPEN_CLASSES = ">=4.6"
TAKE_VECTORS = """
    absdiff, add, addWeighted, applyColorMap, blur, convertScaleAbs, dilate, divide, erode, filter2D, flip,
    GaussianBlur, LUT, medianBlur, multiply, normalize, resize, Sobel, subtract, threshold, transpose
"""


def _dimensions(value: Any) -> int:
    return int(getattr(value, "ndim", 0))


def _as_lists(value: Any) -> Any:
    return [_as_lists(item) for item in value] if type(value) is tuple else value


def as_list(call: Call, *args: Any, **kwargs: Any) -> Any:
    call.fired(f"a list from {call.name}")
    return _as_lists(call(*args, **kwargs))


def with_a_list(call: Call, *args: Any, **kwargs: Any) -> Any:
    """For a function of several results."""
    call.fired(f"a list from {call.name}")
    return tuple(map(_as_lists, call(*args, **kwargs)))


table(
    "opencv-list-results",
    "cv2",
    [
        Meaning("cv2:split", as_list),
        Meaning("cv2:findContours", with_a_list),
        Meaning(
            "cv2:Feature2D.detect cv2:DescriptorMatcher.{match,knnMatch,radiusMatch} "
            "cv2:dnn_Net.{getLayerNames,getUnconnectedOutLayersNames}",
            as_list,
            versions=OPEN_CLASSES,
        ),
        Meaning(
            "cv2:Feature2D.{compute,detectAndCompute} cv2:MSER.detectRegions",
            with_a_list,
            versions=OPEN_CLASSES,
        ),
    ],
    changed="4.5.4",
    symptoms=[
        "contours.sort ... 'tuple' object has no attribute 'sort'",
        "matches.sort ... 'tuple' object has no attribute 'sort'",
    ],
    summary="Contours, channels, key points and matches come in lists",
    cause="OpenCV 4.5.4 returns tuples, which cannot be sorted in place or assigned to.",
    limits="Methods need OpenCV 4.6 or later.",
)


def as_column(call: Call, *args: Any, **kwargs: Any) -> Any:
    """The last result, if there are several. An empty one was an empty tuple then, too."""
    result = call(*args, **kwargs)
    last = result[-1] if type(result) is tuple and result else result
    if _dimensions(last) != 1:
        return result
    call.fired(f"a column from {call.name}")
    return last[:, None] if last is result else (*result[:-1], last[:, None])


table(
    "opencv-column-results",
    "cv2",
    [
        Meaning("cv2.dnn:{NMSBoxes,NMSBoxesRotated} cv2:imencode", as_column),
        Meaning("cv2:dnn_Net.getUnconnectedOutLayers", as_column, versions=OPEN_CLASSES),
        Meaning("cv2:groupRectangles", as_column, versions="<5"),
        Meaning("cv2:HOGDescriptor.compute", as_column, versions=OPEN_CLASSES + ",<5"),
    ],
    changed="4.5.4",
    symptoms=[
        "getUnconnectedOutLayers ... invalid index to scalar variable",
        "i[0] ... invalid index to scalar variable",
    ],
    summary="`NMSBoxes`, `getUnconnectedOutLayers` and `imencode` return a column, so `i[0]` works",
    cause="OpenCV 4.5.4 returns a vector of numbers as an array of one dimension.",
    limits="Methods need OpenCV 4.6 or later.",
)


def with_a_middle_axis(call: Call, *args: Any, **kwargs: Any) -> Any:
    result = call(*args, **kwargs)
    rows = result[1] if type(result) is tuple else result
    is_empty = getattr(rows, "size", None) == 0
    if not is_empty and _dimensions(rows) != (1 if call.name == "calcHist" else 2):
        return result
    call.fired(f"the old shape from {call.name}")
    old = None if is_empty else rows[:, None]
    return old if rows is result else (result[0], old)


def _has_a_vector(args: Any, kwargs: Any) -> bool:
    return _dimensions(args[0] if args else kwargs.get("src", kwargs.get("src1"))) == 1


def of_columns(call: Call, *args: Any, **kwargs: Any) -> Any:
    def column(value: Any) -> Any:
        return value[:, None] if _dimensions(value) == 1 else value

    call.fired(f"a vector given to {call.name} is a column")
    return call(*map(column, args), **{name: column(value) for name, value in kwargs.items()})


table(
    "opencv-vector-shapes",
    "cv2",
    [
        Meaning(
            "cv2:{calcHist,convexityDefects,findNonZero,HoughLinesP,findChessboardCorners,findChessboardCornersSB,"
            "findCirclesGrid}",
            with_a_middle_axis,
        ),
        Meaning("cv2:{" + TAKE_VECTORS + "}", of_columns, when=_has_a_vector),
    ],
    changed="5.0",
    scan_rows=False,
    apis=[
        "cv2." + name
        for name in "calcHist convexityDefects findNonZero HoughLinesP findChessboardCorners".split()
    ],
    symptoms=["line[0] ... cannot unpack non-iterable numpy.int32 object"],
    summary="Lines, points and histograms keep their axis of length 1, and a vector is a column",
    cause="OpenCV 5 has arrays of one dimension. It returns them where it returned columns, and reads one as a row.",
    limits="A vector is a column only in the common filters, `resize` and arithmetic; `shims show` lists them.",
)
