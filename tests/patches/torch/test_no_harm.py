from pathlib import Path

import pytest

from tests.harness.probes import changes_nothing, outcomes

PROBES = Path(__file__).with_name("unchanged_probes.py")

test_by_default = changes_nothing(PROBES, "today-torch")
test_past_the_defaults = changes_nothing(PROBES.with_name("default_probes.py"), "today-torch")
test_with_a_period = changes_nothing(PROBES, "today-torch", as_of="torch==1.1.0")


@pytest.mark.stack("today-torch")
def test_defaults_leave_a_training_loop_alone_and_revert_undoes_every_period(stack):
    script = """
        import json, sys, torch, torchvision
        from torch import nn

        def snapshot():
            modules = [module for name, module in sys.modules.items() if name.split(".")[0] in PACKAGES]
            classes = {value for module in modules for value in vars(module).values() if type(value) is type}
            classes = {cls for cls in classes if cls.__module__.startswith(PACKAGES)}
            return {
                (owner, name): (value, value.__code__ if type(value) is type(snapshot) else None)
                for owner in (*modules, *classes, torch.Tensor)
                for name, value in vars(owner).items()
                if type(value) in (type(snapshot), type(len)) or type(value).__module__.startswith("shims")
            }

        def train():
            for batch in loader:
                optimizer.zero_grad()
                scores = model(upsample(batch[..., None] / 2)[..., 0])
                nn.functional.cross_entropy(scores.view(-1, 2), torch.tensor([0, 1])).backward()
                optimizer.step()
                scheduler.step()

        PACKAGES = ("torch", "torchvision")
        model = nn.Sequential(nn.Linear(2, 2), nn.BatchNorm1d(2), nn.ReLU())
        upsample = nn.ConvTranspose1d(2, 2, 1)
        optimizer = torch.optim.Adam(model.parameters())
        scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 1)
        part = torch.utils.data.Subset(torch.rand(5, 2), range(4))
        loader = torch.utils.data.DataLoader(part, batch_size=2, shuffle=True)
        train()
        before = snapshot()

        import shims.auto

        train()
        files = set()
        sys.setprofile(lambda frame, event, value: files.add(frame.f_code.co_filename))
        train()
        sys.setprofile(None)
        shims.as_of("2018")
        train()
        failed = [name for name, status in shims.status().items() if status.state == "failed"]
        shims.revert("torch*")
        after = snapshot()
        left = [repr(key) for key in before if after.get(key) != before[key]]
        left += [name for owner, name in after if owner is torch.Tensor and (owner, name) not in before]
        print(json.dumps([[file for file in files if file.startswith(shims.__path__[0])], failed, left]))
    """
    assert stack.run(script, shims=False).value == [[], [], []]


def test_a_long_run_logs_nothing_until_a_patch_is_needed():
    probes = PROBES.with_name("long_run_probes.py")
    (found,) = outcomes(probes, "today-torch", shims=True, SHIMS_AS_OF="torch==1.1.0").values()
    assert found == {"value": [[], ["torch-relu-output", "torch-step-before-backward"], [2.0, 2.0]]}


@pytest.mark.parametrize(
    "probe, patches",
    [
        ("ordinary_training", []),
        ("calls_that_give_the_same_in_every_release", []),
        ("graph_that_outlives_a_step_of_other_weights", []),
        ("new_loss_on_a_graph_from_before_the_step", ["torch-step-before-backward"]),
        ("output_of_relu_changed_in_place", ["torch-relu-output"]),
        ("piece_changed_in_place", ["torch-split-outputs"]),
        ("base_class_asked_for", ["torch-scheduler-base"]),
        ("tensor_shrunk", ["torchvision-antialias"]),
        ("gpu_asked_for", ["torch-full-precision"]),
    ],
)
def test_a_patch_is_logged_only_when_it_changes_an_outcome(probe, patches):
    probes = PROBES.with_name("audit_probes.py")
    assert outcomes(probes, "today-torch", shims=True, SHIMS_AS_OF="torch==1.0.1")[probe] == {
        "value": patches
    }
