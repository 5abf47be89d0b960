"""Threads that apply and revert different patches of one function."""

import pytest

# After each burst, every name of the function must give the sum of the patches that are on.
RACE = """
import random, threading
import fake
stock, code = fake.double, fake.double.__code__
sys.setswitchinterval(1e-6)
for n in (1, 10, 100):
    wrapper = lambda original, x, n=n: original(x) + n
    edit = lambda fake, edits, wrapper=wrapper: edits.wrap(fake, "double", wrapper, in_place=IN_PLACE)
    shims.patch("fake-%d" % n, "fake")(edit)

def toggle(n, times):
    for _ in range(times):
        (shims.revert if state("fake-%d" % n) == "applied" else shims.apply)("fake-%d" % n)

chance = random.Random(0)
for burst in range(12):
    threads = [threading.Thread(target=toggle, args=(n, chance.randint(1, 3))) for n in (1, 10, 100)]
    [thread.start() for thread in threads], [thread.join() for thread in threads]
    expected = sum(n for n in (1, 10, 100) if state("fake-%d" % n) == "applied")
    results = [fake.double(0), fake.twice(0), fake.maths.double(0)]
    assert results == [expected] * 3, (burst, expected, results)
shims.revert("fake-*")
assert fake.double is fake.twice is fake.maths.double is stock and stock.__code__ is code
"""
# Gives the core away between the lines that edit, as a busy machine may.
YIELDING = """
import threading, time
def yield_often(frame, event, argument):
    if frame.f_globals.get("__name__") in ("shims.core.layers", "shims.core.aliases", "shims.core.edits"):
        if frame.f_code.co_name != "rebind":
            time.sleep(0)
            return yield_often
threading.settrace(yield_often)
"""


@pytest.mark.parametrize("in_place", [False, True])
def test_no_patch_is_lost_and_none_is_left_behind(engine, in_place):
    assert not engine.check(f"IN_PLACE = {in_place}" + YIELDING + RACE).err


@pytest.mark.posix
def test_a_child_can_patch_though_it_was_forked_in_the_middle_of_an_edit(engine):
    script = """
        import os, signal, threading
        import fake
        inside, forked = threading.Event(), threading.Event()
        class Slow:
            def __setattr__(self, name, value):
                inside.set(), forked.wait()
        shims.patch("fake-slow", "fake", kind="opt-in")(lambda fake, edits: edits.set(Slow(), "a", 1))
        threading.Thread(target=shims.apply, args=["fake-slow"]).start()
        inside.wait()
        warnings.simplefilter("ignore")
        child = os.fork()
        if not child:
            signal.alarm(20)
            plus(1)
            shims.apply("fake-plus-1")
            os._exit(fake.double(3))
        forked.set()
        assert os.waitpid(child, 0)[1] == 7 << 8
    """
    engine.check(script)
