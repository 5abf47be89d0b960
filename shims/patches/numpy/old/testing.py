"""NumPy's runner for nose. Packages made a `Tester` in their `__init__`, so making one must work."""

from shims import UnsupportedError


def run_module_suite(*args: object, **kwargs: object) -> None:
    raise UnsupportedError("NumPy's runner for nose was removed in 1.25. Run the tests with pytest.")


class Tester:
    def __init__(self, *args: object, **kwargs: object) -> None:
        self.test = self.bench = run_module_suite
