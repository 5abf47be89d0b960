import shutil

import pytest

ARMED = """
        import shims.auto
        plus(1)
"""


def test_the_module_keeps_its_loader_and_resources(engine):
    script = """
        import pkgutil, importlib.machinery
        assert pkgutil.get_data("fake", "data.txt") == b"payload"
        import fake
        assert type(fake.__loader__) is importlib.machinery.SourceFileLoader
        assert fake.__spec__.loader is fake.__loader__ and fake.double(0) == 1
    """
    engine.check(ARMED + script)


def test_zip_imports_and_their_resources(engine):
    shutil.make_archive(engine.folder / "library", "zip", engine.folder, "fake")
    shutil.rmtree(engine.folder / "fake")
    script = """
        sys.path.insert(0, "library.zip")
        import fake, zipimport
        assert fake.double(0) == 1 and type(fake.__loader__) is zipimport.zipimporter
        if sys.version_info >= (3, 9):
            import importlib.resources
            assert importlib.resources.files("fake").joinpath("data.txt").read_text() == "payload"
    """
    engine.check(ARMED + script)


def test_reload_and_reimport_patch_exactly_once(engine):
    script = """
        import fake, importlib
        importlib.reload(fake)
        assert fake.double(0) == fake.maths.double(0) == 1
        del sys.modules["fake"], sys.modules["fake.maths"]
        import fake as again
        assert again is not fake and again.double(0) == 1
        shims.revert("fake-plus-1")
        assert again.double(0) == fake.double(0) == 0
    """
    engine.check(ARMED + script)


def test_a_module_that_replaces_itself(engine):
    source = """
        import sys, types
        stand_in = sys.modules[__name__] = types.ModuleType(__name__)
        stand_in.double, stand_in.__version__ = lambda x: 2 * x, "1.0"
    """
    engine.write("fake/__init__.py", source)
    engine.check(ARMED + "        import fake; assert fake.double(0) == 1")


@pytest.mark.parametrize("lazy_first", [True, False])
def test_a_lazy_module_stays_lazy(engine, lazy_first):
    lazy = """
        import importlib.util
        spec = importlib.util.find_spec("fake")
        spec.loader = importlib.util.LazyLoader(spec.loader)
        fake = sys.modules["fake"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(fake)
    \n"""
    script = """
        assert "fake.maths" not in sys.modules
        assert fake.double(0) == 1
    """
    engine.check((lazy + ARMED if lazy_first else ARMED + lazy) + script)


def test_wrapts_hook_ahead_of_ours(engine):
    script = """
        import wrapt
        seen = []
        wrapt.register_post_import_hook(seen.append, "fake")
        import fake
        assert fake.double(0) == 1 and seen == [fake]
    """
    engine.check(ARMED + script)


def test_a_finder_ahead_that_resolves_the_framework_itself(engine):
    script = """
        import importlib.machinery
        class Greedy:
            def find_spec(self, name, path=None, target=None):
                return importlib.machinery.PathFinder.find_spec(name, path) if name == "fake" else None
        sys.meta_path.insert(0, Greedy())
        import fake
        assert fake.double(0) == 1
    """
    engine.check(ARMED + script)


def test_pytests_rewriting_hook(engine):
    test = """
        import pytest, shims.auto
        shims.patch("fake-x", "fake")(lambda fake, edits: edits.set(fake, "patched", True))
        pytest.register_assert_rewrite("fake")
        import fake
        def test():
            assert fake.patched and "Rewriting" in type(fake.__loader__).__name__
    """
    engine.write("test_it.py", test)
    engine.call("-m", "pytest", "-p", "no:hypothesispytest", "test_it.py", audit=False).ok()


def test_shims_imported_in_the_middle_of_the_framework(engine):
    engine.write(
        "fake/maths.py", "import __main__, shims.auto\n__main__.plus(1)\ndef double(x): return 2 * x"
    )
    engine.check("""
        import fake, importlib.machinery
        assert fake.double(0) == 1 and type(fake.__spec__) is importlib.machinery.ModuleSpec
    """)


def test_a_failed_import_stays_the_users_error(engine):
    engine.write("fake/maths.py", "raise OSError('no driver')")
    script = """
        assert raises(OSError, __import__, "fake") == "no driver"
        assert state("fake-plus-1") == "pending"
    """
    engine.check(ARMED + script)


def test_threads_import_while_others_apply_and_revert(engine):
    for number in range(12):
        engine.write(
            f"slow{number}.py", "import time; time.sleep(0.003)\n__version__ = '1'\ndef f(): return 0"
        )
    engine.check("""
        import threading
        sys.setswitchinterval(1e-5)
        names = ["slow%d" % number for number in range(12)]
        for name in names:
            for n in (1, 10):
                edit = lambda module, edits, n=n: edits.wrap(module, "f", lambda original: original() + n)
                shims.patch("%s-%d" % (name, n), name)(edit)
        errors = []
        def guarded(work, *args):
            try:
                work(*args)
            except BaseException as error:
                errors.append(error)
        def toggle(n):
            for name in names * 5:
                shims.revert("%s-%d" % (name, n))
                shims.apply("%s-%d" % (name, n))
        jobs = [(toggle, 1), (toggle, 10), (toggle, 1)] + [(list, map(__import__, names)) for _ in "ab"]
        threads = [threading.Thread(target=guarded, args=job) for job in jobs]
        [thread.start() for thread in threads], [thread.join() for thread in threads]
        assert not errors, errors
        assert [sys.modules[name].f() for name in names] == [11] * 12
        shims.revert("slow*")
        assert not any(hasattr(sys.modules[name].f, "__wrapped__") for name in names)
    """)


def test_a_package_that_imports_its_other_half_under_its_own_name_arrives_once(engine):
    engine.write("half/twofold.py", "inner = 1")
    package = """
        import importlib, sys
        this = sys.modules.pop("twofold")
        sys.path.insert(0, "half")
        inner = importlib.import_module("twofold").inner
        sys.modules["twofold"], outer = this, 2
    """
    engine.write("twofold/__init__.py", package)
    engine.check("""
        seen = []
        shims.patch("twofold-x", "twofold")(lambda module, edits: seen.append(getattr(module, "outer", None)))
        shims.apply("twofold-x")
        import twofold
        assert seen == [2], seen
    """)
