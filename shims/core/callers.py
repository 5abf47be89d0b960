"""Temporary."""

from shims.core import age
from shims.core.age import asking_frame, called_by_old_code, user_line
from shims.core.period import written_before


def is_old_package(package):
    return called_by_old_code()
