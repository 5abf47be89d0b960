"""`numpy.testing.dec`. Packages applied these at import, outside their tests too."""

import functools
import unittest
from typing import Any, Optional


def slow(t: Any) -> Any:
    t.slow = True
    return t


def setastest(tf: bool = True) -> Any:
    def mark(t: Any) -> Any:
        t.__test__ = tf
        return t

    return mark


def skipif(skip_condition: Any, msg: Optional[str] = None) -> Any:
    """The condition may be a function, which is asked at each call."""

    def decorate(test: Any) -> Any:
        @functools.wraps(test)
        def skipping(*args: Any, **kwargs: Any) -> Any:
            if skip_condition() if callable(skip_condition) else skip_condition:
                raise unittest.SkipTest(msg or f"Skipping test: {test.__name__}")
            return test(*args, **kwargs)

        return skipping

    return decorate


def knownfailureif(fail_condition: Any, msg: Optional[str] = None) -> Any:
    return skipif(fail_condition, msg or "known failure")
