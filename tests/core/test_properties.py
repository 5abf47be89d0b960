import contextlib
import sys
import types

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shims import SettingError
from shims.core import period_text, versions
from shims.core.edits import Edits
from shims.core.record import Patch
from shims.core.settings import Settings, matches

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
PIECES = [
    "torch",
    "numpy",
    "==",
    ">=",
    "<",
    "~=",
    "=",
    "1",
    "0",
    ".",
    "*",
    ",",
    " ",
    "2019",
    "-",
    "[",
    "]",
    "²",
    ";",
]
LINES = ["\n", "-r ", "#", "dependencies:", "- ", "pip:", "\\", "@", "://", ".whl", "::", "'"]
near_misses = st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text()

SOURCE = """
def f(): return []
def g(): return []
alias = f
class Base:
    def m(self): return []
class Child(Base): pass
"""
TARGETS = [("module", "f"), ("module", "alias"), ("module", "g"), ("Base", "m"), ("Child", "m")]
# One patch wraps a function under one of its names only: that reaches the others.
edit_lists = st.lists(st.sampled_from(TARGETS), max_size=3).filter(lambda ts: not {*TARGETS[:2]} <= {*ts})


def _patch(number, targets):
    def edit(module, edits):
        for owner, name in targets:
            wrapper = lambda original, *args: [*original(*args), number]  # noqa: E731
            edits.wrap(getattr(module, owner, module), name, wrapper, in_place=name == "g")
        edits.set(module, "flag", number)

    return Patch(f"toy-{number}", "toy", function=edit)


@seeded
@given(
    st.lists(edit_lists, min_size=4, max_size=4),
    st.lists(st.integers(0, 3), max_size=12),
    st.permutations(range(4)),
)
def test_any_order_of_apply_and_revert_ends_with_the_identical_originals(targets, toggles, last):
    toy = sys.modules["toy"] = types.ModuleType("toy")
    exec(SOURCE, vars(toy))

    def snapshot():
        return dict(vars(toy)), dict(vars(toy.Base)), dict(vars(toy.Child)), toy.g.__code__

    originals, live = snapshot(), {}
    for step, number in enumerate([*toggles, *last]):
        if number in live:
            live.pop(number).undo()
        elif step < len(toggles):
            live[number] = Edits(_patch(number, targets[number]), "1", None)
            live[number].run(toy)
        for call, names in ((toy.f, ("f", "alias")), (toy.g, ("g",)), (toy.Child().m, ("m",))):
            assert sorted(call()) == sorted(n for n in live for _, name in targets[n] if name in names)
    assert snapshot() == originals


@seeded
@given(near_misses, near_misses)
def test_the_gate_gives_a_verdict_or_a_clear_error(version_range, version):
    with contextlib.suppress(SettingError):
        assert versions.holds(version_range, version) in (True, False)


@seeded
@given(near_misses)
def test_settings_take_any_text(text):
    read = Settings(dict.fromkeys(["SHIMS_DISABLE", "SHIMS_AUDIT_LOG", "SHIMS_LOG", "SHIMS_STRICT"], text))
    assert matches("tf-cell-share", read.disable) in (True, False) and read.log in ("", "info", "debug")


@seeded
@given(near_misses)
def test_a_period_reads_back_as_itself_or_is_a_clear_error(text):
    try:
        read = period_text.parse([text])
    except SettingError:
        return
    again = period_text.parse([str(read)])
    assert (again.pins, again.date, again.last_day()) == (read.pins, read.date, read.last_day())


@pytest.mark.filterwarnings("ignore::shims.ShimsWarning")
@seeded
@given(
    st.binary() | st.lists(st.sampled_from(PIECES + LINES), max_size=30).map(lambda p: "".join(p).encode())
)
def test_any_file_gives_pins_or_a_clear_error(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "requirements.txt"
    path.write_bytes(content)
    try:
        assert all(isinstance(release, tuple) for release in period_text.parse([path]).pins.values())
    except SettingError as error:
        assert "requirements.txt" in str(error) or "cannot read" in str(error)
