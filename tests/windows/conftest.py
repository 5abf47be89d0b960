"""What only Windows gets wrong. These tests are collected with --windows, which `nox -s windows` gives."""

from tests.cli.conftest import shims  # noqa: F401
