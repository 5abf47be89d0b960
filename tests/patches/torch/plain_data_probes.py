"""Each returns what the reader of plain data made of a pickle."""

import argparse
import collections
import datetime
import io
import pickle
from unittest import mock

import numpy as np

from shims.support.plain_data import PlainUnpickler, limits


class _Call:
    def __init__(self, *reduced):
        self.reduced = reduced

    def __reduce__(self):
        return self.reduced


def _load(content):
    return PlainUnpickler(io.BufferedReader(io.BytesIO(content))).load()


def _outcome(value):
    try:
        _load(value if isinstance(value, bytes) else pickle.dumps(value, 2))
    except pickle.UnpicklingError as error:
        return f"{type(error).__name__}: {error}"
    return "loaded"


def protocols_that_differ():
    grid = np.arange(24.0).reshape(2, 3, 4)
    values = [
        [grid, grid.T, grid.transpose(1, 0, 2), grid.astype(">i2"), grid[:0], np.array(["ab", "c"])],
        [np.array([(1, (2, 3), None)], [(("title", "a"), "i4"), ("b", "f4", (2,)), ("c", "O")])],
        [np.float32(1), np.str_(""), np.datetime64("2019-01-02"), np.timedelta64(3, "h"), np.dtype("M8")],
        [b"", b"\xff", bytearray(b"ab"), 1j, {1}, frozenset([2]), slice(1, 2), ((1, 2), (3,)), np.int8],
        [collections.defaultdict(bytes, a=1), collections.deque([1], 2), collections.Counter("aab")],
        [argparse.Namespace(a=1), collections.OrderedDict(day=datetime.datetime(2019, 1, 2))],
    ]
    contents = [pickle.dumps(values, protocol) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    return [index for index, one in enumerate(contents) if repr(_load(one)) != repr(pickle.loads(one))]


def ordinary_sizes():
    nested = ()
    for _ in range(200):
        nested = (nested, 1)
    with mock.patch.object(limits, "FREE_BYTES", 0):
        values = (
            nested,
            np.zeros(20 << 20, "u1"),
            np.full(10**5, None),
            [np.float32(1) + n for n in range(999)],
        )
        return list(map(_outcome, values))


def deep_tuple():
    return _outcome(b"})" + pickle.TUPLE1 * 10**6 + b"Ns.")


def deep_list():
    return _outcome(pickle.MARK * 10**6 + pickle.LIST * 10**6 + b".")


def deep_array():
    rebuild, blank, _ = np.zeros(1).__reduce__()
    levels = [None]
    for _ in range(1001):
        levels.append(_Call(rebuild, blank, (1, (1,), np.dtype("O"), False, [levels[-1]])))
    return _outcome(levels)


def tuple_that_doubles():
    return _outcome(b"})" + (pickle.DUP + pickle.TUPLE2) * 100 + b"Ns.")


def many_steps():
    with mock.patch.object(limits, "MAX_STEPS", 1000):
        return _outcome([0] * 1000)


def many_copies_of_one_list():
    items = list(range(100))
    with mock.patch.object(limits, "MAX_STEPS", 1000):
        return _outcome([_Call(set, (items,)) for _ in range(10)])


def many_arrays_from_the_same_bytes():
    reduced = np.zeros(1 << 20, "u1").__reduce__()
    return _outcome([_Call(*reduced) for _ in range(300)])


def huge_record():
    rebuild, blank, _ = np.zeros(1).__reduce__()
    return _outcome(_Call(rebuild, blank, (1, (1,), np.dtype([("a", "O", (10**8,))]), False, [(None,)])))


def length_beyond_the_file():
    code = getattr(pickle, "BYTEARRAY8", pickle.BINBYTES8)
    return _outcome(code + (1 << 40).to_bytes(8, "little") + b"abc.")


def _namespace_with(name, step):
    """A pickle that sets an attribute of a namespace to `bytearray`, and then takes a step that looks it up."""
    return pickle.dumps(argparse.Namespace(**{name: bytearray}), 2)[:-1] + step + b"."


def append_to_a_namespace():
    return _outcome(_namespace_with("append", b"K\x09" + pickle.APPEND))


def extend_a_namespace():
    return _outcome(_namespace_with("extend", b"(K\x09" + pickle.APPENDS))


def add_to_a_namespace():
    return _outcome(_namespace_with("add", b"(K\x09" + pickle.ADDITEMS))


def special_method_of_a_namespace():
    return _outcome(_namespace_with("__new__", b")" + pickle.NEWOBJ))


def random_state_outside_its_key():
    make, arguments, _ = np.random.RandomState(0).__reduce__()
    return _outcome(_Call(make, arguments, ("MT19937", np.zeros(624, "u4"), 10**6)))


def random_states():
    saved = np.random.RandomState(3)
    saved.randn(3)
    loaded = _load(pickle.dumps(saved, 2))
    return loaded.randn(5).tolist() == saved.randn(5).tolist()


def text_of_a_list():
    return _outcome(_Call(str, ([1],)))


def scalar_of_a_given_length():
    return _outcome(_Call(np.bytes_, (10**9,)))
