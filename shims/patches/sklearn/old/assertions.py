"""What `sklearn.utils.testing` offered beyond today's `_testing`."""

import unittest

from numpy.testing import (  # noqa: F401
    assert_allclose,
    assert_almost_equal,
    assert_array_almost_equal,
    assert_array_equal,
    assert_array_less,
)

_case = unittest.TestCase()
assert_equal, assert_not_equal = _case.assertEqual, _case.assertNotEqual
assert_true, assert_false = _case.assertTrue, _case.assertFalse
assert_greater, assert_greater_equal = _case.assertGreater, _case.assertGreaterEqual
assert_less, assert_less_equal = _case.assertLess, _case.assertLessEqual
assert_in, assert_not_in = _case.assertIn, _case.assertNotIn
assert_raises, assert_raises_regex = _case.assertRaises, _case.assertRaisesRegex
assert_warns, assert_dict_equal = _case.assertWarns, _case.assertDictEqual
SkipTest = unittest.SkipTest
