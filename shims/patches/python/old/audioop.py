"""`audioop`: fragments of signed samples that are 1 to 4 bytes wide, in the machine's byte order."""

import builtins
import math
import sys
from array import array
from typing import Any, Iterable, List, Tuple

__all__ = """
    add avg bias byteswap cross error getsample lin2lin max minmax mul ratecv reverse rms tomono tostereo
""".split()

_TYPE_CODES = {1: "b", 2: "h", 4: "i"}


class error(Exception):
    pass


def _check(width: int, length: int = 0, channels: int = 1) -> None:
    if width not in (1, 2, 3, 4):
        raise error("Size should be 1, 2, 3 or 4")
    if length % (width * channels):
        raise error("not a whole number of frames")


def _samples(fragment: bytes, width: int, channels: int = 1) -> List[int]:
    data = memoryview(fragment).tobytes()
    _check(width, len(data), channels)
    if width != 3:
        return array(_TYPE_CODES[width], data).tolist()
    return [int.from_bytes(data[at : at + 3], sys.byteorder, signed=True) for at in range(0, len(data), 3)]


def _fragment(values: Iterable[float], width: int) -> bytes:
    """Rounds down, and clips."""
    _check(width)
    limit = 1 << (8 * width - 1)
    samples = [
        limit - 1 if value >= limit else -limit if value < -limit else math.floor(value) for value in values
    ]
    if width != 3:
        return array(_TYPE_CODES[width], samples).tobytes()
    return b"".join(sample.to_bytes(3, sys.byteorder, signed=True) for sample in samples)


def getsample(fragment: bytes, width: int, index: int) -> int:
    _check(width, len(fragment))
    if not 0 <= index < len(fragment) // width:
        raise error("Index out of range")
    return _samples(fragment[index * width : (index + 1) * width], width)[0]


def max(fragment: bytes, width: int) -> int:
    return builtins.max(map(abs, _samples(fragment, width)), default=0)


def minmax(fragment: bytes, width: int) -> Tuple[int, int]:
    samples = _samples(fragment, width)
    return min(samples, default=(1 << 31) - 1), builtins.max(samples, default=-(1 << 31))


def avg(fragment: bytes, width: int) -> int:
    samples = _samples(fragment, width)
    return sum(samples) // (len(samples) or 1)


def rms(fragment: bytes, width: int) -> int:
    samples = _samples(fragment, width)
    return int(math.sqrt(sum(sample * sample for sample in samples) / (len(samples) or 1)))


def cross(fragment: bytes, width: int) -> int:
    negative = [sample < 0 for sample in _samples(fragment, width)]
    return sum(a != b for a, b in zip(negative, negative[1:])) if negative else -1


def mul(fragment: bytes, width: int, factor: float) -> bytes:
    return _fragment((sample * factor for sample in _samples(fragment, width)), width)


def add(fragment1: bytes, fragment2: bytes, width: int) -> bytes:
    first, second = _samples(fragment1, width), _samples(fragment2, width)
    if len(first) != len(second):
        raise error("Lengths should be the same")
    return _fragment((a + b for a, b in zip(first, second)), width)


def bias(fragment: bytes, width: int, bias: int) -> bytes:
    """Wraps around, where the others clip."""
    samples = _samples(fragment, width)
    limit = 1 << (8 * width - 1)
    return _fragment(((sample + bias + limit) % (2 * limit) - limit for sample in samples), width)


def tomono(fragment: bytes, width: int, lfactor: float, rfactor: float) -> bytes:
    samples = _samples(fragment, width, 2)
    return _fragment((a * lfactor + b * rfactor for a, b in zip(samples[::2], samples[1::2])), width)


def tostereo(fragment: bytes, width: int, lfactor: float, rfactor: float) -> bytes:
    samples = _samples(fragment, width)
    return _fragment((sample * factor for sample in samples for factor in (lfactor, rfactor)), width)


def reverse(fragment: bytes, width: int) -> bytes:
    return _fragment(reversed(_samples(fragment, width)), width)


def byteswap(fragment: bytes, width: int) -> bytes:
    return reverse(fragment, width)[::-1]


def lin2lin(fragment: bytes, width: int, newwidth: int) -> bytes:
    _check(newwidth)
    return _fragment((sample << 8 * newwidth >> 8 * width for sample in _samples(fragment, width)), newwidth)


def ratecv(
    fragment: bytes,
    width: int,
    nchannels: int,
    inrate: int,
    outrate: int,
    state: Any,
    weightA: int = 1,
    weightB: int = 0,
) -> Tuple[bytes, Any]:
    """Linear interpolation at 32 bits. The state holds the phase, and the last two samples of each channel."""
    if min(nchannels, inrate, outrate, weightA) < 1 or weightB < 0:
        raise error("the channels, rates and weightA must be positive, and weightB must not be negative")
    samples = _samples(fragment, width, nchannels)
    common, shift = math.gcd(inrate, outrate), 32 - 8 * width
    inrate, outrate = inrate // common, outrate // common
    phase, recent = state or (-outrate, ((0, 0),) * nchannels)
    if len(recent) != nchannels:
        raise error("illegal state argument")
    converted = []
    for frame in zip(*[iter(samples)] * nchannels):
        recent = [
            (last, int((weightA * (sample << shift) + weightB * last) / (weightA + weightB)))
            for (_, last), sample in zip(recent, frame)
        ]
        phase += outrate
        while phase >= 0:
            converted += [
                int((old * phase + new * (outrate - phase)) / outrate) >> shift for old, new in recent
            ]
            phase -= inrate
    return _fragment(converted, width), (phase, tuple(recent))
