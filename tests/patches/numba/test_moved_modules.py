import pytest

from tools import stacks


@pytest.mark.stack("py311")
def test_the_old_module_gives_a_jit_that_compiles(stack):
    paths = [stacks.packages("py311", ["numba==0.57.0", "llvmlite==0.40.0", "numpy==1.23.2"])]
    script = """
        from numba.decorators import jit
        from numba.errors import TypingError
        print(jit(nopython=True)(lambda x: x + 1)(2))
    """
    stack.run(script, shims=False, paths=paths).failed("No module named 'numba.decorators'")
    assert stack.run(script, paths=paths).value == 3
