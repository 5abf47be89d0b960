import pytest


def test_auto_loads_no_librarys_patch_and_no_heavy_module(engine):
    script = """
        import sys
        before = set(sys.modules)
        import shims.auto
        print(sorted(name for name in set(sys.modules) - before if name not in sys.builtin_module_names))
    """
    loaded = eval(engine.run(script, shims=False, audit=False).ok().out)
    assert all(name.startswith("shims") for name in loaded), loaded
    assert not [name for name in loaded if name.startswith("shims.patches.") and ".python" not in name]


def test_a_patch_waits_for_its_framework(engine):
    result = engine.check("""
        import shims.auto
        plus(1)
        plus(10, kind="opt-in")
        assert state("fake-plus-1") == "pending" and "fake" not in sys.modules
        import fake
        assert fake.double(2) == fake.twice(2) == fake.maths.double(2) == 5
        assert state("fake-plus-1") == "applied" and state("fake-plus-10") == "disabled"
    """)
    assert result.err == ""


def test_apply_twice_is_once_and_revert_restores_the_original(engine):
    engine.check("""
        import fake
        original = fake.double
        plus(1)
        shims.apply("fake-plus-1")
        shims.apply("FAKE_plus_1")
        assert fake.double(2) == 5 and original(2) == 4
        kept = [fake.double]
        shims.revert("fake-plus-1")
        assert fake.double is fake.twice is fake.maths.double is original and kept[0](2) == 4
        assert state("fake-plus-1") == "reverted" and events() == ["applied", "fired", "reverted"]
    """)


def test_stale_imports_are_rebound_or_warned_about(engine):
    engine.write("user.py", "from fake import double, double as other")
    result = engine.check("""
        import types, user, fake
        from fake import double as mine
        typed = sys.modules["typed_in"] = types.ModuleType("typed_in")
        typed.alias = fake.double
        plus(1)
        shims.apply("fake-plus-1")
        assert user.double(2) == user.other(2) == mine(2) == 5
        shims.revert("fake-plus-1")
        assert user.double is user.other is mine is fake.double
    """)
    assert "typed_in took alias" in result.err


def test_the_context_manager_leaves_things_as_it_found_them(engine):
    engine.check("""
        import fake
        plus(1), plus(10)
        shims.apply("fake-plus-1")
        def block():
            with shims.applied("fake-plus-1", "fake-plus-10"):
                assert fake.double(0) == 11
                raise KeyError
        raises(KeyError, block)
        assert fake.double(0) == 1 and state("fake-plus-10") == "reverted"
    """)


def test_an_unknown_name_suggests_the_nearest_and_applies_nothing(engine):
    engine.check("""
        import fake
        plus(1)
        assert "tf-cell-deepcopy" in raises(shims.UnknownPatchError, shims.apply, "fake-plus-1", "tf-cel-deepcopy")
        assert fake.double(0) == 0
        assert "already registered" in raises(ValueError, shims.patch("tf-cell-share", "fake"), print)
    """)


def test_the_gate_is_quiet_by_default_and_loud_by_name(engine):
    engine.check("""
        import shims.auto, fake
        with warnings.catch_warnings(record=True) as caught:
            plus(1, versions=">=2")
            assert not caught and state("fake-plus-1") == "skipped"
            shims.apply("fake-plus-1")
        assert "1.5.0" in str(caught[0].message) and fake.double(0) == 0
        shims.apply("fake-plus-1", force=True)
        assert fake.double(0) == 1 and events() == ["skipped", "applied", "fired"]
    """)


def test_the_version_comes_from_metadata_when_the_module_has_none(engine):
    engine.write("bare.py", "")
    engine.write("bare-3.2.dist-info/METADATA", "Name: bare\nVersion: 3.2\n")
    engine.check("""
        import shims.auto, bare
        shims.patch("bare-x", "bare", "==3.2")(lambda bare, edits: None)
        assert state("bare-x") == "applied" and shims.status()["bare-x"]["version"] == "3.2"
    """)


def test_a_version_of_a_str_subclass_that_cannot_be_hashed(engine):
    engine.write("odd.py", "__version__ = type('Version', (str,), {'__hash__': None})('1.10.0+cu102')")
    engine.check("""
        import shims.auto, odd
        shims.patch("odd-x", "odd", "==1.10")(lambda odd, edits: None)
        assert state("odd-x") == "applied"
    """)


BROKEN = """
        @shims.patch("fake-broken", "fake")
        def broken(fake, edits):
            edits.set(fake, "added", 1)
            edits.wrap(fake.Child, "greet", lambda original, self: "patched")
            raise KeyError("the cause")
"""


@pytest.mark.parametrize("flags", [(), ("-W", "error")])
def test_a_failing_patch_is_rolled_back_and_the_import_goes_on(engine, flags):
    script = """
        shims.apply("fake-broken")
        import fake
        assert not hasattr(fake, "added") and "greet" not in vars(fake.Child)
        assert state("fake-broken") == "failed" and events() == ["failed"]
        assert "the cause" in raises(shims.PatchError, shims.apply, "fake-broken")
    """
    assert engine.check(BROKEN + script, flags).err.count("fake-broken failed") == 1


def test_strict_makes_the_import_raise(engine):
    script = """
        import shims.auto
        assert "the cause" in raises(shims.PatchError, __import__, "fake")
    """
    engine.check(BROKEN + script, env={"SHIMS_STRICT": "Yes"})


def test_a_failure_in_a_submodule_takes_back_the_whole_patch(engine):
    result = engine.check("""
        import shims.auto
        @shims.patch("fake-late", "fake")
        def late(fake, edits):
            edits.set(fake, "added", 1)
            edits.on_import("fake.late", lambda late, edits: edits.wrap(late, "no_such_function", print))
        import fake
        assert fake.added == 1 and "fake.late" not in sys.modules
        import fake.late
        assert not hasattr(fake, "added") and state("fake-late") == "failed"
    """)
    assert "no_such_function" in result.err


def test_a_plugin_is_read_to_its_end_before_its_patches_apply(engine):
    plugin = """
        import shims
        shims.patch("fake-plugin", "fake")(lambda fake, edits: edits.set(fake, "answer", DEFINED_LATER))
        DEFINED_LATER = 42
    """
    engine.write("plugin.py", plugin)
    engine.write("plugin-1.dist-info/METADATA", "Name: plugin\nVersion: 1\n")
    engine.write("plugin-1.dist-info/entry_points.txt", "[shims.patches]\nplugin = plugin\n")
    engine.check("import fake, shims.auto; assert fake.answer == 42")


def test_disabling_beats_everything(engine):
    script = """
        import shims.auto, fake
        plus(1), plus(10, "other-ten", kind="opt-in")
        shims.apply("fake-plus-1", force=True)
        assert fake.double(0) == 10 and state("fake-plus-1") == "disabled" and events() == ["disabled"]
    """
    env = {"SHIMS_DISABLE": "tf-cell-share, FAKE_*", "SHIMS_ENABLE": "Other_Ten fake-plus-1"}
    assert engine.check(script, env=env).err == ""


def test_disable_all_leaves_every_module_stock(engine):
    script = """
        import shims.auto, time
        assert "__getattr__" not in vars(time)
        assert not hasattr(time, "clock") or sys.version_info < (3, 8)
        assert {record.state for record in shims.status().values()} == {"disabled"}
    """
    engine.check(script, env={"SHIMS_DISABLE": "ALL"})


@pytest.mark.parametrize(
    "env, expected",
    [
        ({"SHIMS_DISABLE": "tf-cell-deepcpy"}, "Did you mean tf-cell-deepcopy?"),
        ({"SHIMS_ENABLE": "qqq"}, "SHIMS_ENABLE names qqq"),
        ({"SHIMS_DISABLED": "all"}, "Did you mean SHIMS_DISABLE?"),
        ({"SHIMS_LOG": "loud"}, "it takes info, debug"),
    ],
)
def test_mistakes_in_the_environment_are_named(engine, env, expected):
    assert expected in engine.check("import shims.auto", env=env).err


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_requests_under_a_main_guard_reach_children_and_grandchildren(engine, method):
    engine.check(f"""
        import multiprocessing
        plus(1, kind="opt-in")
        def child(depth):
            import fake
            assert fake.double(0) == 1
            if depth:
                start(depth - 1)
        def start(depth):
            process = multiprocessing.get_context("{method}").Process(target=child, args=(depth,))
            process.start(), process.join()
            assert process.exitcode == 0
        if __name__ == "__main__":
            shims.apply("fake-plus-1")
            start(1)
    """)
