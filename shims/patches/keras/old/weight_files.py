"""The HDF5 helpers that took a list of layers, and now take a model."""

from types import SimpleNamespace
from typing import Any

from shims.patches.keras import source as _source

_hdf5 = _source.module("saving.legacy.hdf5_format")


def _as_model(layers: Any) -> Any:
    if hasattr(layers, "layers"):
        return layers
    listed = list(layers)  # it may be a filter
    return SimpleNamespace(
        layers=listed,
        _trainable_weights=[],
        _non_trainable_weights=[],
        _flatten_layers=lambda: [inner for layer in listed for inner in layer._flatten_layers()],
    )


def save_weights_to_hdf5_group(f: Any, layers: Any) -> None:
    _hdf5.save_weights_to_hdf5_group(f, _as_model(layers))


def load_weights_from_hdf5_group(f: Any, layers: Any) -> None:
    _hdf5.load_weights_from_hdf5_group(f, _as_model(layers))


def load_weights_from_hdf5_group_by_name(f: Any, layers: Any, skip_mismatch: bool = False) -> None:
    _hdf5.load_weights_from_hdf5_group_by_name(f, _as_model(layers), skip_mismatch)
