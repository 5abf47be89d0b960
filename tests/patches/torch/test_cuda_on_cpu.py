from pathlib import Path

import pytest

from tests.harness import Stack
from tests.harness.probes import outcomes, probe_names, same

PROBES = Path(__file__).with_name("cuda_on_cpu_probes.py")
ON = {"SHIMS_ENABLE": "torch-cuda-on-cpu"}
EXPECTED = {
    "every_way_to_the_gpu_copies": [[1, 1], True],
    "every_way_back_copies": [[False] * 4, False],
    "a_move_to_the_same_side_is_the_tensor": [True, [True] * 9],
    "gradients_cross_and_leaves_stay_leaves": [[2, 2], [1, 1], False],
    "a_parameter_that_is_moved_alone_is_not_trained": [["kept"], [True]],
    "a_module_keeps_its_ties_and_leaves_its_old_state": [True, 1, 2],
    "subclasses_and_lazy_modules": ["Image", False, True, [3]],
    "factories": [[[0, 1], [[1]], [3], [0, 1], [4], [1, 1], [5], [6]], True, False],
    "later_factories": [[0, 0.5], [1]],
    "memory_is_freed_and_forgets_its_side": [False, True],
    "tensor_types": [[2, 3], "torch.float64", [True, False], [7]],
    "default_type": ["torch.float64", [True] * 2, [1]],
    "default_device": [[True] * 3, [1]],
    "seeding_both_alike_gives_one_stream": True,
    "seeding_the_gpu_leaves_the_cpu_alone": [True] * 3,
    "generators": [True] * 2,
    "streams_events_and_memory": [True] * 4,
    "memory_statistics": 0,
    "a_script_may_hide_the_gpu": [[True, 1], [False, 0]],
    "a_branch_goes_to_the_cpu_and_a_check_passes": ["plain", "plain"],
    "checkpoints": [2] * 4,
    "data_parallel": ["module.1.weight", -4, [0, 0], True],
    "cuda_autocast_is_exact": True,
    "autocast_is_exact": [True] * 6,
    "the_scaler_skips_a_bad_step": [0.25, 4],
    "half_precision": [[0, 5], "torch.float16", "torch.float16"],
    "torchscript": [1, 1],
    "compiled": [2, 2],
    "what_needs_a_real_gpu_is_named": [[], True],
}
# The probes that use what torch 1.7 lacks, and those that use what came after 1.1.
AFTER_2021 = "subclasses_and_lazy_modules later_factories default_device autocast_is_exact compiled".split()
AFTER_2019 = """
    generators memory_statistics cuda_autocast_is_exact the_scaler_skips_a_bad_step half_precision torchscript
""".split()
ON_OLD_STACKS = [
    (then, probe)
    for then, lacking in [("y2019", AFTER_2019 + AFTER_2021), ("y2021", AFTER_2021)]
    for probe in probe_names(PROBES)
    if probe not in lacking
]


@pytest.mark.parametrize("probe", probe_names(PROBES))
@pytest.mark.parametrize("today, period", [("today-torch", "2021-01"), ("torch216", "")])
def test_code_for_a_gpu(probe, today, period):
    outcome = outcomes(PROBES, today, shims=True, SHIMS_AS_OF=period, **ON)[probe]
    assert outcome.get("value") == EXPECTED[probe], outcome.get("error")


@pytest.mark.parametrize("then, probe", ON_OLD_STACKS)
def test_code_for_a_gpu_on_the_torch_of_its_day(then, probe):
    outcome = outcomes(PROBES, then, shims=True, **ON)[probe]
    assert outcome.get("value") == EXPECTED[probe], outcome.get("error")


@pytest.mark.parametrize("name", ["today-torch", "y2019", "y2021"])
def test_two_ranks_compute_what_one_process_does(name, tmp_path):
    result = Stack(name, tmp_path).run(PROBES.with_name("cuda_on_cpu_ranks.py"), env=ON)
    distributed, plain, mean = result.value
    assert same(distributed, plain, 1e-3) and mean == 1.5
    assert "gloo stands in for NCCL" in result.err


@pytest.mark.stack("today-torch")
def test_only_old_code_is_told_of_a_gpu_and_a_revert_ends_it(stack):
    for name, python in ("of_then", "3.6"), ("of_today", "3.10"):
        metadata = stack.folder / "site" / f"{name}-1.0.dist-info"
        metadata.mkdir(parents=True)
        (metadata / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\nRequires-Python: >={python}\n")
        (metadata / "RECORD").write_text(f"{name}.py,,\n")
        (metadata.parent / f"{name}.py").write_text("import torch\ngpus = torch.cuda.device_count()\n")
    script = """
        import json, of_then, of_today, torch
        seen = [of_then.gpus, of_today.gpus, torch.cuda.amp.common.amp_definitely_not_available()]
        shims.revert("torch-cuda-on-cpu")
        print(json.dumps([*seen, torch.cuda.device_count(), "device" in vars(torch.Tensor)]))
    """
    result = stack.run(script, env=ON, paths=[stack.folder / "site"])
    assert result.value == [1, 0, True, 0, False]
    assert result.err.count("runs on the CPU") == 1 and result.fired("torch-cuda-on-cpu")


@pytest.mark.stack("today-torch")
def test_a_listed_gpu_that_does_not_work_counts_as_none(stack):
    script = """
        import torch
        torch.cuda.device_count = lambda: 1  # as with a driver that is too old for this torch
        shims.apply("torch-cuda-on-cpu")
        print(torch.ones(2).cuda().sum().item())
    """
    assert stack.run(script).value == 2


@pytest.mark.stack("today-torch")
def test_it_is_offered_for_no_workers_and_for_the_error(stack):
    script = """
        import torch
        torch.multiprocessing.spawn(print, nprocs=torch.cuda.device_count())
        torch.ones(1).cuda()
    """
    result = stack.run(script).failed("spawn was asked for 0 processes")
    assert "--enable torch-cuda-on-cpu" in result.err.splitlines()[-1] and result.fired("torch-spawn-nothing")
