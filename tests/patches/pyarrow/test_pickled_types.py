import pytest

from tools import stacks


@pytest.mark.stack("py314")
def test_the_type_can_be_subclassed_but_not_used(stack):
    paths = [stacks.packages("py314", ["pyarrow==22.0.0"])]
    script = """
        import pyarrow
        class Array2D(pyarrow.PyExtensionType):
            pass
        print(isinstance(pyarrow.int8(), pyarrow.PyExtensionType))
        Array2D()
    """
    stack.run(script, shims=False, paths=paths).failed("has no attribute 'PyExtensionType'")
    assert stack.run(script, paths=paths).failed("UnsupportedError", "pickles").out == "False\n"
