"""With no setting, NumPy's patches wait for old code. Whatever old code does first must start them."""

import json

import pytest

from shims.core import registry
from shims.core.rows import Module
from shims.patches.numpy import _standby
from tools import stacks

RELEASES = pytest.mark.parametrize("release", ["1.26.4", "2.4.6"])
# Each is the first old thing that a process does, and then an expression that must be true.
FIRST_USES = [
    "np.float is float",
    "np.lib.pad([1], 1).tolist() == [0, 1, 0]",
    "np.finfo(float).machar.eps == 2.0**-52",
    "np.ma.array([1], 'u1').tostring() == b'\\1'",
    "np.linspace(0, 1, 3.0).tolist() == [0, 0.5, 1]",
    "np.percentile([0, 1], 60, interpolation='lower') == 0",
    "np.histogram([0, 1], 1, normed=True)[0].tolist() == [1]",
    "np.vstack(row for row in [[1], [2]]).shape == (2, 1)",
    "np.sum(n for n in range(4)) == 6",
    "np.fromstring(b'ab', 'u1').tolist() == [97, 98]",
    "np.cross([1, 0], [0, 2]) == 2",
    "np.load('objects.npy').item() == {'a': 1}",
    "np.load('objects.npz')['first'].item() == {'a': 1}",
    "from numpy import int as whole\nwhole is int",
    "from numpy.lib.function_base import median\nmedian([1, 3]) == 2",
    "from numpy.dual import inv\ninv([[2]]).tolist() == [[0.5]]",
    "from numpy.core.numeric import Inf\nInf > 1e308",
    "from numpy.testing.utils import assert_equal\nassert_equal(1, 1) is None",
    "import numpy.fft.fftpack as old\nold.fft([1]).tolist() == [1]",
]
EACH_IN_A_FORK = """
    import json, os, sys, warnings
    import numpy as np
    warnings.simplefilter("ignore")
    if not os.fork():
        np.save("objects.npy", {"a": 1}), np.savez("objects.npz", first={"a": 1})
        os._exit(0)
    os.wait()
    assert "shims.core.engine" not in sys.modules
    failed = []
    for use in json.loads(sys.argv[1]):
        if not os.fork():
            try:
                statement, _, check = use.rpartition("\\n")
                exec(statement)
                os._exit(not eval(check))
            except Exception:
                sys.excepthook(*sys.exc_info())
                os._exit(1)
        failed += [use] if os.wait()[1] else []
    print(json.dumps(failed))
"""


def with_numpy(release):
    return {"paths": [stacks.packages("py311", [f"numpy=={release}"])], "audit": False}


def test_standby_covers_every_patch_and_row():
    registry.load_all("numpy")
    records = [one for one in registry.patches.values() if one.framework == "numpy" and one.kind != "period"]
    gates = {one.function.__name__: one.versions for one in records if one.function}
    assert gates == {edit.__name__: ">=" + ".".join(map(str, at)) for edit, at in _standby.EDITS.items()}
    rows = [row for one in records for row in one.rows]
    in_classes = {row.place for row in rows if "." in row.place.partition(":")[2]}
    modules = {row.place.partition(":")[0] for row in rows}
    modules |= {row.place.rpartition(".")[0] for row in rows if isinstance(row, Module)}
    modules -= {place.partition(":")[0] for place in in_classes}
    assert sorted(_standby.PLACES.split()) == sorted(modules | in_classes)


@pytest.mark.stack("today-science")
def test_any_old_use_may_come_first(stack):
    assert stack.run(EACH_IN_A_FORK, json.dumps(FIRST_USES), shims=False).value == FIRST_USES
    result = stack.run(EACH_IN_A_FORK, json.dumps(FIRST_USES), audit=False)
    assert result.value == [], result


@pytest.mark.stack("today-science")
@pytest.mark.parametrize("imports", ["import yaml, numpy as np", "import numpy as np, yaml"])
def test_any_old_use_may_come_first_while_the_engine_serves_another_framework(stack, imports):
    script = EACH_IN_A_FORK.replace("import numpy as np", imports).replace(
        '"shims.core.engine" not in sys.modules',
        '"shims.core.engine" in sys.modules and "shims.patches.numpy.names" not in sys.modules',
    )
    result = stack.run(script, json.dumps(FIRST_USES), audit=False)
    assert result.value == [], result


@pytest.mark.stack("today-science")
def test_a_request_reaches_numpy_while_the_engine_serves_another_framework(stack):
    script = """
        import json, yaml
        shims.revert("numpy-keywords")
        import numpy as np
        try:
            np.percentile([0, 1], 60, interpolation="lower")
        except TypeError:
            print(json.dumps(np.float is float))
    """
    assert stack.run(script, audit=False).value is True


@RELEASES
@pytest.mark.stack("py311")
def test_any_old_use_may_come_first_on_earlier_releases(stack, release):
    result = stack.run(EACH_IN_A_FORK, json.dumps(FIRST_USES), **with_numpy(release))
    assert result.value == [], result


@pytest.mark.stack("today-science")
def test_correct_code_never_starts_the_engine_and_the_log_is_whole_all_the_same(stack):
    script = """
        import json, sys
        import numpy as np
        np.save("plain.npy", np.linspace(0, 1, 4).reshape(2, 2))
        np.percentile(np.stack([np.load("plain.npy"), np.random.rand(2, 2)]), 50) + np.finfo(float).eps
        started = "shims.core.engine" in sys.modules
        print(json.dumps([started, sorted([event["patch"], event["event"]] for event in shims.audit_log())]))
    """
    started, events = stack.run(script, audit=False).value
    logged = [[event["patch"], event["event"]] for event in stack.run(script).ok().events]
    assert not started and ["numpy-keywords", "applied"] in events
    assert events == sorted(event for event in logged if event[0].startswith("numpy"))


@pytest.mark.stack("today-science")
@pytest.mark.parametrize("turn_off", ["shims.revert()", "os.environ['SHIMS_DISABLE'] = 'all'"])
def test_turning_the_patches_off_leaves_numpy_as_it_was(stack, turn_off):
    script = f"""
        import json, os
        import numpy as np
        def state():
            owners = np, np.lib, np.linalg, np.finfo
            hooks = [vars(owner).get("__getattr__") for owner in owners]
            dispatcher = np._core.function_base._linspace_dispatcher
            return hooks, id(np.fromstring), np.load.__code__, dispatcher.__code__, dispatcher.__kwdefaults__
        before = state()
        import shims.auto
        changed = state() != before
        {turn_off}
        try:
            np.linspace(0, 1, 3.0)
        except TypeError:
            print(json.dumps([changed, state() == before, hasattr(np, "float")]))
    """
    assert stack.run(script, shims=False, audit=False).value == [True, True, False]


@pytest.mark.stack("today-science")
def test_threads_meet_old_code_at_once(stack):
    script = """
        import json, os, sys, threading, time
        import numpy as np
        sys.setswitchinterval(1e-5)
        uses = [lambda: np.float, lambda: np.linspace(0, 1, 3.0), lambda: np.lib.pad, lambda: time.clock] * 3
        def race():
            start, done = threading.Barrier(len(uses)), []
            threads = [threading.Thread(target=lambda use=use: done.append((start.wait(), use()))) for use in uses]
            [thread.start() for thread in threads], [thread.join() for thread in threads]
            return len(done) != len(uses)
        print(json.dumps([os.wait()[1] if os.fork() else os._exit(race()) for _ in range(10)]))
    """
    result = stack.run(script, audit=False)
    assert result.value == [0] * 10, result


@pytest.mark.stack("today-science")
def test_a_reload_and_a_users_own_table_lose_no_patch(stack):
    reload = """
        import importlib, numpy as np
        importlib.reload(np)
    """
    own_table = """
        import time, numpy as np
        from shims.tables import Name, table
        table("mine", "numpy", [Name("numpy:mine", int, "1.0"), Name("time:mine", int, "1.0")])
        assert np.mine is time.mine is int and time.clock() > 0
    """
    for start in reload, own_table:
        check = "    assert np.float is float and np.fromstring(b'a', 'u1') == 97 and len(np.linspace(0, 1, 2.0)) == 2"
        stack.run(start + check, audit=False).ok()
