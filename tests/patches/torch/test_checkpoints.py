from pathlib import Path

import pytest

from tests.harness.probes import outcomes

PROBES = Path(__file__).with_name("checkpoint_probes.py")
FAULTS = {
    "lfs": "Git LFS pointer",
    "page": "web page (HTML)",
    "empty": "it is empty",
    **dict.fromkeys(["cut_zip", "cut_numbers", "cut_pickle"], "cut short"),
    "gzip": "still packed",
    **dict.fromkeys(["zip", "tar"], "unpack it first (it holds zip.pth)"),
    "folder": "a folder, not a checkpoint, unpacked from one",
}

pytestmark = pytest.mark.stack("y2021", "today-torch")


def outcome(stack, probe, shims=True):
    found = outcomes(PROBES, stack.name, shims=shims)[probe]
    assert "error" not in found, found["error"]
    return found["value"]


def fails_without_shims(stack, probe):
    return "error" in outcomes(PROBES, stack.name, shims=False)[probe]


def test_a_gpu_checkpoint_loads_with_its_ties(stack):
    assert fails_without_shims(stack, "gpu_checkpoints")
    assert outcome(stack, "gpu_checkpoints") == [16, 16, 16]
    assert outcome(stack, "gpu_that_is_asked_for") == outcome(stack, "gpu_that_is_asked_for", shims=False)
    if stack.name != "y2021":
        assert outcome(stack, "apple_checkpoint") == 16


def test_a_program_with_a_fallback_takes_it(stack):
    assert outcome(stack, "gpu_with_a_fallback") == outcome(stack, "prefix_with_a_fallback") == "fallback"


@pytest.mark.parametrize("name", FAULTS)
def test_a_damaged_file_is_named_in_an_error_of_the_same_type(stack, name):
    kind, text = outcome(stack, "damaged_files")[name]
    original_kind, original_text = outcome(stack, "damaged_files", shims=False)[name]
    assert kind == original_kind and FAULTS[name] not in original_text
    assert FAULTS[name] in text and f"/{name} is " in text and "weights_only` set to" not in text


def test_prefixes(stack):
    assert fails_without_shims(stack, "prefixes") and outcome(stack, "prefixes") == [True] * 8
    assert outcome(stack, "prefix_of_a_part", shims=False) == [False, False]
    assert outcome(stack, "prefix_of_a_part") == [True, False]
    assert outcome(stack, "prefix_left_on_to_skip_a_key") == ["bias"]
    assert outcome(stack, "prefix_that_does_not_explain") == ["RuntimeError", False, False]


def test_a_size_mismatch_names_both_sources(stack):
    (kind, text), (_, wrapped) = outcome(stack, "size_mismatch")
    assert kind == "RuntimeError" and text.startswith(outcome(stack, "size_mismatch", shims=False)[0][1])
    assert "checkpoint's 15 may come from classes in run/config.yaml" in text
    for report in (text, wrapped):
        assert "model's 3 may come from args.num_classes" in report
        assert report.count("One size explains") == 1


def test_a_checkpoint_from_python_2(stack):
    assert fails_without_shims(stack, "python2_checkpoint")
    assert (
        outcome(stack, "python2_checkpoint")
        == [{"best": 0.3, "name": "café", "ids": [195, 169], "w": [1]}] * 2
    )


def test_each_is_audited(stack):
    names = "damaged-checkpoints gpu-checkpoints python2-checkpoints restore-shapes state-dict-prefix".split()
    assert {"torch-" + name for name in names} <= set(outcome(stack, "audit"))
