"""`nox -s gpu`. These need an NVIDIA GPU, so they lie outside tests/. docs/no-gpu.md says where they stand."""

from pathlib import Path

import pytest

from tests.harness import Stack
from tests.harness.probes import outcomes, probe_names

PROBES = Path(__file__).with_name("old_gpu_code.py")
STACK = "today-torch"


@pytest.fixture(scope="module", autouse=True)
def gpu(tmp_path_factory):
    stack = Stack(STACK, tmp_path_factory.mktemp("gpu"))
    if not stack.run("import torch; print(int(torch.cuda.is_available()))", shims=False).value:
        pytest.exit("these tests need a GPU that torch can use", returncode=1)


@pytest.mark.parametrize("probe", probe_names(PROBES))
def test_it_gives_what_its_author_got(probe):
    outcome = outcomes(PROBES, STACK, shims=True, SHIMS_AS_OF="2019-06")[probe]
    assert "error" not in outcome, outcome["error"]
    got, expected = outcome["value"]
    assert got == expected


def test_cuda_on_cpu_leaves_a_working_gpu_alone(tmp_path):
    script = """
        import os, torch
        if os.fork() == 0:  # this fails if the parent has asked the driver
            os._exit(torch.ones(1).cuda().device.type != "cuda")
        print(os.wait()[1])
    """
    result = Stack(STACK, tmp_path).run(script, env={"SHIMS_ENABLE": "torch-cuda-on-cpu"})
    assert result.value == 0 and not result.fired("torch-cuda-on-cpu")
