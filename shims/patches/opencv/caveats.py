"""Changes in OpenCV's algorithms, which no patch undoes."""

from typing import Any

from shims.tables import Notice, caveat


def to_gray(image: Any, args: Any, kwargs: Any) -> bool:
    return bool(image.ndim == 2 and image.dtype.kind == "u")


def interpolates(position: int, keyword: str) -> Any:
    """The lowest three bits of the flags are 0 for the nearest pixel."""
    return lambda args, kwargs: (args[position] if len(args) > position else kwargs.get(keyword, 1)) & 7


_INSTALL = "`shims install` gets an OpenCV 4, which has the old values."

caveat(
    "cv2",
    "4.0",
    summary="`cvtColor` to gray rounds with other weights, so a few pixels differ by 1",
    advice="Expect that much where images are compared exactly.",
    apis=["cv2.COLOR_BGR2GRAY", "cv2.COLOR_RGB2GRAY"],
    name="opencv-caveat-gray",
    rows=[Notice("cv2:cvtColor", shows=to_gray)],
)
caveat(
    "cv2",
    "4.2",
    summary="`GaussianBlur` rounds its kernel otherwise, and has another one of size 9 for a sigma of 0",
    advice="Expect slightly other pixels.",
    apis=["cv2.GaussianBlur"],
    name="opencv-caveat-blur",
    rows=[Notice("cv2:GaussianBlur")],
)
caveat(
    "cv2",
    "4.3",
    summary="`convexHull` may start at another corner",
    advice="Do not rely on the order of its points.",
    apis=["cv2.convexHull"],
    name="opencv-caveat-hull",
    rows=[Notice("cv2:convexHull")],
)
caveat(
    "cv2",
    "5.0",
    summary="`warpAffine`, `warpPerspective` and `remap` no longer round positions to 1/32 of a pixel, so sharp "
    "edges differ by several levels",
    advice=_INSTALL,
    apis=["cv2.warpAffine", "cv2.warpPerspective", "cv2.remap"],
    name="opencv-caveat-warps",
    rows=[
        Notice("cv2:{warpAffine,warpPerspective}", interpolates(4, "flags")),
        Notice("cv2:remap", interpolates(3, "interpolation")),
    ],
)
caveat(
    "cv2",
    "5.0",
    summary="`putText` draws in another font, and `getTextSize` gives its sizes",
    advice=_INSTALL,
    apis=["cv2.getTextSize"],
    name="opencv-caveat-font",
    rows=[Notice("cv2:{putText,getTextSize}")],
)
