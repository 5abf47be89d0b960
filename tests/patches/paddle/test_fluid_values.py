"""fluid on today's Paddle gives what 1.8.5 gives."""

from pathlib import Path

import pytest

from tests.harness.probes import outcomes, probe_names, same

FILES = [Path(__file__).with_name(f"fluid_{subject}_probes.py") for subject in ("layer", "training")]


@pytest.fixture(scope="module")
def checkpoints(tmp_path_factory):
    return str(tmp_path_factory.mktemp("checkpoints"))


@pytest.mark.parametrize("today", ["pd26", "pd3"])
@pytest.mark.parametrize(
    "file, probe", [pytest.param(file, probe, id=probe) for file in FILES for probe in probe_names(file)]
)
def test_values(file, probe, today, checkpoints):
    old = outcomes(file, "pd185", OLD_CHECKPOINTS=checkpoints)[probe]
    new = outcomes(file, today, True, OLD_CHECKPOINTS=checkpoints, SHIMS_AS_OF="paddlepaddle==1.8.5")[probe]
    assert "error" not in old and "'failed'" not in repr(old), old
    assert "error" not in new, new["error"]
    old, new = (one["value"] if isinstance(one["value"], dict) else one for one in (old, new))
    assert new.keys() == old.keys()
    assert not {key: (new[key], old[key]) for key in old if not same(new[key], old[key], 1e-3)}
