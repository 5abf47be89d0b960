"""Which callers count as old code."""

import json

import pytest

ASK = """
        import os, shims.auto
        from shims.tables import Default, table
        table("fake-method", "fake", [Default("fake:resize", "method", "near")], changed="1.2", date="2022-01-02")
        sys.path.insert(0, os.path.abspath("site"))
        def is_old(module):
            return __import__(module, fromlist=["resize"]).resize()[2] == "near"
"""
CALLER = "import fake\ndef resize(): return fake.resize(0)"


def install(engine, file, name, *headers, version="1.0"):
    engine.write(f"site/{file}", CALLER)
    info = f"site/{name}-{version}.dist-info"
    engine.write(f"{info}/METADATA", "\n".join([f"Name: {name}", f"Version: {version}", *headers]))
    engine.write(f"{info}/RECORD", f"{file},,\n")


def test_a_package_is_no_older_than_the_pythons_that_it_names(engine):
    install(engine, "paper.py", "paper", "Requires-Python: >=3.7")
    install(engine, "recent/__init__.py", "py_recent", "Requires-Python: >=3.11")
    tried = "Classifier: Programming Language :: Python :: 3.12"
    install(engine, "dates/__init__.py", "python_dates", "Requires-Python: !=3.0.*,>=2.7", tried)
    install(engine, "shared/new/__init__.py", "one", "Requires-Python: >=3.10")
    install(engine, "shared/old/__init__.py", "other")
    script = """
        shims.as_of("2019-06")
        assert list(map(is_old, "paper recent dates shared.new shared.old".split())) == [1, 0, 0, 0, 1]
        shims.as_of("2019-06,py-recent==1.0,python==3.6")
        assert is_old("recent") and not is_old("paper")
    """
    engine.check(ASK + script)


@pytest.mark.parametrize("holds_the_script", [False, True])
def test_an_editable_install_is_judged_by_its_metadata_unless_it_is_the_project(engine, holds_the_script):
    engine.write("source/tool.py", CALLER)
    engine.write("site/a_tool-1.0.dist-info/METADATA", "Name: a-tool\nRequires-Python: >=3.10")
    url = (engine.folder if holds_the_script else engine.folder / "source").as_uri()
    engine.write(
        "site/a_tool-1.0.dist-info/direct_url.json", json.dumps({"url": url, "dir_info": {"editable": True}})
    )
    script = f"""
        sys.path.append("source")
        shims.as_of("2019-06")
        assert is_old("tool") is {holds_the_script}
    """
    engine.check(ASK + script)


def test_a_module_of_the_users_is_not_taken_for_the_package_of_its_name(engine):
    engine.write("distributed.py", CALLER)
    engine.write("site/recent.py", "import distributed\ndef resize(): return distributed.resize()")
    engine.write("site/recent-1.0.dist-info/METADATA", "Name: recent\nRequires-Python: >=3.10")
    engine.check(ASK + "        shims.as_of('2019')\n        assert is_old('recent')")


def test_a_library_that_has_patches_is_old_by_its_own_release(engine):
    engine.write("site/h5py/__init__.py", "__version__ = '2.9.0'\n" + CALLER)
    script = """
        shims.revert("h5py-*")
        for period, old in [("2019-06", True), ("2017", False), ("2017,h5py==2.9", True), ("fake==1", False)]:
            shims.as_of(period)
            assert is_old("h5py") is old, period
    """
    engine.check(ASK + script)


def test_a_function_that_old_code_hands_to_a_library_keeps_its_old_meaning(engine):
    library = """
        from fake import resize as scale
        __version__ = "99.0"
        def apply(function): return _run(function)
        def _run(function): return function(0)
        def own_use(): return apply(scale)
    """
    engine.write("site/h5py/__init__.py", library)
    script = """
        shims.revert("h5py-*"), shims.as_of("2019")
        import fake, functools, h5py
        assert h5py.apply(fake.resize)[2] == h5py.apply(functools.partial(fake.resize, size=2))[2] == "near"
        assert h5py.own_use()[2] == "cubic"
    """
    engine.check(ASK + script)
