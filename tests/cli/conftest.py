import os
import subprocess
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
        """For a limit that takes too long to reach. `assignment` is "package.module.NAME = value", within shims."""
        module = "shims." + assignment.split(" = ")[0].rpartition(".")[0]
        code = f"import shims.cli, {module}; shims.{assignment}; raise SystemExit(shims.cli.main())"
        return self.stack.call("-c", code, *arguments, audit=False, **options)

    def commit(self, day):
        env = dict(os.environ, GIT_AUTHOR_DATE=f"{day}T12:00:00", GIT_COMMITTER_DATE=f"{day}T12:00:00")
        for words in ("init", "add .", "-c user.name=a -c user.email=a@example.org commit -m code"):
            subprocess.run(["git", *words.split()], cwd=self.folder, env=env, check=True, capture_output=True)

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
