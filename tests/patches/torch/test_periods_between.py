"""Releases that no stack stands for. tools.check_gates installs them; here are values that they gave."""

import math
from pathlib import Path

import pytest

from tests.harness.probes import outcomes

SCRIPT = """
    import json, torch
    from torch.optim import lr_scheduler

    def rates(kind, *options, by_hand=None):
        optimizer = torch.optim.SGD([torch.nn.Parameter(torch.ones(1))], lr=1.0)
        scheduler, seen = kind(optimizer, *options), []
        for epoch in range(3):
            if by_hand:
                optimizer.param_groups[0]["lr"] = by_hand
            scheduler.step()
            seen.append(optimizer.param_groups[0]["lr"])
        return seen

    found = {}
    for version in ("1.0.1", "1.3.1", "1.9.0"):
        shims.as_of("torch==" + version)
        found[version] = [rates(lr_scheduler.StepLR, 2, 0.5, by_hand=8), rates(lr_scheduler.ExponentialLR, 0.5)]
    print(json.dumps(found))
"""


@pytest.mark.stack("today-torch")
def test_schedulers_follow_the_release_of_the_period(stack):
    """These values follow from the source of those releases."""
    assert stack.run(SCRIPT).value == {
        "1.0.1": [[1, 1, 0.5], [1, 0.5, 0.25]],  # by formula, and the first step() starts epoch 0
        "1.3.1": [[1, 0.5, 0.5], [0.5, 0.25, 0.125]],  # by formula
        "1.9.0": [[8, 4, 8], [0.5, 0.25, 0.125]],  # from the current rate, as today
    }


@pytest.mark.parametrize(
    "probe, expected",
    [
        ("conv2d_forward", [0.5, 2.5, 4.5, 6.5]),  # torch 1.4.0
        ("output_size", [7, 10, 3, 4]),  # torchvision 0.6.1
        ("finfo", [1.19209e-07, 1.17549e-38, 2.22044604925e-16, 2.22507385851e-308]),  # torch 1.0.1
    ],
)
def test_short_lived_helpers(probe, expected):
    found = outcomes(Path(__file__).with_name("short_lived_probes.py"), "today-torch", shims=True)[probe]
    assert "error" not in found, found["error"]
    assert found["value"] == pytest.approx(expected, rel=1e-5, abs=0)


@pytest.mark.stack("y2021")
def test_pieces_become_ordinary_views_on_a_torch_that_hides_how_a_view_was_made(stack):
    script = """
        import json, torch
        x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
        whole = x * 1
        whole.unbind(1)[1].mul_(5)
        whole.sum().backward()
        print(json.dumps([whole.tolist(), x.grad.tolist()]))
    """
    assert "returns multiple views" in stack.run(script, shims=False).err
    assert stack.run(script, env={"SHIMS_AS_OF": "torch==1.1.0"}).value == [
        [[1, 10], [3, 20]],
        [[1, 5], [1, 5]],
    ]


@pytest.mark.stack("today-torch")
def test_the_last_release_with_an_old_meaning_and_the_first_without(stack):
    script = """
        import json, torch
        import torch.nn.functional as F

        def on(versions, probe):
            found = []
            for version in versions:
                shims.as_of("torch==" + version)
                found.append(probe())
            return found

        def traced():
            graph = torch.jit._get_trace_graph(torch.nn.Linear(1, 1), torch.ones(1, 1))[0]
            return [node.kind() for node in graph.nodes()][-1]

        print(json.dumps([
            on(["1.3.1", "1.4.0"], lambda: F.affine_grid(torch.eye(2, 3)[None], [1, 1, 2, 2]).max().item()),
            on(["1.2.0", "1.3.1", "1.5.1", "1.6.0"], lambda: round((torch.tensor([7]) ** 1.5).item(), 2)),
            on(["1.8.1", "1.9.0"], traced),
        ]))
    """
    assert stack.run(script).value == [[1, 0.5], [7, 18, 18, 18.52], ["aten::addmm", "aten::linear"]]


@pytest.mark.stack("today-torch")
def test_numbers_as_the_weights_of_a_loss(stack):
    """The expected loss is by the formula in the source of 0.4.1."""
    script = """
        import json, numpy, torch
        from torch.nn.functional import binary_cross_entropy_with_logits as loss
        x, y = torch.tensor([-1.0, 2.0]), torch.tensor([1.0, 0.0])
        found = [loss(x, y, pos_weight=numpy.float64(3)), loss(x, y, 2, None, None, "sum", 3)]
        print(json.dumps([each.item() for each in found]))
    """
    total = 3 * math.log(1 + math.exp(1)) + math.log(1 + math.exp(2))
    assert stack.run(script).value == pytest.approx([total / 2, 2 * total])
