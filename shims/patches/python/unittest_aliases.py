from operator import attrgetter
from typing import Any

from shims.tables import Name, table

ALIASES = {
    "assertEqual": "assertEquals failUnlessEqual",
    "assertNotEqual": "assertNotEquals failIfEqual",
    "assertAlmostEqual": "assertAlmostEquals failUnlessAlmostEqual",
    "assertNotAlmostEqual": "assertNotAlmostEquals failIfAlmostEqual",
    "assertTrue": "assert_ failUnless",
    "assertFalse": "failIf",
    "assertRaises": "failUnlessRaises",
    "assertRaisesRegex": "assertRaisesRegexp",
    "assertRegex": "assertRegexpMatches",
    "assertNotRegex": "assertNotRegexpMatches",
}


def make_suite(testCaseClass: Any, prefix: str = "test") -> Any:
    import unittest

    loader = unittest.TestLoader()
    loader.testMethodPrefix = prefix
    return loader.loadTestsFromTestCase(testCaseClass)


table(
    "python-unittest-aliases",
    "python",
    [
        *(
            Name("unittest:TestCase." + alias, property(attrgetter(method)), "3.12")
            for method, aliases in ALIASES.items()
            for alias in aliases.split()
        ),
        Name("unittest:_TextTestResult", "unittest:TextTestResult", "3.12"),
        Name("unittest:makeSuite", make_suite, "3.13"),
    ],
    summary="`assertEquals` and the other old names of `TestCase` methods, and `makeSuite`",
    cause="Python 3.12 and 3.13 removed them.",
)
