"""The exact floats that pandas 1.1 read from a file."""

import io

import pandas as pd


def digits():
    text = "a\n" + "\n".join(f"{number / 7:.12f}" for number in range(50))
    options = {}, {"float_precision": "round_trip"}
    return [[value.hex() for value in pd.read_csv(io.StringIO(text), **each).a] for each in options]
