import pytest

CHECKS = """
import importlib.util, json
try:
    from apex import amp
except ImportError:
    amp = None
print(json.dumps([amp, importlib.util.find_spec("apex")]))
"""
TRAINING = """
try:
    from apex import amp
except ImportError:
    raise ImportError("Please install apex")
import json, os, torch
from apex.normalization.fused_layer_norm import FusedLayerNorm, FusedRMSNorm
from apex.optimizers import FusedAdam, FusedLAMB, FusedSGD
from apex.parallel import DistributedDataParallel, convert_syncbn_model
from apex.parallel.LARC import LARC

def trained(make, steps=3, **options):
    model = torch.nn.Linear(2, 1, bias=False)
    model.weight.data = torch.tensor([[3.0, 4.0]])
    model, optimizer = amp.initialize(model, make(model.parameters(), lr=0.1, **options), opt_level="O1")
    for _ in range(steps):
        optimizer.zero_grad()
        with amp.scale_loss(model.weight.pow(2).sum(), optimizer) as loss:
            loss.backward()
        optimizer.step()
    return model.weight[0].tolist()

torch.distributed.init_process_group("gloo", "file://" + os.path.abspath("store"), rank=0, world_size=1)
shared = DistributedDataParallel(torch.nn.Linear(2, 1), delay_allreduce=True)
shared(torch.ones(2)).backward()
row = torch.tensor([3.0, 4.0])
print(json.dumps([
    [trained(FusedAdam, weight_decay=0.5), trained(torch.optim.AdamW, weight_decay=0.5)],
    [trained(FusedAdam, weight_decay=9, adam_w_mode=False), trained(torch.optim.Adam, weight_decay=9)],
    [trained(FusedSGD, momentum=0.9), trained(torch.optim.SGD, momentum=0.9)],
    [trained(FusedAdam, 1, bias_correction=False), (row - 0.01 / 0.001**0.5).tolist()],
    [trained(FusedLAMB, 1), (row - 0.5 * (1 + 0.01 * row) / (1 + 0.01 * row).norm()).tolist()],
    [trained(lambda *args, lr: LARC(torch.optim.SGD(*args, lr=lr)), 1), (row * 0.98).tolist()],
    [FusedLayerNorm(2)(row).tolist(), [-1, 1]],
    [FusedRMSNorm(2)(row).tolist(), (row / 12.5**0.5).tolist()],
    [shared.module.weight.grad[0].tolist(), [1, 1]],
    [convert_syncbn_model(torch.nn.BatchNorm1d(2)).eval()(row[None])[0].tolist(), [3, 4]],
]))
"""


@pytest.mark.stack("py311")
@pytest.mark.parametrize("env", [{}, {"SHIMS_AS_OF": "2019"}])
def test_a_check_is_told_the_truth(stack, env):
    assert stack.run(CHECKS, env=env).value == [None, None]


@pytest.mark.stack("today-torch")
def test_training_gives_what_torch_and_the_formulas_give(stack):
    stack.run(TRAINING, shims=False).failed("Please install apex")
    result = stack.run(TRAINING)
    for got, expected in result.value:
        assert got == pytest.approx(expected, rel=1e-4)
    assert result.err.count("O1 runs in full precision") == 1 and result.fired("python-apex")
