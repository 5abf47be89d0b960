"""What changed in the course of Keras 2 without an error."""

import shims
from shims.core import rows
from shims.tables import Default, called_by_old_code, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_IMAGE = "tf_keras.src.preprocessing.image"
_IN_2_9: "dict[str, Any]" = {"changed": "2.9", "date": "2022-05-13", "implied_by": {"tensorflow": "2.9"}}


def _when_loaded(edits: "Edits", function: "Any") -> None:
    from shims.patches.keras import _source

    _source.when_loaded(edits, function)


def _rows_in_keras_2(keras: "Any", edits: "Edits") -> None:
    """The rows name tf-keras, but before 3.0 Keras itself has these places."""
    if edits.release < (3,):
        stated: "Any" = edits.patch.rows
        moved = [
            Default(row.place[len("tf_") :], row.keyword, row.value, public=row.public) for row in stated
        ]
        rows.install(moved, edits)


table(
    "keras-quiet-predict",
    "keras",
    [Default("tf_keras.src.engine.training:Model.predict", "verbose", 0, public="keras.Model.predict")],
    versions=">=2.13",
    **_IN_2_9,
    function=_rows_in_keras_2,
    summary="`predict` prints no progress bar",
    limits="Needs the patch keras-2.",
)


def _move_images_as_before(keras: "Any", edits: "Edits") -> None:
    def centre(original: "Any", matrix: "Any", x: int, y: int) -> "Any":
        edits.fired("an image's transform, in its old coordinates")
        matrix = original(matrix, x + 2, y + 2)  # the centre lay one pixel further on
        # `apply_affine_transform` is about to exchange the axes, which it did not do.
        return matrix if called_by_old_code() else matrix[[1, 0, 2]][:, [1, 0, 2]]

    _rows_in_keras_2(keras, edits)
    edits.on_import(
        _IMAGE if edits.release >= (3,) else _IMAGE[len("tf_") :],
        lambda image, edits: edits.wrap(image, "transform_matrix_offset_center", centre),
    )


table(
    "keras-affine-transform",
    "keras",
    [
        Default(
            f"{_IMAGE}:apply_affine_transform",
            keyword,
            axis,
            public="keras.preprocessing.image.apply_affine_transform",
        )
        for axis, keyword in enumerate(("row_axis", "col_axis", "channel_axis"))
    ],
    versions=">=2.13",
    **_IN_2_9,
    function=_move_images_as_before,
    summary="`ImageDataGenerator` shifts, shears and rotates as it did",
    cause="Keras 2.9 exchanged x and y in `apply_affine_transform`, moved its centre by a pixel, and took the "
    "channels to be first.",
    change="x is the row again, the centre is the old one, and the channels are last.",
    limits="Needs the patch keras-2.",
)

table(
    "keras-lookup-mask",
    "keras",
    [
        Default(
            f"tf_keras.src.layers.preprocessing.{kind.lower()}_lookup:{kind}Lookup.__init__",
            "mask_token",
            token,
            public=f"tensorflow.keras.layers.experimental.preprocessing.{kind}Lookup",
        )
        for kind, token in (("String", ""), ("Integer", 0))
    ],
    versions=">=2.13",
    changed="2.6",
    date="2021-08-09",
    implied_by={"tensorflow": "2.6"},
    function=_rows_in_keras_2,
    summary="`StringLookup` and `IntegerLookup` keep index 0 for a mask",
    limits="Needs the patch keras-2.",
)


@shims.patch(
    "keras-saving-arguments",
    framework="keras",
    versions=">=2.13",
    kind="period",
    changed="2.12",
    date="2023-03-20",
    implied_by={"tensorflow": "2.12"},
    cause="Keras 2.12 reordered the arguments of `load_weights` and `save`, so `load_weights(path, True)` "
    "no longer loads by name.",
    change="Positional arguments have their old meanings.",
    limits="Needs the patch keras-2.",
)
def saving_arguments(keras: "Any", edits: "Edits") -> None:
    """`load_weights` takes `by_name` second, and `save` takes `include_optimizer` third."""
    _when_loaded(edits, _name_positional_arguments)


def _name_positional_arguments(source: "Any", edits: "Edits") -> None:
    def naming(*names: str) -> "Any":
        def method(original: "Any", model: "Any", *args: "Any", **kwargs: "Any") -> "Any":
            if len(args) < 2 or not called_by_old_code():
                return original(model, *args, **kwargs)
            edits.fired(f"positional arguments are {', '.join(names)}")
            return original(model, args[0], **dict(zip(names, args[1:])), **kwargs)

        return method

    edits.wrap(source.Model, "load_weights", naming("by_name", "skip_mismatch", "options"))
    saving = "overwrite include_optimizer save_format signatures options save_traces"
    edits.wrap(source.Model, "save", naming(*saving.split()))


@shims.patch(
    "keras-stateful-initializers",
    framework="keras",
    versions=">=2.13",
    kind="period",
    changed="2.10",
    date="2022-09-02",
    implied_by={"tensorflow": "2.10"},
    symptoms=["is unseeded and being called multiple times"],
    cause="From Keras 2.10 on, an initializer without a seed picks one from Python's `random` and gives the "
    "same values at each call. Layers that share one start out equal, and `tf.random.set_seed` does not fix them.",
    change="It draws from TensorFlow's generator again, anew at each call.",
    limits="Needs the patch keras-2. An initializer with a seed is left as it is.",
)
def stateful_initializers(keras: "Any", edits: "Edits") -> None:
    """`tf.random.set_seed` decides initial weights, and a shared initializer does not repeat itself."""
    _when_loaded(edits, _draw_from_tensorflow)


def _draw_from_tensorflow(source: "Any", edits: "Edits") -> None:
    def construct(
        original: "Any", generator: "Any", seed: "Any" = None, rng_type: "Any" = None, **kwargs: "Any"
    ) -> None:
        if seed is None and rng_type == "stateless":
            edits.fired("an initializer draws from TensorFlow's generator")
            rng_type = "legacy_stateful"
        original(generator, seed, rng_type, **kwargs)

    edits.wrap(source.backend.RandomGenerator, "__init__", construct)
    edits.wrap(
        source.initializers.initializers.Initializer, "_warn_reuse", lambda original, initializer: None
    )


@shims.patch(
    "keras-masked-loss",
    framework="keras",
    versions=">=2.13",
    kind="period",
    changed="2.11",
    date="2022-11-14",
    implied_by={"tensorflow": "2.11"},
    apis=["tensorflow.keras.layers.Masking", "tensorflow.keras.layers.Embedding(mask_zero=)"],
    cause="From Keras 2.11 on, a masked loss is the mean over the unmasked steps. Before, it was the sum of "
    "those divided by the number of all steps, which makes the loss and its gradient smaller.",
    change="Masked steps count in the divisor again. Keras 2.2, and `tf.keras` before 1.14, left them out "
    "as today's does, and still do.",
    limits="Needs the patch keras-2.",
)
def masked_loss(keras: "Any", edits: "Edits") -> None:
    """Masked steps count in the divisor of a loss."""
    _when_loaded(edits, _count_masked_steps)


def _count_masked_steps(source: "Any", edits: "Edits") -> None:
    from shims.patches.keras import _standalone

    losses_utils = source.utils.losses_utils
    before_1_14 = _standalone.tf_keras_was_a_copy()

    def apply_valid_mask(
        original: "Any", losses: "Any", weights: "Any", mask: "Any", reduction: "Any"
    ) -> "Any":
        if mask is None or (_standalone.before_2_3 if _standalone.in_use() else before_1_14):
            return original(losses, weights, mask, reduction)
        edits.fired("masked steps count in the divisor")
        # In eager mode `fit` has put the mask into the weights, and a loss called by itself ignored it.
        eager = losses_utils.tf.compat.v1.executing_eagerly_outside_functions()
        return weights if eager else losses_utils.apply_mask(losses, weights, mask)

    edits.wrap(losses_utils, "apply_valid_mask", apply_valid_mask)


@shims.patch(
    "keras-clipped-crossentropy",
    framework="keras",
    versions=">=2.13",
    kind="period",
    changed="2.6",
    date="2020-12-14",
    implied_by={"tensorflow": "2.4"},
    cause="From TensorFlow 2.4 on, Keras's softmax and sigmoid hand their logits to a cross-entropy. Before, in "
    "eager mode or over a sequence, it clipped the probabilities, which bounds a sample's loss at about 16.",
    change="It clips them again there.",
    limits="Needs the patch keras-2.",
)
def clipped_crossentropy(keras: "Any", edits: "Edits") -> None:
    """A cross-entropy clips probabilities, in eager mode and over sequences."""
    from shims.patches.keras import _authors_tensorflow

    if _authors_tensorflow.was_before("2.4"):  # Keras 2.4 was whichever `tf.keras` was installed
        _when_loaded(edits, _clip_probabilities)


def _clip_probabilities(source: "Any", edits: "Edits") -> None:
    def softmax(original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        """Over a sequence this was no Softmax op, which a loss looked for. The layer `Softmax` was one."""
        output = original(*args, **kwargs)
        if hasattr(output, "_keras_logits") and output.shape.rank != 2:
            output._shims_hid_its_logits = True
        return output

    def get_logits(original: "Any", output: "Any", from_logits: bool, *names: str) -> "Any":
        if hasattr(output, "_keras_logits") and not from_logits:
            if type(output).__name__ == "EagerTensor" or hasattr(output, "_shims_hid_its_logits"):
                edits.fired("a cross-entropy of clipped probabilities")
                return output, False
        return original(output, from_logits, *names)

    edits.wrap(source.activations, "softmax", softmax, in_place=True)
    edits.wrap(source.backend, "_get_logits", get_logits)
