"""Before 4.5.2 a coordinate could be anything that converts to a number, such as a float32 or a tensor."""

from typing import Any, Callable

from shims.tables import DECLINED, Call, Retry, table

# The leading parameters of each function. Those with a star hold whole numbers, and those with a tilde floats.
PARAMETERS = {
    "arrowedLine": "img *pt1 *pt2 color *thickness",
    "blur": "src *ksize",
    "circle": "img *center *radius color *thickness",
    "copyMakeBorder": "src *top *bottom *left *right",
    "drawMarker": "img *position color markerType *markerSize *thickness",
    "ellipse": "img *center *axes angle startAngle endAngle color *thickness",
    "ellipse2Poly": "*center *axes *angle *arcStart *arcEnd *delta",
    "floodFill": "image mask *seedPoint",
    "GaussianBlur": "src *ksize",
    "getRectSubPix": "image *patchSize ~center",
    "getRotationMatrix2D": "~center",
    "getStructuringElement": "shape *ksize",
    "line": "img *pt1 *pt2 color *thickness",
    "pointPolygonTest": "contour ~pt",
    "putText": "img text *org fontFace fontScale color *thickness",
    "rectangle": "img *pt1 *pt2 color *thickness",
    "resize": "src *dsize",
    "warpAffine": "src M *dsize",
    "warpPerspective": "src M *dsize",
}


def _converted(value: Any, kind: Callable[[Any], Any]) -> Any:
    if isinstance(value, (tuple, list)):
        return tuple(_converted(item, kind) for item in value)
    if value is None or isinstance(value, (str, bytes)):
        return value
    return kind(value.item() if hasattr(value, "item") else value)


def with_plain_numbers(call: Call, *args: Any, **kwargs: Any) -> Any:
    given, named = list(args), dict(kwargs)
    for index, parameter in enumerate(PARAMETERS[call.name].split()):
        kind, name = {"*": int, "~": float}.get(parameter[0]), parameter[1:]
        try:
            if kind and index < len(given):
                given[index] = _converted(given[index], kind)
            elif kind and name in named:
                named[name] = _converted(named[name], kind)
        except (TypeError, ValueError, OverflowError, RuntimeError):  # no number, or not a finite one
            return DECLINED
    result = call(*given, **named)
    call.fired(f"{call.name}: coordinates converted to plain numbers")
    return result


table(
    "opencv-float-points",
    "cv2",
    # `cv2.error` derives from Exception alone.
    [
        Retry(
            "cv2:{" + ",".join(PARAMETERS) + "}",
            Exception,
            ("wrong type", "an integer"),
            with_plain_numbers,
            "4.5.2",
        )
    ],
    changed="4.5.2",
    summary="Points and sizes may be float32, tensors or arrays of one element, and are truncated",
    cause="OpenCV 4.5.2 takes only integers for a point or a size, and only Python's numbers for a float point.",
    limits="Python's own floats are truncated too, though the old releases refused them.",
)
