import textwrap

import pytest

from tests.harness import Stack


class Shell:
    """Runs `python -m shims` on a stack, in the test's folder."""

    def __init__(self, stack):
        self.stack, self.folder = stack, stack.folder

    def __call__(self, *arguments, audit=False, **options):
        return self.stack.call("-m", "shims", *arguments, audit=audit, **options)

    def with_limit(self, assignment, *arguments, **options):
        """For a limit that takes too long to reach. `assignment` is "module.NAME = value"."""
        code = (
            f"from shims.cli import main, {assignment.split('.')[0]}; {assignment}; raise SystemExit(main())"
        )
        return self.stack.call("-c", code, *arguments, audit=False, **options)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return path


@pytest.fixture
def shims(request, tmp_path):
    """On the stack that the test is marked with, or else on plain Python 3.11."""
    marked = "stack" in request.fixturenames
    return Shell(request.getfixturevalue("stack") if marked else Stack("py311", tmp_path))
