"""Who is served with no period: only a program that would die. The bytecode differs on each Python."""

TABLE = """
import contextlib, importlib.util, unittest
import shims.auto
from shims.tables import Argument, Module, Name, Positional, Retry, table
def without_commas(call, text):
    call.fired("commas")
    return call(text.replace(",", ""))
table("fake-old", "fake", [
    Name("fake:old_sum", "builtins:sum", "1.0"),
    Name("fake:Frame.ix", property(lambda frame: "indexer"), "1.0"),
    Module("fake_gone", "json", "1.0"),
    Argument("fake:resize", "scale", "1.0", renamed="size"),
    Retry("fake:parse", ValueError, "is no number", without_commas, "1.0"),
])
import fake

def served(action):
    before = sum(event.get("count", 0) for event in shims.audit_log())
    action()
    return sum(event.get("count", 0) for event in shims.audit_log()) > before

def parse():
    return fake.parse("1,200")

class Errors:
    bad = (KeyError, ValueError)

class Translated(Exception):
    pass

@contextlib.contextmanager
def forgiving():
    try:
        yield
    except ValueError:
        pass
"""

CHECKS = """
def by_hasattr():
    hasattr(fake, "old_sum"), hasattr(fake.Frame(), "ix"), hasattr(getattr(fake, "Frame")(), "ix")
def by_getattr_with_a_default():
    getattr(fake, "old_sum", None), getattr(fake if sys else None, "old_sum", len([]) or None)
def through_another_getattr():
    class Proxy:
        def __getattr__(self, name):
            return getattr(fake, name)
    assert not hasattr(Proxy(), "old_sum")
def by_find_spec():
    assert importlib.util.find_spec("fake_gone") is None
def old_import_first():
    try:
        from fake import old_sum
    except ImportError:
        pass
    try:
        import fake_gone
    except ModuleNotFoundError:
        pass
def old_keyword_first():
    try:
        fake.resize(0, scale=2)
    except TypeError:
        pass
def in_an_outer_frame():
    try:
        [parse() for _ in "x"]
    except ValueError as error:
        return error
def in_a_later_clause():
    try:
        parse()
    except KeyError:
        raise
    except (OSError, ValueError):
        pass
def past_with_finally_and_another_try():
    try:
        with open(__file__):
            try:
                try:
                    parse()
                finally:
                    len("")
            except KeyError:
                pass
    except ValueError:
        pass
def from_within_a_handler():
    try:
        try:
            {}[0]
        except KeyError as error:
            parse()
    except ValueError:
        pass
def by_a_variable():
    expected = ValueError
    try:
        parse()
    except expected:
        pass
    try:
        parse()
    except Errors.bad:
        pass
def by_a_catch_all_in_the_same_frame():
    try:
        [fake.parse("1,200") for _ in "x"]
    except Exception:
        pass
    try:
        fake.parse("1,200")
    except:
        pass
def by_a_clause_that_may_raise():
    try:
        parse()
    except ValueError as error:
        if not str(error):
            raise
def after_a_translation():
    def translate():
        try:
            parse()
        except ValueError as error:
            raise Translated(error) from error
    try:
        translate()
    except Translated:
        pass
def by_context_managers():
    case, kept = unittest.TestCase(), contextlib.suppress(ValueError)
    with contextlib.suppress(KeyError, ValueError):
        parse()
    with open(__file__), case.assertRaisesRegex(ValueError, "number") as caught:
        parse()
    with case.assertRaises(Exception):
        parse()
    with kept:
        parse()
    with forgiving():
        parse()
    case.assertRaises(ValueError, parse)
def by_pytest():
    import pytest
    with pytest.raises(ValueError, match="number"):
        parse()
    pytest.raises(ValueError, parse)
def around_a_future():
    from concurrent.futures import ThreadPoolExecutor, wait
    future = ThreadPoolExecutor().submit(parse)
    wait([future])
    try:
        future.result()
    except ValueError:
        pass
"""

USES = """
def plainly():
    fake.old_sum
def by_getattr_with_no_default():
    hasattr(fake, "x") or getattr(fake, "old_sum")
def as_an_argument_of_hasattr():
    hasattr(fake.old_sum, "x")
def under_another_type():
    try:
        parse()
    except (KeyboardInterrupt, KeyError):
        pass
def an_attribute_under_import_error():
    try:
        fake.old_sum
    except ImportError:
        pass
def under_a_catch_all_in_an_outer_frame():
    try:
        parse()
    except Exception:
        pass
def under_finally_and_with():
    try:
        with open(__file__), contextlib.suppress(KeyError):
            parse()
    finally:
        len("")
def under_a_clause_that_raises_again():
    try:
        fake.parse("1,200")
    except ValueError as error:
        if error:
            print(error)
        raise
def in_the_else_clause():
    try:
        pass
    except ValueError:
        pass
    else:
        parse()
def in_the_handler_itself():
    try:
        int("x")
    except ValueError:
        parse()
def in_a_future():
    from concurrent.futures import ThreadPoolExecutor
    assert ThreadPoolExecutor().submit(parse).result() == 1200
def by_import():
    assert importlib.import_module("fake_gone").dumps(1) == "1"
"""


def each_of(functions, body):
    names = [line[4:].partition("(")[0] for line in functions.splitlines() if line.startswith("def ")]
    return TABLE + functions + f"for action in ({', '.join(names)}):\n    {body}\n"


def test_a_feature_check_gets_the_truth(engine):
    assert engine.check(each_of(CHECKS, "assert not served(action), action")).err == ""


def test_a_use_that_would_die_is_served(engine):
    engine.check(each_of(USES, "assert served(action), action"))


def test_under_a_period_old_code_gets_the_old_answer(engine):
    script = """
shims.as_of("fake==0.9")
assert hasattr(fake, "old_sum") and importlib.util.find_spec("fake_gone")
with contextlib.suppress(ValueError):
    found = parse()
assert found == 1200
"""
    engine.check(TABLE + script)


def test_a_program_that_dies_after_a_check_is_told_what_it_was_denied(engine):
    script = """
try:
    from fake import old_sum
except ImportError:
    old_sum = None
old_sum([])
"""
    engine.write("script.py", "import sys, shims" + TABLE + script)
    engine.call("script.py").failed("fake.old_sum was not restored", "--as-of")


def test_the_handlers_of_a_launcher_are_no_check(engine):
    engine.write("start.py", "import sys, shims" + TABLE)
    engine.write("paper/__init__.py", "import start\nfrom fake import old_sum")
    test = "import unittest\nclass Test(unittest.TestCase):\n    def test(self): pass\nprint('ran')"
    engine.write("paper/train.py", test)
    assert engine.call("-m", "paper.train").ok().out == "ran\n"
    assert engine.call("-m", "unittest", "paper.train").ok().out == "ran\n"
