"""What Python 3.10 still has, in another form than old code expects."""

import pytest

pytestmark = pytest.mark.stack("py310")


def test_getargspec_reads_todays_libraries_and_still_refuses_old_code(stack):
    script = """
        import inspect, pytest
        print(inspect.getargspec(pytest.skip.Exception).args[:2])
        def own(*, a): pass
        inspect.getargspec(own)
    """
    assert stack.run(script, shims=False).failed("keyword-only parameters").out == ""
    assert stack.run(script).failed("keyword-only parameters").out == "['self', 'msg']\n"


def test_annotations_become_mandatory_when_the_codes_own_python_said(stack):
    script = "import __future__; print(list(__future__.annotations.getMandatoryRelease()[:2]))"
    found = [
        stack.run(script, env={"SHIMS_AS_OF": "python==" + each}).value for each in ("3.7", "3.9", "3.10")
    ]
    assert found == [[4, 0], [3, 10], [3, 11]]
