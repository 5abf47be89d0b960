"""Reads pickles without running their code.

unpickler        what is allowed, step by step
limits           how much time and memory a file may take
arrays           NumPy's arrays, scalars and random states
attribute_dicts  the configs of EasyDict, yacs and Lightning
python2          the strings of Python 2
"""

from shims.support.plain_data.limits import NotPlainData, UnknownName
from shims.support.plain_data.unpickler import PlainUnpickler

__all__ = ["NotPlainData", "PlainUnpickler", "UnknownName"]
