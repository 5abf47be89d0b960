"""Code for OpenCV 3.4. Each needs a period."""

import cv2
import numpy as np

MASK = np.zeros((40, 40), np.uint8)
MASK[2:12, 3:19] = MASK[21:39, 10:24] = 255
COLOUR = np.random.RandomState(0).randint(0, 255, (6, 5, 3)).astype(np.uint8)
DENTED = np.array([[0, 0], [10, 1], [12, 9], [5, 4], [1, 8]], np.int32)
TILES = np.kron(np.random.RandomState(0).randint(0, 255, (20, 20)), np.ones((10, 10))).astype(np.uint8)


def contours_by_index():
    found = cv2.findContours(MASK, cv2.RETR_TREE, cv2.CHAIN_APPROX_SIMPLE)
    contours = cv2.findContours(MASK, cv2.RETR_TREE, cv2.CHAIN_APPROX_SIMPLE)[1]
    contours.sort(key=cv2.contourArea)
    return [found[0] is MASK, len(found), [each.tolist() for each in contours]]


def channels_in_a_list():
    channels = cv2.split(COLOUR)
    channels[0] = channels[1]
    return cv2.merge(channels).tolist()


def features_in_lists():
    points, descriptors = cv2.ORB_create().detectAndCompute(TILES, None)
    matcher = cv2.BFMatcher()
    pairs = matcher.knnMatch(descriptors, descriptors, 2)
    found = points, cv2.ORB_create().detect(TILES), matcher.match(descriptors, descriptors), pairs, pairs[0]
    return [type(each).__name__ for each in found]


def columns():
    boxes = [[2, 2, 10, 10], [3, 3, 10, 10], [14, 12, 5, 6]]
    kept, none = (cv2.dnn.NMSBoxes(boxes, [0.6, 0.9, 0.8], least, 0.4) for least in (0.5, 0.95))
    return [kept.tolist(), len(none), cv2.imencode(".bmp", COLOUR)[1].shape]


def middle_axes():
    board = np.pad(
        np.kron(np.indices((5, 6)).sum(0) % 2 * 255, np.ones((20, 20))), 20, "constant", constant_values=255
    )
    return [
        cv2.HoughLinesP(cv2.Canny(MASK, 50, 100), 1, 0.1, 8).tolist(),
        cv2.HoughLinesP(MASK * 0, 1, 0.1, 8),
        cv2.findNonZero(MASK).shape,
        cv2.findNonZero(MASK * 0),
        cv2.findChessboardCorners(MASK, (5, 4)),
        cv2.convexityDefects(DENTED[:3], cv2.convexHull(DENTED[:3], returnPoints=False)),
        cv2.convexityDefects(DENTED, cv2.convexHull(DENTED, returnPoints=False)).tolist(),
        cv2.calcHist([COLOUR], [0], None, [4], [0, 256]).tolist(),
        cv2.calcHist([COLOUR], [0, 1], None, [2, 2], [0, 256, 0, 256]).tolist(),
        cv2.findChessboardCorners(board.astype(np.uint8), (5, 4))[1].shape,
    ]


def vectors_are_columns():
    vector = np.arange(9.0) ** 2
    results = cv2.resize(vector, (2, 4)), cv2.GaussianBlur(vector, (1, 3), 0), cv2.add(vector, vector)
    return [each.tolist() for each in (*results, cv2.applyColorMap(vector.astype(np.uint8), 2))]


def float_points():
    image, low, high = np.zeros((12, 12), np.uint8), np.float32(2.7), np.float32(9.6)
    cv2.rectangle(image, (low, low), (high, np.array([8])), 1, -1)
    cv2.circle(image, center=(high, low), radius=low, color=2)
    cv2.line(image, (-low, low), (high, high), 3)
    return [image.tolist(), cv2.resize(COLOUR, (low, high)).tolist()]


def numpy_integers_in_float_points():
    point = tuple(np.array([3, 2]))
    return [cv2.pointPolygonTest(DENTED, point, True), cv2.getRotationMatrix2D(point, 20, 1).tolist()]


def a_number_is_for_one_channel():
    results = (
        cv2.add(COLOUR, 10),
        cv2.subtract(255, COLOUR),
        cv2.multiply(COLOUR, 1.5),
        cv2.add(COLOUR[..., 0], 9),
    )
    return [each.tolist() for each in results]
