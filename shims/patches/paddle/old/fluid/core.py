from paddle.base import core

from ._exports import fall_back_on

fall_back_on(__name__, core)
