from pathlib import Path

import pytest

from tests.harness.probes import outcomes

PROBES = Path(__file__).with_name("compiler_probes.py")


def outcome(probe):
    found = outcomes(PROBES, "today-torch", shims=True, SHIMS_AS_OF="torch==1.1.0")[probe]
    assert "error" not in found, found["error"]
    return found["value"]


@pytest.mark.parametrize(
    "probe",
    [
        "scripted_function",
        "scripted_explicit_argument",
        "scripted_division",
        "scripted_floor_division",
        "scripted_caller_of_a_helper_that_was_seen_before",
        "scripted_removed_function",
        "scripted_class_finds_local_names",
        "traced_function",
        "traced_division",
        "compiled_function",
        "compiled_module_in_place",
        "exported",
    ],
)
def test_it_agrees_with_eager_code(probe):
    assert outcome(probe) == [True, []]


@pytest.mark.parametrize(
    "probe, patch",
    [
        ("scripted_module", "torch-align-corners"),
        ("scripted_layer_of_torch", "torch-interpolate-scale"),
        ("scripted_source_text", "torch-floor-division"),
        ("compiled_on_request", "torch-floor-division"),
    ],
)
def test_the_user_is_warned_where_it_may_differ(probe, patch):
    assert patch in outcome(probe)[1]


def test_only_affected_functions_stay_python_and_they_can_still_be_read_and_saved():
    assert outcome("what_a_scripted_function_offers") == [True, True, True]


@pytest.mark.stack("today-torch")
def test_whole_graphs_compile_by_default_and_in_a_period_that_had_the_compiler(stack):
    script = """
        import json, warnings, torch

        def work(x):
            window = torch.hann_window(4)
            signal = torch.istft(torch.stft(x, 4, window=window, return_complex=True), 4, window=window)
            signal = torch.nn.functional.dropout(signal.sort()[0], 1e-9)  # both are watched for caveats
            return torch.clamp(signal, 0.1, 0.9).clamp(min=0.2) + torch.fft.rfft(x).real.sum()

        x, found = torch.rand(16, requires_grad=True), []
        for period in ("torch==99", "torch==2.3.0"):
            shims.as_of(period)
            torch.compiler.reset()
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                agrees = torch.allclose(torch.compile(work, backend="eager", fullgraph=True)(x), work(x))
            found.append([agrees, any("torch-clamp-gradient" in str(warning.message) for warning in caught)])
        print(json.dumps(found))
    """
    assert stack.run(script).value == [[True, False], [True, True]]
