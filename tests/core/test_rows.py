TABLE = """
        import shims.auto
        from shims.tables import Argument, Default, Module, Name, Unsupported, table
        table("fake-old", "fake", [
            Name("fake:old_sum", "builtins:sum", "1.0"),
            Name("fake:future", "builtins:sum", "2.0"),
            Name("fake:Frame.ix", property(lambda frame: "indexer"), "1.0"),
            Name("fake:Base.old_greet", "fake:Base.greet", "1.0", on_class=True),
            Unsupported("fake:fetch", "its server is gone", "1.0"),
            Module("fake.externals", "json fake.late", "1.0"),
            Argument("fake:resize", "scale", "1.0", renamed="size"),
            Argument("fake:resize", "verbose", "1.0"),
            Argument("fake:resize", "fast", "1.0", adapt=lambda f, image, fast, **k: f(image, method="near", **k)),
        ])
        table("fake-method", "fake", [Default("fake:resize", "method", "near")], changed="1.2", date="2020-01-02")
        import fake
"""
RECENT = "Name: recent\nVersion: 9.0\nRequires-Python: >=3.10\n"


def test_restored_names_are_hidden_and_shadow_nothing(engine):
    script = """
        from fake import old_sum
        star = {}
        exec("from fake import *", star)
        assert old_sum is sum and "old_sum" not in dir(fake) and "old_sum" not in star
        assert not hasattr(fake, "future")
        frame = fake.Frame()
        assert frame.ix == "indexer" and "ix" not in dir(frame) + dir(fake.Frame)
        assert "old_greet" not in dir(fake.Child()) and "greet" in dir(fake.Child())
        frame.columns = {"ix": [1]}
        assert frame.ix == [1] and fake.Base.old_greet(None) == fake.Child().old_greet() == "hello"
        shims.revert("fake-old")
        assert not hasattr(fake, "old_sum") and "__getattr__" not in vars(fake) and type(fake) is type(sys)
    """
    engine.check(TABLE + script)


def test_a_name_on_a_class_whose_getattr_asks_the_class_again(engine):
    script = """
        fake.Child.__getattr__ = object.__getattribute__
        assert fake.Child().old_greet() == "hello"
    """
    engine.check(TABLE + script)


def test_a_removed_module_and_its_children(engine):
    script = """
        import json, fake.externals.decoder
        from fake.externals import dumps, triple
        assert dumps is json.dumps and triple(1) == 3
        assert fake.externals.decoder.JSONDecoder is json.JSONDecoder
        raises(ImportError, __import__, "fake.externals.nothing")
        shims.revert("fake-old")
        raises(ImportError, __import__, "fake.externals")
    """
    engine.check(TABLE + script)


def test_what_cannot_come_back_raises_on_use(engine):
    script = """
        from fake import fetch
        assert "its server is gone" in raises(shims.UnsupportedError, fetch) and not hasattr(fake, "fetch")
    """
    engine.check(TABLE + script)


def test_removed_keywords(engine):
    script = """
        assert fake.resize(0) == [0, 1, "cubic"] and "fired" not in events()
        assert fake.resize(0, scale=3, verbose=True, fast=True) == [0, 3, "near"]
        assert "both" in dies(lambda: fake.resize(0, scale=3, size=4))
    """
    engine.check(TABLE + script)


def test_a_recent_librarys_feature_checks_see_today_but_its_uses_are_served(engine):
    library = """
        import contextlib, pickle, fake
        def checks():
            found = [hasattr(fake, "old_sum"), getattr(fake, "old_sum", False)]
            try:
                from fake import old_sum
                found.append(True)
            except (ImportError, KeyError):
                found.append(False)
            with contextlib.suppress(ImportError):
                import fake.externals
                found.append(True)
            return found
        def uses():
            try:
                with open(__file__):
                    return fake.old_sum
            finally:
                pass
        def unpickles():
            return pickle.loads(b"cfake\\nold_sum\\n.")
    """
    engine.write("recent.py", library.replace("import fake.externals", "import fake.externals as _"))
    engine.write("recent-9.0.dist-info/METADATA", RECENT)
    script = """
        import recent
        assert recent.checks() == [False] * 3 and "fired" not in events(), recent.checks()
        assert recent.uses() is recent.unpickles() is sum
    """
    engine.check(TABLE + script)


def test_only_old_code_gets_the_old_default(engine):
    engine.write("recent.py", "import fake\ndef resize(): return fake.resize(0)")
    engine.write("recent-9.0.dist-info/METADATA", RECENT)
    script = """
        import recent
        from concurrent.futures import ThreadPoolExecutor
        for period, method in [("2019", "near"), ("2020-06", "cubic"), ("2021,fake<1.2", "near"), (None, "cubic")]:
            shims.as_of(period)
            assert fake.resize(0)[2] == ThreadPoolExecutor().submit(fake.resize, 0).result()[2] == method, period
            assert fake.resize(0, 1, "mine")[2] == fake.resize(0, method="mine")[2] == "mine"
            assert recent.resize()[2] == "cubic"
    """
    engine.check(TABLE + script)


def test_the_exit_hint_comes_once_and_only_for_code_that_would_have_crashed(engine):
    assert engine.check(TABLE + "        fake.old_sum, fake.old_sum").err.count("--as-of") == 1
    assert engine.check(TABLE + "        hasattr(fake, 'old_sum')").err == ""
    assert engine.check(TABLE + "        fake.old_sum", env={"SHIMS_AS_OF": "2019"}).err == ""


def test_an_unreadable_period_is_an_error_that_names_it(engine):
    engine.run("", env={"SHIMS_AS_OF": "torch==1.1,yesterday"}).failed("SHIMS_AS_OF", "yesterday")
