"""Retry, Positional and Meaning."""

HEAD = """
        import shims.auto
        from shims.tables import DECLINED, Meaning, Name, Positional, Retry, table
        def without_commas(call, text):
            if "," not in text:
                return DECLINED
            call.fired("commas")
            return call.again(text.replace(",", ""))
"""


def test_a_retry_mends_only_the_error_that_it_names(engine):
    script = """
        table("fake-numbers", "fake", [
            Retry("fake:parse", ValueError, "is ... number", without_commas, "1.0"),
            Retry("fake:parse", ValueError, "is no number", lambda call, text: 0 if text == "nil" else DECLINED, "1.0"),
            Retry("fake:parse", ValueError, "other words", lambda call, text: -1, "1.0"),
            Retry("fake:parse", ValueError, "is no number", lambda call, text: -2, "2.0"),
        ])
        import fake
        assert fake.parse("7") == 7 and "fired" not in events()
        assert (fake.parse("1,200"), fake.parse("nil"), fake.parse("n,il")) == (1200, 0, 0)
        assert dies(fake.parse, "x") == "x is no number"
    """
    engine.check(HEAD + script)


def test_an_error_of_the_users_own_function_is_not_retried(engine):
    script = """
        table("fake-each", "fake", [Retry("fake:each", ValueError, "", lambda call, *args: "retried", "1.0")])
        import fake
        def own(item):
            raise ValueError("mine")
        assert dies(fake.each, own, [1]) == "cannot apply" and fake.each(int, ["x"]) == "retried"
    """
    engine.check(HEAD + script)


def test_a_retry_of_a_period_patch_waits_for_a_period_before_its_own_release(engine):
    script = """
        table("fake-numbers", "fake", [
            Retry("fake:parse", ValueError, "is no number", without_commas, "1.0"),
            Retry("fake:parse", ValueError, "is no number", lambda call, text: 0, "1.4"),
        ], kind="period", date="2020-01-02")
        import fake
        assert dies(fake.parse, "1,200")
        for pin, number in [("fake==0.9", 1200), ("fake==1.2", 0)]:
            shims.as_of(pin)
            assert fake.parse("1,200") == number
        shims.as_of(None)
        shims.apply("fake-numbers")
        assert fake.parse("1,200") == 1200
    """
    engine.check(HEAD + script)


def test_the_closing_line_offers_the_period_of_a_retry(engine):
    script = """
        table("fake-numbers", "fake", [Retry("fake:parse", ValueError, "is no number", without_commas, "1.0")],
              kind="period", date="2020-01-02")
        import fake
        fake.parse("1,200")
    """
    engine.run(HEAD + script).failed("fake-numbers is made for this error", "--as-of 2019-12")


def test_arguments_in_their_old_order(engine):
    script = """
        table("fake-order", "fake", [Positional("fake:{Frame.drop, crop}", "labels level axis", "1.0")])
        import fake
        assert fake.Frame().drop("a", 2, 1) == fake.crop("a", 2, 1) == ["a", 1, 2]
        assert fake.crop("a", axis=1) == ["a", 1, None]
        assert "positional" in dies(fake.crop, 1, 2, 3, 4)
        assert "positional" in dies(lambda: fake.crop("a", 2, level=3))
    """
    engine.check(HEAD + script)


def test_a_meaning_is_for_old_code_and_for_the_calls_that_changed(engine):
    script = """
        def plus_one(call, x):
            call.fired("plus one")
            return call(x) + 1
        table("fake-plus", "fake", [Meaning("fake:double", plus_one, when=lambda args, kwargs: args[0] > 0)],
              changed="1.2", date="2020-01-02")
        import fake
        assert fake.double(1) == 2
        shims.as_of("2019")
        assert (fake.double(1), fake.twice(1), fake.double(-1)) == (3, 3, -2)
        (event,) = [event for event in shims.audit_log() if event["event"] == "fired"]
        assert event["file"].endswith("script.py") and event["count"] == 2
    """
    engine.check(HEAD + script)


def test_a_row_with_no_place_fails_its_patch(engine):
    script = """
        import fake
        warnings.simplefilter("ignore")
        table("fake-1", "fake", [Name("fake:old", "builtins:sum", "1.0"), Positional("fake:nothing", "a", "1.0")])
        table("fake-2", "fake", [Name("fake:Nothing.old", "builtins:sum", "1.0")])
        table("fake-3", "fake", [Positional("fake:nothing", "a", "1.0", versions="<1.5")])
        assert [state("fake-%d" % n) for n in (1, 2, 3)] == ["failed", "failed", "applied"]
        assert "fake:nothing" in shims.status()["fake-1"].reason and dies(lambda: fake.old)
    """
    engine.check(HEAD + script)
