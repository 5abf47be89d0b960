import cv2
import numpy as np


def angles():
    shapes = [
        [[0, 0], [10, 5], [8, 9], [-2, 4]],
        [[0, 0], [10, 1], [12, 9], [5, 4], [1, 8]],
        [[0, 0], [10, 0], [10, 4], [0, 4]],
        *([[0, 0], end] for end in ([10, 5], [10, -5], [10, 0], [0, 10])),
        [[3, 3]],
    ]
    return [cv2.minAreaRect(np.array(points, np.int32)) for points in shapes]
