"""The reader of plain data that `torch.load`, `np.load` and Paddle's loaders share."""

from pathlib import Path

import pytest

from tests.harness.probes import outcomes

PROBES = Path(__file__).with_name("plain_data_probes.py")

pytestmark = pytest.mark.stack("y2019", "today-science")


def outcome(stack, probe):
    found = outcomes(PROBES, stack.name)[probe]
    assert "error" not in found, found["error"]
    return found["value"]


def test_every_protocol_gives_what_pickle_gives(stack):
    assert outcome(stack, "protocols_that_differ") == []


def test_a_random_state_goes_on_where_it_was(stack):
    assert outcome(stack, "random_states") is True


def test_ordinary_sizes_are_within_the_limits(stack):
    assert outcome(stack, "ordinary_sizes") == ["loaded"] * 4


@pytest.mark.parametrize(
    "probe, reason",
    [
        ("deep_tuple", "PastLimit: more than 1,000 levels"),
        ("deep_list", "PastLimit: more than 1,000 levels"),
        ("deep_array", "PastLimit: more than 1,000 levels"),
        ("tuple_that_doubles", "PastLimit: a tuple that unfolds to more than 50,000,000 items"),
        ("many_steps", "PastLimit: more than 1,000 pickle steps"),
        ("many_copies_of_one_list", "PastLimit: more than 1,000 pickle steps"),
        ("many_arrays_from_the_same_bytes", "bytes of memory with only"),
        ("huge_record", "PastLimit: 800,000,0"),
        ("length_beyond_the_file", "the file ends 4 bytes into an item of 1,099,511,627,776"),
        ("append_to_a_namespace", "an addition to a Namespace"),
        ("extend_a_namespace", "an addition to a Namespace"),
        ("add_to_a_namespace", "an addition to a Namespace"),
        ("special_method_of_a_namespace", "an attribute __new__ that can be called"),
        ("random_state_outside_its_key", "a position outside its key"),
        ("text_of_a_list", "NotPlainData: a call of str"),
        ("scalar_of_a_given_length", "NotPlainData: a call of bytes_"),
    ],
)
def test_it_refuses(stack, probe, reason):
    assert reason in outcome(stack, probe)
