"""Rebuilds pickled NumPy data without handing the file NumPy's own constructors.

Those believe what they are told: given a made-up dtype, they read raw bytes as pointers to objects.
"""

import functools
import operator
from typing import Any, Callable, Dict, Set

import numpy

from shims.support.plain_data.limits import NotPlainData, UnknownName

_MAX_DIMENSIONS = 64
_MT19937_WORDS = 624
_OLD_TYPE_NAMES = {"bool_": "bool_", "string_": "bytes_", "unicode_": "str_", "float_": "float64"}


def _array_class(*args: object) -> None:
    """Stands for `numpy.ndarray`, which a real pickle only passes to `_reconstruct`."""
    raise NotPlainData("a direct call of numpy.ndarray")


def _text(value: Any) -> str:
    """Python 2's texts may arrive as bytes."""
    return value.decode() if isinstance(value, bytes) else str.__str__(value)


class _Unused:
    """Stands for the parts of a pickled RandomState that its state repeats."""


class Arrays:
    """The NumPy objects of one pickle. An array or dtype gets its state once, before it is used."""

    def __init__(self, claim: Callable[[int], None]) -> None:
        self._claim = claim  # told of an array's bytes before they are taken
        self._blank: Dict[int, Any] = {}
        self._loose_parts: Set[int] = set()

    def find(self, module: str, name: str) -> Any:
        builders = {
            "numpy.ndarray": _array_class,
            "numpy.dtype": self._dtype,
            "numpy.core.multiarray._reconstruct": self._blank_array,
            "numpy.core.multiarray.scalar": self._scalar,
            "numpy.core.numeric._frombuffer": self._array_from_bytes,
            "numpy.random.__RandomState_ctor": self._blank_random_state,
            "numpy.random._pickle.__randomstate_ctor": self._blank_random_state,
            "numpy.random._pickle.__bit_generator_ctor": self._unused,
            "numpy.random._mt19937.MT19937": self._unused,
            "numpy.random.bit_generator.SeedSequence": self._unused,
            "numpy.random.bit_generator.__pyx_unpickle_SeedSequence": self._unused,
        }
        found = builders.get(f"{module}.{name}".replace("._core.", ".core."))
        if found is None and module == "numpy":
            kind = vars(numpy).get(_OLD_TYPE_NAMES.get(name, name))
            plain = (numpy.number, numpy.bool_, numpy.character)
            return kind if isinstance(kind, type) and issubclass(kind, plain) else None
        return found

    def awaits_state(self, target: object) -> bool:
        return id(target) in self._blank

    def check_complete(self) -> None:
        """A bit generator that is no RandomState's would be handed to the program as a stand-in."""
        if self._loose_parts:
            raise UnknownName("a NumPy bit generator")

    def set_state(self, target: Any, state: Any) -> None:
        if type(target) is _Unused:
            self._loose_parts.difference_update(map(id, state))
            return
        if type(target).__name__ == "RandomState":
            # NumPy would read its key at any position that it is told.
            if not 0 <= (state["state"]["pos"] if type(state) is dict else state[2]) <= _MT19937_WORDS:
                raise NotPlainData("a random state at a position outside its key")
        elif isinstance(target, numpy.dtype):
            state = self._described_dtype(target, state).__reduce__()[2]
        else:
            shape, dtype, _, items = state[-4:]
            if type(shape) is not tuple or len(shape) > _MAX_DIMENSIONS or set(map(type, shape)) - {int}:
                raise NotPlainData("an array with a malformed shape")
            count = functools.reduce(operator.mul, shape, 1)
            if self._finished(dtype).hasobject and (type(items) is not list or len(items) != count):
                raise NotPlainData("an object array whose items do not fill its shape")
            self._claim(abs(count) * dtype.itemsize)
        del self._blank[id(target)]
        target.__setstate__(state)

    def _dtype(self, code: Any, *flags: object) -> Any:
        if not isinstance(code, (str, bytes)):
            raise NotPlainData("a dtype that NumPy did not write")
        dtype = numpy.dtype(code, False, True)
        self._blank[id(dtype)] = dtype
        return dtype

    def _described_dtype(self, blank: Any, state: Any) -> Any:
        """The dtype that the state describes, from the public constructor, which checks it."""
        order, (subarray, names, fields) = _text(state[1]), state[2:5]
        if subarray is not None:
            dtype = numpy.dtype((self._finished(subarray[0]), subarray[1]))
        elif names is not None:
            formats = [self._finished(fields[name][0]) for name in names]
            offsets = [fields[name][1] for name in names]
            titles = [(*fields[name], None)[2] for name in names]
            layout = {"formats": formats, "offsets": offsets, "titles": titles, "itemsize": state[5]}
            dtype = numpy.dtype(dict(layout, names=names))
        elif blank.kind in "mM":
            unit, count = state[8][1][:2]
            dtype = numpy.dtype(f"{blank.kind}8[{int(count)}{_text(unit)}]").newbyteorder(order)
        else:
            dtype = blank.newbyteorder(order)
        if (dtype.kind, dtype.itemsize) != (blank.kind, blank.itemsize):
            raise NotPlainData("a dtype that contradicts itself")
        return dtype

    def _finished(self, dtype: Any) -> Any:
        if not isinstance(dtype, numpy.dtype) or self.awaits_state(dtype):
            raise NotPlainData("a dtype that NumPy did not write")
        return dtype

    def _blank_array(self, kind: object, *placeholders: object) -> Any:
        if kind is not _array_class:
            raise NotPlainData("an array of another class than numpy.ndarray")
        array = numpy.empty(0, "b")
        self._blank[id(array)] = array
        return array

    def _blank_random_state(self, *generator: object) -> Any:
        self._loose_parts.difference_update(map(id, generator))
        self._claim(4 * _MT19937_WORDS)
        state = numpy.random.RandomState(0)
        self._blank[id(state)] = state
        return state

    def _unused(self, *arguments: object) -> _Unused:
        unused = _Unused()
        self._blank[id(unused)] = unused
        self._loose_parts.add(id(unused))
        return unused

    def _scalar(self, dtype: Any, data: Any) -> Any:
        data = data.encode("latin1") if isinstance(data, str) else data  # as Python 2 wrote it
        if not self._finished(dtype).itemsize:
            return dtype.type("" if dtype.kind == "U" else b"")
        return self._array_from_bytes(data, dtype, (), "C")[()]

    def _array_from_bytes(self, data: Any, dtype: Any, shape: Any, order: str, axes: Any = None) -> Any:
        if self._finished(dtype).hasobject or not isinstance(data, (bytes, bytearray)):
            raise NotPlainData("an array of objects, or of other memory, as raw bytes")
        self._claim(len(data))
        flat = numpy.frombuffer(bytearray(data), dtype)
        return flat.reshape(shape, order=order) if axes is None else flat.reshape(shape).transpose(axes)
