"""Code that suits today's release, or every release."""

import cv2
import numpy as np

ARGUMENTS = np.eye(8, dtype=np.uint8), cv2.RETR_TREE, cv2.CHAIN_APPROX_SIMPLE


def two_values():
    contours, hierarchy = cv2.findContours(*ARGUMENTS)
    return [contours[0].tolist(), hierarchy.tolist(), cv2.findContours(*ARGUMENTS)[0][0].tolist()]


def by_version():
    found = cv2.findContours(*ARGUMENTS)
    return found[1 if cv2.__version__.startswith("3") else 0][0].tolist()


def either_way():
    try:
        _, contours, _ = cv2.findContours(*ARGUMENTS)
    except ValueError:
        contours, _ = cv2.findContours(*ARGUMENTS)
    return contours[0].tolist()
