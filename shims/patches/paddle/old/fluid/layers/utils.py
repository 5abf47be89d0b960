from paddle.utils import layers_utils

from .._exports import fall_back_on

fall_back_on(__name__, layers_utils)
