import pytest

from shims.core import loading, registry
from shims.diagnosis.matching import Diagnosis

NO_CAST = "result type Float can't be cast to the desired output type Long"
OVERLAP = "some elements of the input tensor and the written-to tensor refer to a single memory location"


@pytest.mark.parametrize(
    "line, error, cures",
    [
        ("cells /= 2", NO_CAST, {"torch-integer-division"}),
        ("cells.clamp_(0, size[0])", NO_CAST, {"torch-clamp-dtype"}),
        ("cells.mul_(0.5)", NO_CAST, set()),
        ("x[:-1] = x[1:]", OVERLAP, {"torch-overlapping-assignment"}),
        ("x -= x[0]", OVERLAP, set()),
    ],
)
def test_an_error_with_several_causes_names_only_the_patch_that_cures_this_one(line, error, cures):
    loading.load_library("torch")
    diagnosis = Diagnosis(patch for patch in registry.patches.values() if patch.framework == "torch")
    diagnosis.read(f'  File "train.py", line 3, in <module>\n    {line}\nRuntimeError: {error}\n')
    assert {finding.patch.name for finding in diagnosis.findings} == cures
