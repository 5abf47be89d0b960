from pathlib import Path

import pytest

from tests.harness.probes import changes_nothing, outcomes

PROBES = Path(__file__).with_name("unchanged_probes.py")

test_by_default = changes_nothing(PROBES, "today-torch")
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
                nn.functional.cross_entropy(model(batch / 2).view(-1, 2), torch.tensor([0, 1])).backward()
                optimizer.step()
                scheduler.step()

        PACKAGES = ("torch", "torchvision")
        model = nn.Sequential(nn.Linear(2, 2), nn.BatchNorm1d(2), nn.ReLU())
        optimizer = torch.optim.Adam(model.parameters())
        scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 1)
        loader = torch.utils.data.DataLoader(torch.rand(4, 2), batch_size=2, shuffle=True)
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


def test_a_long_run_is_not_watched_for_ever_and_the_log_says_so():
    probes = PROBES.with_name("long_run_probes.py")
    (found,) = outcomes(probes, "today-torch", shims=True, SHIMS_AS_OF="torch==1.1.0").values()
    assert found == {"value": [0, ["not needed in 100 passes, and no longer watched"] * 2, [2.0, 2.0]]}


def test_a_patch_that_only_averts_an_error_is_logged_when_it_does():
    found = outcomes(
        PROBES.with_name("audit_probes.py"), "today-torch", shims=True, SHIMS_AS_OF="torch==1.1.0"
    )
    step, relu = "torch-step-before-backward", "torch-relu-output"
    assert list(found.values()) == [{"value": fired} for fired in ([], [], [step], [relu, step])]
