"""When `paddle.fluid` is served, what it refuses, and the repairs that work through its names."""

import pytest

PADDLE_1 = {"SHIMS_AS_OF": "2020-11"}


@pytest.mark.stack("pd3")
def test_without_a_period_the_error_gives_the_setting(stack):
    script = """
        import importlib.util, paddle
        assert importlib.util.find_spec("paddle.fluid") is None and not hasattr(paddle, "fluid")
        assert paddle.in_dynamic_mode() and paddle.framework.use_pir_api()
        import paddle.fluid.layers
    """
    stack.run(script).failed("No module named 'paddle.fluid'", "SHIMS_AS_OF=paddlepaddle==1.8")


@pytest.mark.stack("pd3")
def test_code_for_paddle_2_starts_in_dynamic_mode_and_may_mix_both(stack):
    script = """
        import json, numpy as np, paddle
        from paddle import fluid
        eager = fluid.layers.reduce_sum(paddle.exp(paddle.zeros([2]))).numpy().tolist()
        try:
            fluid.data("x", [None, 2])
        except AssertionError as error:
            advice = str(error)
        paddle.enable_static()
        x = paddle.static.data("x", [None, 2], "int64")
        halves = x / 2
        results = [paddle.sum(paddle.matmul(halves, paddle.abs(halves))), (0 - x) % 3, fluid.layers.argmax(x[0])]
        values = fluid.Executor(fluid.CPUPlace()).run(feed={"x": np.array([[1, 2], [3, 4]])}, fetch_list=results)
        print(json.dumps([eager, "enable_static" in advice, *(value.tolist() for value in values)]))
    """
    result = stack.run(script, env={"SHIMS_AS_OF": "2021-03"})
    assert result.value == [[2.0], True, [13.5], [[2, 1], [0, 2]], [1]]


@pytest.mark.stack("pd26", "pd3")
def test_refusals_and_repairs(stack):
    script = """
        import json, os, numpy as np, paddle, shims
        fluid = paddle.fluid
        from paddle.fluid.contrib.model_stat import summary
        from paddle.fluid.layers import DynamicRNN

        def outcome(function):
            try:
                return function()
            except Exception as error:
                return f"{type(error).__name__}: {error}"

        def weights():
            return np.array(fluid.global_scope().find_var("fc_0.w_0").get_tensor()).tolist()

        def reloaded(load):
            exe.run(fluid.default_startup_program())
            load()
            return weights() == saved

        def wider():
            with fluid.program_guard(fluid.Program(), fluid.Program()), fluid.unique_name.guard():
                fluid.layers.fc(fluid.data("x", [None, 2]), 7)
                fluid.io.load_params(exe, "files")

        def failing():
            yield [np.ones(2, "float32")]
            raise KeyError("no such sample")

        x, exe, main = fluid.data("x", [None, 2]), fluid.Executor(fluid.CPUPlace()), fluid.default_main_program()
        y = fluid.layers.fc(x, 3)
        exe.run(fluid.default_startup_program())
        saved = weights()
        fluid.save(main, "run/best")
        fluid.io.save_params(exe, "files")
        fluid.io.save_inference_model("export/model", ["x"], [y], exe)
        loader = fluid.io.DataLoader.from_generator([x], 2).set_sample_generator(failing, 1, places=exe.place)
        parallel = fluid.CompiledProgram(main).with_data_parallel(places=fluid.cpu_places(2))
        cases = {
            "gone": DynamicRNN,
            "argument": lambda: fluid.layers.hard_swish(x, 5.0),
            "devices": lambda: exe.run(parallel),
            "folder for prefix": lambda: reloaded(lambda: fluid.load(main, "run/", exe)),
            "prefix for folder": lambda: reloaded(lambda: fluid.io.load_persistables(exe, "run/best")),
            "model's parent": lambda: reloaded(lambda: fluid.io.load_inference_model("export", exe)),
            "shapes": wider,
            "loader": lambda: list(loader()),
            "workers": lambda: list(fluid.io.multiprocess_reader([failing], False)()),
        }
        found = {name: outcome(case) for name, case in cases.items()}
        shims.revert("paddle-fluid")
        found["reverted"] = paddle.in_dynamic_mode() and not hasattr(paddle, "fluid")
        print(json.dumps(found))
    """
    found = stack.run(script, env=PADDLE_1).value
    assert found["gone"].startswith("UnsupportedError: shims cannot restore paddle.fluid.layers.DynamicRNN")
    assert found["argument"].startswith("UnsupportedError: shims cannot restore hard_swish")
    assert "CPU_NUM=1" in found["devices"]
    assert found["folder for prefix"] is found["prefix for folder"] is found["model's parent"] is True, found
    assert "[2, 3] in the checkpoint, [2, 7] in the model" in found["shapes"]
    assert "no such sample" in found["loader"] and "no such sample" in found["workers"]
    assert found["reverted"] is True
