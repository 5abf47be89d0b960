"""Removed functions of `matplotlib.dates`."""

from datetime import datetime
from typing import Any, Callable

import numpy
from matplotlib.dates import date2num

SECONDS_PER_DAY = 86400


def _unix_epoch() -> float:
    return date2num(numpy.datetime64("1970-01-01"))


def epoch2num(e: Any) -> Any:
    return _unix_epoch() + numpy.asarray(e) / SECONDS_PER_DAY


def num2epoch(d: Any) -> Any:
    return (numpy.asarray(d) - _unix_epoch()) * SECONDS_PER_DAY


def strpdate2num(fmt: str) -> Callable[[str], float]:
    return lambda text: date2num(datetime.strptime(text, fmt))
