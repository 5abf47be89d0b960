"""What works again with no period."""

import cv2
import numpy as np


def three_values():
    mask, areas = np.eye(8, dtype=np.uint8), []
    for _ in range(50):  # until the interpreter has specialized the call
        image, contours, hierarchy = cv2.findContours(mask, cv2.RETR_TREE, cv2.CHAIN_APPROX_SIMPLE)
        areas.append(cv2.arcLength(contours[0], True))
    return [image is mask, areas, hierarchy.tolist()]


def inner_module():
    import cv2.cv2 as first
    from cv2 import cv2 as second

    return [first.COLOR_BGR2RGB, second.COLOR_BGR2RGB]


def keywords_with_an_underscore():
    point = cv2.KeyPoint(x=1, y=2, _size=3, _angle=4, _response=5, _octave=6, _class_id=7)
    return [point.size, point.angle, point.octave, cv2.MSER_create(_delta=4, _min_area=11).getMinArea()]
