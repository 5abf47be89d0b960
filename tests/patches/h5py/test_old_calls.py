from pathlib import Path

import pytest

from tests.harness.probes import changes_nothing, gives_old_values

HERE = Path(__file__).parent

PERIOD = "h5py==2.9"

test_restored = gives_old_values(HERE / "restored_probes.py", "y2019", "today-science")
test_period = gives_old_values(HERE / "period_probes.py", "y2019", "today-science", as_of=PERIOD)
test_unchanged = changes_nothing(HERE / "unchanged_probes.py", "today-science", as_of=PERIOD)


@pytest.mark.stack("today-science")
def test_records_without_text_log_nothing(stack):
    script = """
        import h5py, numpy
        kind = numpy.dtype([("raw", h5py.special_dtype(vlen=bytes)), ("size", "i4")])
        print(h5py.File("a.h5", "w").create_dataset("table", data=numpy.array([(b"a", 1)], kind))[:])
    """
    result = stack.run(script, env={"SHIMS_AS_OF": PERIOD}).ok()
    assert result.out == "[(b'a', 1)]\n" and not result.fired("h5py-strings")
