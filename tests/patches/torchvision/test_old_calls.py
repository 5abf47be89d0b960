from pathlib import Path

from tests.harness.probes import changes_nothing, gives_old_values

HERE = Path(__file__).parent
TODAY = "today-torch"

test_restored_2019 = gives_old_values(HERE / "restored_2019_probes.py", "y2019", TODAY)
test_restored_2021 = gives_old_values(HERE / "restored_2021_probes.py", "y2021", TODAY)
test_period_2019 = gives_old_values(
    HERE / "period_2019_probes.py", "y2019", TODAY, as_of="torchvision==0.3.0"
)
test_period_2021 = gives_old_values(HERE / "period_2021_probes.py", "y2021", TODAY, as_of="torch==1.7.1")
test_silent_2019 = gives_old_values(
    HERE / "silent_2019_probes.py", "y2019", TODAY, as_of="torchvision==0.3.0"
)
test_unchanged = changes_nothing(HERE / "unchanged_probes.py", TODAY, as_of="torchvision==0.3.0")
test_with_old_pillow = gives_old_values(HERE / "pillow_probes.py", "y2019", TODAY, as_of="2019-07")
