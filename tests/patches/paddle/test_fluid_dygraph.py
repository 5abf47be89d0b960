"""fluid's imperative mode, detection layers and fleet give what 1.8.5 gives."""

from pathlib import Path

import pytest

from tests.harness import Stack
from tests.harness.probes import outcomes, probe_names, same

IMPERATIVE, DETECTION = (
    Path(__file__).with_name(f"fluid_{name}_probes.py") for name in ("dygraph", "detection")
)
PERIOD = {"SHIMS_AS_OF": "paddlepaddle==1.8.5"}


def _both(file, probe, today):
    old, new = outcomes(file, "pd185")[probe], outcomes(file, today, True, **PERIOD)[probe]
    assert "error" not in old and "'failed'" not in repr(old), old
    assert "error" not in new, new["error"]
    return old["value"], new["value"]


@pytest.mark.parametrize("today", ["pd26", "pd3"])
@pytest.mark.parametrize("probe", probe_names(IMPERATIVE))
def test_imperative_mode(probe, today):
    old, new = _both(IMPERATIVE, probe, today)
    assert same(new, old, 1e-3), f"with shims: {new}\non 1.8.5: {old}"


@pytest.mark.parametrize("today", ["pd26", "pd3"])
@pytest.mark.parametrize("probe", probe_names(DETECTION))
def test_detection(probe, today):
    old, new = _both(DETECTION, probe, today)
    if (probe, today) == ("on_2_6", "pd3"):
        assert all(result["failed"].startswith("UnsupportedError") for result in new.values())
    else:
        assert not {key: (new[key], old[key]) for key in old if not same(new[key], old[key], 1e-3)}


@pytest.mark.stack("pd3")
def test_a_fleet_of_one_trains_and_a_larger_one_is_refused(stack):
    script = """
        import os
        import numpy as np
        import paddle.fluid as fluid
        from paddle.fluid.incubate.fleet.base import role_maker
        from paddle.fluid.incubate.fleet.collective import DistributedStrategy, fleet

        fleet.init(role_maker.PaddleCloudRoleMaker(is_collective=True))
        start = fluid.initializer.Constant(0.5)
        loss = fluid.layers.mean(fluid.layers.fc(fluid.data("x", [None, 2]), 1, param_attr=start))
        fleet.distributed_optimizer(fluid.optimizer.SGD(0.25), DistributedStrategy()).minimize(loss)
        executor = fluid.Executor(fluid.cuda_places()[0])
        executor.run(fleet.startup_program)
        for _ in range(2):
            print("%.2f" % executor.run(fleet.main_program, {"x": np.ones((2, 2), "float32")}, [loss])[0])
        with fluid.dygraph.guard(fluid.CUDAPlace(fluid.dygraph.parallel.Env().dev_id)):
            print(fluid.is_compiled_with_cuda(), fluid.core.get_cuda_device_count(), fleet.worker_num())
        os.environ["PADDLE_TRAINERS_NUM"] = "2"
        fleet.init(role_maker.PaddleCloudRoleMaker(is_collective=True))
    """
    result = stack.run(script, env=dict(PERIOD, SHIMS_ENABLE="paddle-cuda-on-cpu"))
    assert result.failed("fleet over 2 processes").out.splitlines() == ["1.00", "0.25", "True 1 1"]


@pytest.mark.stack("pd3")
def test_a_lost_layer_is_found_by_its_module_and_name(stack):
    script = """
        import importlib
        from paddle.fluid.layers import generate_mask_labels as lost

        getattr(importlib.import_module(lost.__module__), lost.__name__)()
    """
    stack.run(script, env=PERIOD).failed("shims cannot restore paddle.fluid.layers.generate_mask_labels")


@pytest.mark.stack("pd3")
def test_the_layers_before_1_7_are_refused(stack):
    script = """
        import shims
        from paddle.fluid.dygraph import Conv2D, guard
        from paddle.fluid.dygraph.nn import FC

        with guard():
            for layer in FC, Conv2D:
                try:
                    layer("scope", 2, 3)
                except shims.UnsupportedError as error:
                    print(error)
    """
    assert stack.run(script, env=PERIOD).ok().out.count("before Paddle 1.7") == 2


@pytest.mark.parametrize("today", ["pd26", "pd3"])
def test_the_layers_that_1_8_could_run_imperatively(today):
    file = IMPERATIVE.with_name("fluid_imperative_layer_probes.py")
    old, new = (
        outcomes(file, "pd185")["layers"]["value"],
        outcomes(file, today, True, **PERIOD)["layers"]["value"],
    )
    worked = [key for key, result in old.items() if isinstance(result, list)]
    assert len(worked) > 250
    assert not {key: (new[key], old[key]) for key in worked if not same(new[key], old[key], 1e-3)}


@pytest.mark.stack("pd185", "pd26", "pd3")
def test_a_program_sets_up_its_own_log(stack):
    script = """
        import logging, sys
        from paddle import fluid

        logging.basicConfig(level=logging.INFO, format="own %(message)s", stream=sys.stdout)
        logging.getLogger("train").info("loss")
    """
    assert stack.run(script, env=PERIOD).ok().out == "own loss\n"


@pytest.mark.stack("pd3")
def test_training_resumes_from_the_files_of_1_8(stack):
    script = f"""
        import json, runpy, sys

        losses, scores = runpy.run_path({str(IMPERATIVE)!r})["_classify"](resume=sys.argv[1] == "resume")
        print(json.dumps(scores.tolist()))
    """
    Stack("pd185", stack.folder).run(script, "start", shims=False).ok()
    expected = outcomes(IMPERATIVE, "pd185")["a_residual_network_resumes"]["value"][-1][-1]
    assert same(stack.run(script, "resume", env=PERIOD).value, expected, 1e-3)


@pytest.mark.stack("pd3")
def test_code_for_paddle_2_keeps_its_gradients_adding_up(stack):
    script = """
        import json, numpy as np, paddle
        from paddle.fluid import dygraph, layers

        with dygraph.guard():
            net = dygraph.Sequential(dygraph.Linear(1, 1), paddle.nn.Identity())
            net.eval()
            for _ in range(2):
                layers.mean(net(dygraph.to_variable(np.ones((1, 1), "float32")))).backward()
            print(json.dumps([net[0].bias.grad.item(), isinstance(net[1], dygraph.Layer)]))
    """
    assert stack.run(script, env={"SHIMS_AS_OF": "2021-06"}).value == [2, True]
