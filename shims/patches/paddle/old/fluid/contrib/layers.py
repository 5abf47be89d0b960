"""The names here are all in `fluid_gone.py`."""
