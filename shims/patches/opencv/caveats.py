"""Changes in OpenCV's algorithms, which no patch undoes."""

from shims.tables import caveat

_INSTALL = "`shims install` gets an OpenCV 4, which has the old values."

caveat(
    "cv2",
    "4.0",
    summary="`cvtColor` to gray rounds with other weights, so a few pixels differ by 1",
    advice="Expect that much where images are compared exactly.",
    apis=["cv2.COLOR_BGR2GRAY", "cv2.COLOR_RGB2GRAY"],
)
caveat(
    "cv2",
    "4.2",
    summary="`GaussianBlur` rounds its kernel otherwise, and has another one of size 9 for a sigma of 0",
    advice="Expect slightly other pixels.",
    apis=["cv2.GaussianBlur"],
)
caveat(
    "cv2",
    "4.3",
    summary="`convexHull` may start at another corner",
    advice="Do not rely on the order of its points.",
    apis=["cv2.convexHull"],
)
caveat(
    "cv2",
    "5.0",
    summary="`warpAffine`, `warpPerspective` and `remap` no longer round positions to 1/32 of a pixel, so sharp "
    "edges differ by several levels",
    advice=_INSTALL,
    apis=["cv2.warpAffine", "cv2.warpPerspective", "cv2.remap"],
)
caveat(
    "cv2",
    "5.0",
    summary="`putText` draws in another font, and `getTextSize` gives its sizes",
    advice=_INSTALL,
    apis=["cv2.getTextSize"],
)
