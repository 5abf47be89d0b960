from pathlib import Path

import pytest

from tests.harness.probes import outcomes, probe_names

PROBES = Path(__file__).with_name("cuda_on_cpu_probes.py")
ON = {"SHIMS_ENABLE": "paddle-cuda-on-cpu"}
EXPECTED = {
    "places": [5, True],
    "questions": [[True] * 3, [1, 1, 0], []],
    "a_transfer_is_a_copy": [1, True, True, 2],
    "runtime": [0, False],
    "one_process_of_a_fleet_in_mixed_precision": 0.75 - 2**-18,
    "a_static_program": 2,
}


@pytest.mark.parametrize("probe", probe_names(PROBES))
@pytest.mark.parametrize("today, period", [("pd26", "2025-01"), ("pd3", "")])
def test_code_for_a_gpu(probe, today, period):
    outcome = outcomes(PROBES, today, shims=True, SHIMS_AS_OF=period, **ON)[probe]
    assert outcome.get("value") == EXPECTED[probe], outcome.get("error")


@pytest.mark.stack("pd3")
def test_it_is_offered_and_not_on_by_default(stack):
    stack.run("import paddle; paddle.CUDAPlace(0)").failed("use wrong place", "--enable paddle-cuda-on-cpu")


@pytest.mark.stack("pd26", "pd3")
def test_the_launcher_starts_one_process(stack):
    script = "import os, sys; open('ran', 'a').write(os.environ['PADDLE_TRAINERS_NUM'] + sys.argv[1])"
    (stack.folder / "train.py").write_text(script)
    launch = ["-m", "paddle.distributed.launch", "--host=127.0.0.1", "--selected_gpus", "0,1"]
    variables = dict(ON, CUDA_VISIBLE_DEVICES="0,1")
    result = stack.call("-m", "shims", "run", *launch, "train.py", "--selected_gpus", env=variables).ok()
    assert (stack.folder / "ran").read_text() == "1--selected_gpus"
    assert result.err.count("one process on the CPU stands in for GPUs 0,1") == 1
