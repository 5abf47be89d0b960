"""Initializers without a seed drew from TensorFlow's generator."""

from typing import Any

import shims
from shims.patches.keras import source
from shims.tables import Edits


@shims.patch(
    "keras-stateful-initializers",
    framework="keras",
    versions=">=2.13",
    changed="2.10",
    implied_by={"tensorflow": "2.10"},
    symptoms=["is unseeded and being called multiple times"],
    cause="From Keras 2.10 on, an initializer without a seed picks one from Python's `random` and gives the "
    "same values at each call. Layers that share one start out equal, and `tf.random.set_seed` does not fix them.",
    change="It draws from TensorFlow's generator again, anew at each call.",
    limits="Needs the patch keras-2. An initializer with a seed is left as it is.",
)
def stateful_initializers(keras: Any, edits: Edits) -> None:
    """`tf.random.set_seed` decides initial weights, and a shared initializer does not repeat itself."""
    source.when_loaded(edits, _draw_from_tensorflow)


def _draw_from_tensorflow(edits: Edits) -> None:
    def construct(
        original: Any, generator: Any, seed: Any = None, rng_type: Any = None, **kwargs: Any
    ) -> None:
        if seed is None and rng_type == "stateless":
            edits.fired("an initializer draws from TensorFlow's generator")
            rng_type = "legacy_stateful"
        original(generator, seed, rng_type, **kwargs)

    edits.wrap(source.module("backend").RandomGenerator, "__init__", construct)
    edits.wrap(
        source.module("initializers.initializers").Initializer,
        "_warn_reuse",
        lambda original, initializer: None,
    )
