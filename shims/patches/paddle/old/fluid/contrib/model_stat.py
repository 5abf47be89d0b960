"""Its `summary` is in `fluid_gone.py`."""
