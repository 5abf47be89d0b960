"""The engine is tested on a fake framework, on every Python."""

import textwrap

import pytest

from tests.harness import Stack

FRAMEWORK = {
    "__init__.py": """
        from fake.maths import double
        from fake.maths import double as twice
        from math import sqrt
        __version__ = "1.5.0"

        class Base:
            def greet(self):
                return "hello"
            @classmethod
            def make(cls):
                return cls.__name__
            @staticmethod
            def helper():
                return 1

        class Child(Base):
            pass

        class Frame:
            def __getattr__(self, name):
                if name in vars(self).get("columns", ()):
                    return self.columns[name]
                raise AttributeError(name)
            def drop(self, labels, *, axis=0, level=None):
                return [labels, axis, level]

        def crop(labels, *, axis=0, level=None):
            return [labels, axis, level]

        def parse(text):
            if not text.isdigit():
                raise ValueError(text + " is no number")
            return int(text)

        def each(function, items):
            try:
                return [function(item) for item in items]
            except ValueError as error:
                raise ValueError("cannot apply") from error

        def complain():
            import warnings
            warnings.warn("mind your step", stacklevel=2)

        def resize(image, size=1, method="cubic"):
            return [image, size, method]
    """,
    "maths.py": """
        def double(x):
            return 2 * x
    """,
    "late.py": """
        def triple(x):
            return 3 * x
    """,
    "data.txt": "payload",
}

# `plus(n)` registers a patch that adds n to fake.double's result.
PRELUDE = """
import sys, warnings
import shims

def plus(n, name=None, versions="", **details):
    @shims.patch(name or "fake-plus-%d" % n, "fake", versions, **details)
    def add(fake, edits):
        def wrapper(original, x):
            edits.fired("added")
            return original(x) + n
        edits.wrap(fake, "double", wrapper)

def state(name):
    return shims.status()[name].state

def events(prefix="fake"):
    return [event["event"] for event in shims.audit_log() if event["patch"].startswith(prefix)]

def raises(kind, action, *args):
    try:
        action(*args)
    except kind as error:
        return str(error)
    raise AssertionError("no %s" % kind.__name__)

def dies(action, *args):
    # A catch-all in an outer frame is no feature check, so this sees what would end a program.
    try:
        (lambda: action(*args))()
    except Exception as error:
        return str(error)
    raise AssertionError("no error")
"""


class Engine(Stack):
    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))

    def check(self, script, flags=(), **options):
        """Run a script of assertions."""
        self.write("script.py", PRELUDE + textwrap.dedent(script))
        return self.call(*flags, "script.py", **{"audit": False, **options}).ok()


@pytest.fixture(params=["py36", "py37", "py311", "py314", "py315"])
def engine(request, tmp_path):
    engine = Engine(request.param, tmp_path)
    for name, text in FRAMEWORK.items():
        engine.write(f"fake/{name}", text)
    return engine
