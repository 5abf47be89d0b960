from tests.cli.conftest import shims  # noqa: F401
