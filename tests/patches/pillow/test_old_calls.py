from pathlib import Path

from tests.harness.probes import changes_nothing, gives_old_values, stays_an_error

HERE = Path(__file__).parent

PERIOD = "pillow==6.2.2"

test_restored = gives_old_values(HERE / "restored_probes.py", "y2019", "today-science")
test_period = gives_old_values(HERE / "period_probes.py", "y2019", "today-science", as_of=PERIOD)
test_refused = gives_old_values(HERE / "refused_probes.py", "y2019", "today-science", as_of=PERIOD)
test_refused_by_default = stays_an_error(HERE / "refused_probes.py", "today-science")
test_unchanged = changes_nothing(HERE / "unchanged_probes.py", "today-science", as_of=PERIOD)
