def test_methods_of_every_kind_are_wrapped_in_place_and_come_back(engine):
    engine.check("""
        import fake, inspect, pickle
        before = dict(vars(fake.Base)), dict(vars(fake.Child))
        @shims.patch("fake-methods", "fake")
        def methods(fake, edits):
            edits.wrap(fake.Child, "greet", lambda original, self: original(self) + "!")
            edits.wrap(fake.Base, "greet", lambda original, self: original(self).upper())
            edits.wrap(fake.Base, "make", lambda original, cls: original(cls) + "?")
            edits.wrap(fake.Base, "helper", lambda original: original() + 1)
        with shims.applied("fake-methods"):
            assert (fake.Child().greet(), fake.Child.make(), fake.Child().helper()) == ("HELLO!", "Child?", 2)
            assert inspect.getfullargspec(fake.Base.greet).args == ["self"]
            assert pickle.loads(pickle.dumps(fake.Child.greet)) is fake.Child.greet
        assert (dict(vars(fake.Base)), dict(vars(fake.Child))) == before
    """)


def test_wrapped_functions_and_builtins_copy_and_pickle(engine):
    engine.check("""
        import copy, fake, math, pickle
        stock = math.sqrt
        plus(1)
        shims.patch("fake-root", "fake")(lambda fake, edits: edits.wrap(fake, "sqrt", lambda f, x: -f(x)))
        with shims.applied("fake-*"):
            assert fake.sqrt(4) == -2 and isinstance(fake.sqrt, type(len)) and {stock: 1}[fake.sqrt]
            for function in (fake.double, fake.sqrt):
                assert copy.deepcopy([function])[0] is copy.copy(function) is function
                assert pickle.loads(pickle.dumps(function)) is function and b"shims" not in pickle.dumps(function)
        assert fake.sqrt is math.sqrt is stock
    """)


def test_a_wrapper_has_the_signature_of_its_original(engine):
    engine.check("""
        import copy, fake, inspect, pickle
        stock, spec = inspect.signature(fake.resize), inspect.getfullargspec(fake.resize)
        for name in "fake-1", "fake-2":
            shims.patch(name, "fake")(lambda fake, edits: edits.wrap(fake, "resize", lambda f, x: f(x)))
            shims.apply(name)
            lent = inspect.signature(fake.resize)
            assert pickle.loads(pickle.dumps(lent)) == copy.deepcopy(lent) == stock
            assert lent == stock and hash(lent) == hash(stock) and repr(lent) == repr(stock)
            assert lent.bind(0, 2).arguments == {"image": 0, "size": 2}
            assert lent.replace(return_annotation=int) == stock.replace(return_annotation=int)
            assert inspect.getfullargspec(fake.resize) == spec
    """)


def test_a_name_taken_in_an_import_cycle_is_rebound(engine):
    engine.write("padding/__init__.py", "import sys\nsys.modules.update(('p%d' % n, sys) for n in range(99))")
    engine.write("fake/early.py", "from fake.maths import double")
    engine.write("fake/maths.py", "def double(x):\n    return 2 * x\nimport fake.early, follower")
    engine.write("follower.py", "from fake.maths import double")
    engine.check("""
        import padding
        plus(1)
        shims.apply("fake-plus-1")
        import fake, follower
        assert fake.twice(1) == fake.early.double(1) == follower.double(1) == 3
    """)


def test_wrapping_in_place_keeps_the_identity(engine):
    engine.check("""
        import fake, inspect
        table, code, spec = {fake.resize: "known"}, fake.resize.__code__, inspect.getfullargspec(fake.resize)
        for n in (1, 2):
            edit = lambda fake, edits, n=n: edits.wrap(fake, "resize", lambda f, x: f(x) + [n], in_place=True)
            shims.patch("fake-%d" % n, "fake")(edit)
        shims.apply("fake-1", "fake-2")
        assert table[fake.resize] == "known" and fake.resize(0) == [0, 1, "cubic", 1, 2]
        assert list(inspect.signature(fake.resize).parameters) == ["image", "size", "method"]
        assert inspect.getfullargspec(fake.resize) == spec
        shims.revert("fake-1")
        assert fake.resize(0) == [0, 1, "cubic", 2]
        shims.revert("fake-2")
        assert fake.resize.__code__ is code and not vars(fake.resize) and not fake.resize.__kwdefaults__
    """)


def test_a_decorated_function_keeps_its_face_when_wrapped_in_place(engine):
    engine.check("""
        import fake, functools, inspect
        inner, seen = fake.resize, []
        fake.resize = functools.wraps(inner)(lambda *args: inner(*args))
        def wrapper(original, x):
            seen.append((original.__module__, original.__name__))
            return original(x)
        shims.patch("fake-face", "fake")(lambda fake, edits: edits.wrap(fake, "resize", wrapper, in_place=True))
        shims.apply("fake-face")
        assert fake.resize(0) == [0, 1, "cubic"] and seen == [("fake", "resize")]
        assert inspect.signature(fake.resize) == inspect.signature(inner) and inspect.unwrap(fake.resize) is inner
    """)


PUT_OFF = """
        made = []
        @shims.patch("fake-later", "fake")
        def later(fake, edits):
            def edit(fake, edits):
                made.append(1)
                __import__("time").sleep(0.05)
                edits.wrap(fake, "double", lambda f, x: f(x) + 1)
                assert not hasattr(fake, "broken"), "unfit"
            prepare = edits.put_off(edit)
            edits.wrap(fake.Base, "greet", lambda f, self: (prepare(), fake.double(1))[1])
"""


def test_edits_that_are_put_off_are_made_once_before_any_thread_goes_on(engine):
    engine.check(f"""{PUT_OFF}
        from concurrent.futures import ThreadPoolExecutor
        shims.apply("fake-later")
        import fake
        assert not made and fake.double(1) == 2
        assert list(ThreadPoolExecutor(4).map(fake.Base.greet, [fake.Base()] * 4)) == [3] * 4
        assert made == [1] and fake.twice(1) == 3
        shims.revert("fake-later")
        assert fake.twice(1) == fake.double(1) == 2
        shims.apply("fake-later")
        assert fake.double(1) == 3
    """)


def test_an_edit_that_was_put_off_and_fails_is_rolled_back(engine):
    engine.check(f"""{PUT_OFF}
        shims.apply("fake-later")
        import fake
        fake.broken = True
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            assert fake.Base().greet() == 2
        assert "fake-later failed and was rolled back: AssertionError: unfit" in str(caught[0].message)
        assert fake.Base().greet() == "hello" and events() == ["applied", "failed"]
    """)


def test_a_closure_is_wrapped_in_place(engine):
    engine.check("""
        import fake
        fake.add = add = (lambda a, b: lambda x: a + b + x)(1, 2)
        edit = lambda fake, edits: edits.wrap(fake, "add", lambda f, x: -f(x), in_place=True)
        shims.patch("fake-closure", "fake")(edit)
        with shims.applied("fake-closure"):
            assert add(3) == -6
        assert add(3) == 6
    """)


def test_someone_else_patches_before_or_after(engine):
    engine.check("""
        import fake
        def their_patch(n):
            inner = fake.double
            fake.double = lambda x: inner(x) + n
        their_patch(10)
        plus(1)
        shims.apply("fake-plus-1")
        their_patch(100)
        assert fake.double(0) == 111
        shims.revert("fake-plus-1")
        assert fake.double(0) == 110
    """)


def test_a_modules_class_and_a_dicts_item_come_back(engine):
    engine.check("""
        import fake
        table = {"a": 1}
        @shims.patch("fake-odd", "fake")
        def odd(fake, edits):
            edits.set(fake, "__class__", type("Odd", (type(sys),), {}))
            edits.set(table, "a", 2), edits.set(table, "b", 3)
        with shims.applied("fake-odd"):
            assert type(fake).__name__ == "Odd" and table == {"a": 2, "b": 3}
        assert type(fake) is type(sys) and table == {"a": 1}
    """)


def test_a_wrapped_function_looks_like_its_original_even_before_inspect_is_imported(engine):
    engine.check("""
        import fake
        def looks(function):
            code = function.__code__
            return code.co_varnames[: code.co_argcount], function.__defaults__, function.__name__
        before = looks(fake.resize), looks(fake.Child.greet), fake.parse.__code__.co_varnames
        @shims.patch("fake-wraps", "fake")
        def wraps(fake, edits):
            edits.wrap(fake, "resize", lambda original, *args: original(*args[:3]))
            edits.wrap(fake.Child, "greet", lambda original, self: "hi")
            edits.wrap(fake, "parse", lambda original, text: 0, in_place=True)
        shims.apply("fake-wraps")
        assert (fake.resize(1, 2, 3, 4), fake.Child().greet(), fake.parse("x")) == ([1, 2, 3], "hi", 0)
        assert (looks(fake.resize), looks(fake.Child.greet)) == before[:2]
        assert set(before[2]) <= set(fake.parse.__code__.co_varnames)
        import inspect
        assert inspect.isfunction(fake.resize) and inspect.getfullargspec(fake.parse).args == ["text"]
        assert inspect.getfullargspec(fake.resize)[:4] == (["image", "size", "method"], None, None, (1, "cubic"))
    """)


def test_a_warning_points_at_the_users_line_and_a_traceback_finds_our_source(engine):
    engine.check("""
        import os, traceback, fake
        from shims.tables import Argument, table
        table("fake-rows", "fake", [Argument("fake:complain", "loudly", "1.0")])
        shims.apply("fake-rows")
        if sys.version_info >= (3, 8):  # earlier, a plugin's own frame cannot be hidden
            shims.patch("fake-own", "fake")(lambda fake, edits: edits.wrap(fake, "complain", lambda f: f()))
            shims.apply("fake-own")
        with warnings.catch_warnings(record=True) as seen:
            fake.complain()
        assert seen[0].lineno == sys._getframe().f_lineno - 1 and seen[0].filename.endswith("script.py")
        warnings.simplefilter("error")
        try:
            fake.complain()
        except UserWarning as error:
            steps = traceback.extract_tb(error.__traceback__)
        assert len(steps) > 2 and all(os.path.isfile(step.filename) and step.line for step in steps)
    """)
