import json
from pathlib import Path

import pytest

from tests.harness import python_of

SCRIPT = (
    Path(__file__).with_name("training.py").read_text().replace("import torch\n", "import torch.utils.data\n")
)


def line_of(mark):
    return f"train.py:{[line.endswith('# ' + mark) for line in SCRIPT.splitlines()].index(True) + 1}"


def compare(shims, planted, *options, **settings):
    shims.write("train.py", SCRIPT)
    old = python_of("y2019")
    return shims(
        "compare", "--original", old, "--as-of", "2019-06", *options, "train.py", planted, **settings
    )


@pytest.mark.stack("y2021")
@pytest.mark.parametrize(
    "planted, kind, name, step, place, size",
    [
        ("data", "batch", "Points", 2, "made_at", 0.007),
        ("weights", "weights", "Net.last.weight", 1, "made_at", 0.048),
        ("layer", "output", "Net.squash", 1, "at", 0.006),
        ("function", "input", "Net.last", 1, "at", 0.1),
        ("gradient", "gradient", "Net.first.weight", 1, "at", 0.5),
        ("optimizer", "step", "Adam", 1, "at", None),
    ],
)
def test_a_planted_difference_is_named_at_its_line(shims, stack, planted, kind, name, step, place, size):
    result = compare(shims, planted, "--json")
    report = json.loads(result.out)
    parting = report["parting"]
    assert (result.code, report["verdict"], report["is_repeatable"]) == (1, "differ", True)
    assert (parting["kind"], parting["name"], parting["step"]) == (kind, name, step)
    assert parting[place] == line_of(planted)
    assert size is None or size / 2 < parting["difference"] < size * 2


@pytest.mark.stack("y2021")
def test_rounding_in_a_loss_near_zero_is_no_difference(shims, stack):
    lines = [
        "import torch",
        "class Rounded(torch.nn.L1Loss):",
        "    def forward(self, x): return x + 8e-8 * (torch.__version__ < '1.2')",
        "Rounded()(torch.tensor(2e-5))",
    ]
    shims.write("train.py", "\n".join(lines))
    result = shims("compare", "--original", python_of("y2019"), "--json", "train.py")
    assert json.loads(result.out)["verdict"] == "agree"


@pytest.mark.stack("today-torch")
def test_today_agrees_with_torch_1_1_and_steps_end_an_endless_run(shims, stack):
    result = compare(shims, "nothing", "--steps", "6", env={"EPOCHS": "1000000"}).ok()
    text = " ".join(result.out.split())
    assert "They agree: of 12 printed numbers and" in text and "in 6 steps" in text
    assert "loss original today apart" in text and "torch 1.1.0" in text
    assert "first" not in text and "could not be traced" not in text


@pytest.mark.stack("y2021")
def test_the_report_fits_a_screen_and_the_users_files_stay(shims, stack):
    model = shims.write("model.pt", "mine")
    result = compare(shims, "layer")
    assert result.code == 1 and len(result.out.splitlines()) <= 24, result
    assert (
        "first part at the output of Net.squash, in step 1" in result.out and line_of("layer") in result.out
    )
    assert model.read_text() == "mine" and sorted(path.name for path in shims.folder.iterdir()) == [
        "model.pt",
        "train.py",
    ]


@pytest.mark.stack("y2021")
def test_a_program_that_differs_from_itself_is_reported_as_such(shims, stack):
    result = compare(shims, "unseeded", "--steps", "2")
    assert result.code == 1 and "The program differs from itself" in result.out, result


TIES = """\
import torch
model = torch.nn.Embedding(200, 1)
order = torch.sort((torch.arange(200) % 3).float())[1]
print(model(order).shape)
"""


@pytest.mark.stack("today-torch")
def test_the_caveat_that_the_run_met_is_given(shims, stack):
    shims.write("train.py", TIES)
    result = shims("compare", "--json", "--original", python_of("y2019"), "--as-of", "2019-06", "train.py")
    report = json.loads(result.out)
    assert [report["parting"][key] for key in ("kind", "at", "detail")] == [
        "input",
        "train.py:4",
        "whole numbers differ",
    ]
    assert [(each["name"], each["at"]) for each in report["caveats"]] == [("torch-caveat-ties", "train.py:3")]
