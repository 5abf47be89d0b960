from pathlib import Path

import pytest

from tests.harness.probes import changes_nothing, outcomes, probe_names, same
from tools import stacks

HERE = Path(__file__).parent
TODAY = "today-science"
OLD, MIDDLE = "opencv-python-headless==3.4.8.29", "opencv-python-headless==4.6.0.66"


def values(file, release=None, **settings):
    """On today's release, or on an earlier one."""
    if release is None:
        return outcomes(HERE / file, TODAY, **settings)
    return outcomes(HERE / file, "y2021", paths=(stacks.packages("y2021", [release]),), **settings)


@pytest.mark.parametrize(
    ("file", "probe", "period"),
    [
        (file, probe, period)
        for file, period in (("opencv_3_probes.py", {"SHIMS_AS_OF": OLD}), ("restored_probes.py", {}))
        for probe in probe_names(HERE / file)
    ],
)
def test_the_values_of_opencv_3(file, probe, period):
    old = values(file, OLD)[probe]
    assert "value" in old and not same(values(file)[probe], old), "it needs no patch"
    for release in (None, MIDDLE):
        patched = values(file, release, shims=True, **period)[probe]
        assert same(patched, old), (release, patched)


@pytest.mark.parametrize(("then", "now"), [(OLD, MIDDLE), (OLD, None), (MIDDLE, None)])
def test_the_angles_of_each_time(then, now):
    old = values("angle_probes.py", then)
    assert "value" in old["angles"] and not same(values("angle_probes.py", now), old)
    patched = values("angle_probes.py", now, shims=True, SHIMS_AS_OF=then)
    assert same(patched, old), (patched, old)


def test_with_no_period_old_meanings_and_refusals_stay():
    original, patched = values("opencv_3_probes.py"), values("opencv_3_probes.py", shims=True)
    assert [each.get("value") for each in patched.values()] == [
        each.get("value") for each in original.values()
    ]


test_correct_code = changes_nothing(HERE / "unchanged_probes.py", TODAY)
test_correct_code_under_a_period = changes_nothing(HERE / "unchanged_probes.py", TODAY, as_of="2018")


@pytest.mark.stack(TODAY)
def test_the_output_layers_of_a_network(stack):
    script = r"""
        import json, cv2, numpy
        graph = b"\n\x10\n\x01x\x12\x0bPlaceholder\n\x0c\n\x01y\x12\x04Relu\x1a\x01x"
        net = cv2.dnn.readNetFromTensorflow(numpy.frombuffer(graph, numpy.uint8))
        print(json.dumps([net.getLayerNames()[i[0] - 1] for i in net.getUnconnectedOutLayers()]))
    """
    on_4 = [stacks.packages(TODAY, ["opencv-python-headless==4.12.0.88"])]
    stack.run(script, paths=on_4).failed(
        "invalid index to scalar", "opencv-column-results", "--as-of 2021-09"
    )
    assert stack.run(script, paths=on_4, env={"SHIMS_AS_OF": "2021-09"}).value == ["y"]
    stack.run(script).failed("UnsupportedError", "shims install")
