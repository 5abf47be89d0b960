import os
from pathlib import Path

import pytest

from tests.harness import Stack
from tests.harness.probes import outcomes, probe_names
from tools import stacks

HERE = Path(__file__).parent
PROBES = HERE / "load_probes.py"

READ = """
    import json, torch, old_checkpoints

    def attempt(action):
        try:
            return action()
        except Exception as error:
            return type(error).__name__

    def is_intact(source):
        loaded = torch.load(source, map_location="cpu")
        same = old_checkpoints.described(loaded) == old_checkpoints.described(old_checkpoints.plain_data())
        return same and loaded["arrays"][0] is loaded["arrays"][1] and loaded["arrays"][0].flags.writeable

    files = "y2019/default y2019/protocol4 y2021/default y2021/protocol4 y2021/unzipped".split()
    sources = [*(name + ".pth" for name in files), *(open(name + ".pth", "rb") for name in files)]
    models = [lambda year=year: torch.load(year + "/model.pth", **OPTIONS)() for year in ("y2019", "y2021")]
    print(json.dumps([[attempt(lambda: is_intact(source)) for source in sources], list(map(attempt, models))]))
"""


def test_checkpoints_and_whole_models_that_old_releases_wrote(tmp_path):
    losses = []
    for year in ("y2019", "y2021"):
        (tmp_path / year).mkdir()
        script = "import old_checkpoints; print(old_checkpoints.write())"
        losses.append(Stack(year, tmp_path / year).run(script, shims=False, paths=[HERE]).value)
    today = Stack("today-torch", tmp_path)

    stock = today.run(READ.replace("**OPTIONS", "weights_only=False"), shims=False, paths=[HERE])
    assert stock.value == [["UnpicklingError"] * 10, ["AttributeError"] * 2]

    trusted = {"SHIMS_TRUST": os.pathsep.join(["y2019/model.pth", "y2021/model.pth"])}
    result = today.run(READ.replace(", **OPTIONS", ""), paths=[HERE], env=trusted)
    assert result.value == [[True] * 10, pytest.approx(losses, rel=1e-4)]
    assert result.fired("torch-pickled-modules")


def outcome(probe):
    found = outcomes(PROBES, "today-torch", shims=True, SHIMS_TRUST=f"trusted{os.pathsep * 2}single.pth")[
        probe
    ]
    assert "error" not in found, found["error"]
    return found["value"]


def starting(word):
    return pytest.mark.parametrize("probe", [name for name in probe_names(PROBES) if name.startswith(word)])


@starting("trusted")
def test_a_trusted_file_loads_in_full(probe):
    assert outcome(probe) == "ran code"


@starting("refused")
def test_a_refusal_names_the_function_and_how_to_trust(probe):
    assert all(text in outcome(probe) for text in ("UnpicklingError", "posix.mkdir", "SHIMS_TRUST"))


@starting("stock")
def test_a_request_for_weights_only_is_left_alone(probe):
    assert "Unsupported global: GLOBAL numpy" in outcome(probe) and "SHIMS_TRUST" not in outcome(probe)


def test_other_calls_behave_as_in_torch():
    assert outcome("weights_only_of_false") == "ran code"
    assert outcome("plain_data_with_a_fallback") == "fallback"
    assert [error.split(":")[0] for error in outcome("bytes_that_are_no_pickle")] == ["UnpicklingError"] * 3
    assert outcome("missing_file").startswith("FileNotFoundError")
    assert outcome("second_checkpoint_in_one_stream") == [1, 2]
    assert outcome("class_that_the_user_allowed") == "loaded"
    assert outcome("tensor_with_attributes") == 2


def test_an_object_loads_the_state_that_it_saved_and_no_other():
    features, refusal = outcome("object_that_saves_its_own_state")
    assert features == 3 and "posix.mkdir" in refusal


def test_a_torchscript_archive_needs_trust():
    refused, trusted = outcome("torchscript_archive")
    assert "TorchScript" in refused and "SHIMS_TRUST=" in refused and trusted == "loaded"


def test_allowed_names_cannot_be_put_to_other_uses():
    for reason, error in outcome("steps_that_no_plain_data_needs").items():
        assert reason in error
    assert "a class with keywords" in outcome("keywords_for_a_class")


def test_plain_data_has_limits_that_weights_do_not_meet():
    for reason, error in outcome("too_much_plain_data").items():
        assert reason in error and "SHIMS_TRUST=" in error
    assert outcome("weights_beyond_the_free_memory") == "loaded"


def test_each_load_is_audited():
    log = "\n".join(outcome("audit"))
    for name in ("deep/a", "single", "legacy", "open", "descriptor", "target"):
        assert f"/{name}.pth is trusted through SHIMS_TRUST" in log
    assert "/code.pth: asks for posix.mkdir" in log and "/plain.pth as plain data" in log
    assert "this process saved these bytes" in log


def test_configs_schedulers_the_tar_format_and_own_saves(tmp_path):
    script, paths = (
        HERE / "ordinary_checkpoints.py",
        [stacks.packages("y2021", ["easydict==1.13", "yacs==0.1.8"])],
    )
    rate = Stack("y2021", tmp_path).run(script, "write", shims=False, paths=paths).value
    found = Stack("today-torch", tmp_path).run(script, "read", paths=paths).value
    assert found["values"] == [0.5, 50, 8, {"ModelCheckpoint": {"best": 1}}, [3, 4]]
    assert found["lr"] == pytest.approx(rate) and found["classes"] == [True] * 3
    assert found["sizes"] == [2, 2, 3, 4]
    assert "SHIMS_TRUST" in found["changed"]
    assert "SHIMS_TRUST" in found["link"]
