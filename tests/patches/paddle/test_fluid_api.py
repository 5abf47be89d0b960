import pytest

pytestmark = pytest.mark.stack("pd3")


def test_paddle_1_starts_in_static_mode(stack):
    script = """
        import json, paddle
        paddle.fluid.layers.exp
        print(json.dumps(paddle.in_dynamic_mode()))
    """
    assert stack.run(script, env={"SHIMS_AS_OF": "paddlepaddle==1.8.5"}).value is False
