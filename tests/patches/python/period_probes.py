"""Uses of the standard library that need a period to work as they did in 2019."""

STATE = []


def visitor_for_strings():
    import ast

    class Counter(ast.NodeVisitor):
        def visit_Str(self, node):
            seen.append(node.s)

    seen = []
    Counter().visit(ast.parse("f('a', 1, 'b')"))
    return seen


def open_with_universal_newlines():
    import pickle

    with open("lines.txt", "wb") as file:
        file.write(b"a\r\nb")
    with open("lines.txt", "rU") as file:
        return file.read(), pickle.loads(pickle.dumps(open)) is open


def flags_inside_a_pattern():
    import re

    return re.findall("a(?i)b.(?s)", "AB\n"), len(re.findall(b"a(?i)", b"aA"))


def float_bounds():
    import random

    random.seed(2)
    drawn = random.randint(0, 1e6), random.randrange(10 / 2)
    try:
        random.randint(0, 2.5)
    except ValueError:
        return drawn


def xml_children():
    import io
    import pickle
    from xml.etree import ElementTree

    text = "<a x='1'><b>t<c/></b><d/></a>"
    tree, root = ElementTree.parse(io.StringIO(text)), ElementTree.fromstring(text)
    tags = [[part.tag for part in parts] for parts in (tree.getiterator(), root[0].getchildren())]
    return tags, ElementTree.tostring(pickle.loads(pickle.dumps(root))).decode()


def children_inherit_globals():
    import multiprocessing

    STATE.append(3)
    child = multiprocessing.Process(target=lambda: __import__("os")._exit(STATE[0]))
    child.start()
    child.join()
    return child.exitcode


def enum_format():
    import enum

    Stage = enum.Enum("Stage", {"TRAIN": "train"}, type=str, module=__name__)
    Plain = enum.Enum("Plain", {"TRAIN": "train"}, module=__name__)
    return f"{Stage.TRAIN}_loss", str(Stage.TRAIN), f"{Plain.TRAIN}"


def fraction_that_keeps_its_counts():
    from fractions import Fraction

    counts = Fraction(2, 4, _normalize=False)
    return counts.numerator, counts.denominator, float(counts + 1), str(Fraction(2, 4))


def factorial_of_a_float():
    import math

    return math.factorial(8 / 2), math.factorial(3)


def missing_library():
    import ctypes

    try:
        return ctypes.cdll.absent
    except OSError:
        return "OSError"


def mandatory_features():
    import __future__

    return [
        getattr(__future__, name).getMandatoryRelease() >= (3, 99) for name in ("annotations", "division")
    ]


def copied_counters():
    import copy
    import itertools
    import pickle

    counter = itertools.count(2)
    next(counter)
    halves = pickle.loads(pickle.dumps(itertools.count(-1, 0.5)))
    return next(copy.deepcopy(counter)), next(counter), next(halves), next(halves)


def event_loop_on_demand():
    import asyncio

    return asyncio.get_event_loop().run_until_complete(asyncio.sleep(0, "slept"))


def text_of_an_int_enum():
    import enum
    import json

    Action = enum.IntEnum("Action", "LEFT RIGHT", module=__name__)
    return str(Action.LEFT), f"{Action.RIGHT} {Action.RIGHT:03d}", json.dumps(Action.LEFT)


def factorial_of_a_narrow_float():
    import math

    import numpy

    return math.factorial(numpy.float32(4)), math.factorial(numpy.int64(3))


def random_sample_of_a_set():
    import random

    random.seed(1)
    return random.sample({3, 1, 20, 7}, 2), random.sample({5: 0, 2: 0, 9: 0}.keys(), 2)


def random_shuffle_with_a_function():
    import random

    items = list(range(8))
    random.shuffle(items, random.Random(3).random)
    return items


def a_copy_of_the_locals():
    import copy
    import inspect

    def arguments(rate, steps):
        return copy.copy(inspect.currentframe().f_locals)

    copied = arguments(0.1, 3)
    return type(copied).__name__, copied["rate"], copied["steps"]


def dataclass_with_a_shared_default():
    import dataclasses

    @dataclasses.dataclass
    class Inner:
        rate: float = 0.1

    @dataclasses.dataclass
    class Outer:
        plain: Inner = Inner()
        hidden: Inner = dataclasses.field(default=Inner(2), repr=False)

    try:
        refused = dataclasses.make_dataclass("Bad", [("items", list, [])])
    except ValueError:
        refused = True
    return dataclasses.asdict(Outer()), Outer().plain is Outer.plain, "hidden" in repr(Outer()), refused


def percent_in_help():
    import argparse

    parser = argparse.ArgumentParser()
    parser.add_argument("--share", default=5, help="5% by default")
    return parser.parse_args([]).share


def random_seed_of_a_tuple():
    import random

    return random.Random((3, -1, (2.5, 7))).random()
