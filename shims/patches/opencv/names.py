"""Removed names and renamed keywords."""

import sys
from typing import Any

from shims.tables import Argument, Edits, Name, Unsupported, table

_IN_4 = "OpenCV 4 has it, and `shims install` gets that for an older project"
_MSER = "delta min_area max_area max_variation min_diversity max_evolution area_threshold min_margin edge_blur_size"
_KEY_POINT = "size angle response octave class_id"


def inner_module(cv2: Any, edits: Edits) -> None:
    """A file of that name exists and cannot be imported, so the module is not one that is missing."""
    if edits.release >= (4, 6):
        edits.set(sys.modules, "cv2.cv2", cv2)


table(
    "opencv-names",
    "cv2",
    [
        Name("cv2:cv2", "cv2", "4.6"),
        *(
            Name(f"cv2:{name}", f"cv2:utils.logging.{name}", "4.13")
            for name in ("getLogLevel", "setLogLevel")
        ),
        Unsupported(
            "cv2:estimateRigidTransform",
            "`estimateAffinePartial2D` and `estimateAffine2D` took its place, and pick their inliers otherwise",
            "4.0",
        ),
        Unsupported(
            "cv2:{AKAZE_create,BRISK_create,KAZE_create,AgastFeatureDetector_create,BOWKMeansTrainer,"
            "BOWImgDescriptorExtractor,CascadeClassifier,HOGDescriptor,HOGDescriptor_getDefaultPeopleDetector,"
            "groupRectangles,linearPolar,logPolar,ml} cv2.dnn:readNetFrom{Caffe,Darknet,Torch}",
            _IN_4,
            "5.0",
        ),
        Unsupported("cv2.dnn:readNetFromTensorflow", _IN_4, "5.1"),
    ],
    function=inner_module,
    summary="`cv2.cv2`, and a clear error for what OpenCV 5 dropped",
)
table(
    "opencv-keywords",
    "cv2",
    [
        *(Argument("cv2:MSER_create", "_" + name, "4.5.3", renamed=name) for name in _MSER.split()),
        *(
            Argument("cv2:KeyPoint.__init__", "_" + name, "4.5.3", renamed=name, versions=">=4.6")
            for name in _KEY_POINT.split()
        ),
    ],
    symptoms=["KeyPoint() missing required argument 'size'"],
    summary="Keywords that began with an underscore, as in `cv2.KeyPoint(x=1, y=2, _size=3)`",
)
