"""Which Keras and TensorFlow the old code ran on, where its period names only one of them."""

from typing import List, Tuple

from shims.core import engine, loading, period
from shims.core.versions import release


def pinned(library: str) -> Tuple[int, ...]:
    """Empty if the period has no pin for it."""
    return (period.current.pin(library) if period.current else None) or ()


def tensorflow_was_before(version: str) -> bool:
    """By TensorFlow's pin, or else by the day of the pinned Keras, or else by the period's date."""
    if period.current is None:
        return True
    tensorflow, keras = pinned("tensorflow"), pinned("keras")
    if tensorflow:
        return tensorflow < release(version)
    if keras >= (2, 6):  # from then on the two had the same numbers
        return keras < release(version)
    if keras >= (2, 3) and release(version) <= (2,):  # the first Keras for TensorFlow 2
        return False
    day = period.release_date("keras", keras) if keras else period.current.date
    return day < period.release_day("tensorflow", version)


def tf_keras_was_a_copy() -> bool:
    """Before TensorFlow 1.14, `tf.keras` had the standalone Keras's optimizers and losses."""
    return period.written_before("tensorflow", "1.14")


def wanted_patches(tensorflow: Tuple[int, ...]) -> List[str]:
    """The patches of Keras that the period turns on, for changes that this TensorFlow has."""
    return sorted(
        patch.name
        for patch in loading.matching("keras-*")
        if "tensorflow" in patch.implied_by
        and release(patch.implied_by["tensorflow"]) <= tensorflow
        and not engine.why_off(patch)
    )
