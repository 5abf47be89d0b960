"""Correct uses of today's standard library."""


def removed_names_stay_hidden():
    import ast
    import collections
    import inspect
    import time

    names = {name for module in (collections, inspect, time, ast) for name in dir(module)}
    return sorted(names & {"Num", "Mapping", "getargspec", "clock", "sleep"})


def random_draws():
    import pickle
    import random

    random.seed("text")
    items = list(range(9))
    random.shuffle(items)
    sample = pickle.loads(pickle.dumps(random.sample))
    return items, random.sample(range(50), k=3), sample(population="abc", k=2, counts=[1, 2, 3])


def ignored_hook_does_not_take_over():
    import sys

    class Finder:
        def find_module(self, name, path=None):
            raise AssertionError(name)

    sys.meta_path.insert(0, Finder())
    try:
        import colorsys
    finally:
        sys.meta_path[:] = [finder for finder in sys.meta_path if not isinstance(finder, Finder)]
    return colorsys.ONE_THIRD


def enums_of_the_standard_library():
    import signal

    return str(signal.SIGINT), f"{signal.SIGINT}"


def random_errors():
    import random

    messages = []
    for function, *arguments in (random.seed, [1]), (random.sample, {1: 2}, 1):
        try:
            function(*arguments)
        except TypeError as error:
            messages.append(str(error))
    return messages


def a_pickled_draw_takes_its_generator_along():
    import pickle
    import random

    random.seed(4)
    copied = pickle.loads(pickle.dumps(random.sample))
    return copied(range(50), 3) == random.sample(range(50), 3)
