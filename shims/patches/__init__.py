"""One folder for each library of shims/libraries.py."""
