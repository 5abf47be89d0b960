"""Changes in Keras that no patch can undo."""

from shims.patches.keras import source, standalone
from shims.tables import Notice, caveat

caveat(
    "keras",
    "2.3",
    summary="A training step takes all gradients before it changes a weight. In the standalone Keras the two raced, "
    "so a layer's gradient could see the next layer's new weights.",
    advice="Today's step is the true one. Expect the losses to part a little from the second step on.",
    name="keras-caveat-racing-updates",
    versions=">=2.13",
    rows=[
        Notice(
            f"{home}.engine.training_v1:Model.{{fit,train_on_batch}}",
            lambda args, kwargs: standalone.in_use() and len(args[0].trainable_weights) > 2,
            through="keras tf_keras",
            public="keras.Model.fit",
            versions=versions,
        )
        for home, versions in source.HOMES.items()
    ],
)
caveat(
    "keras",
    "2.6",
    summary="Models can no longer be written to YAML or read from it, since reading could run any code.",
    advice="Convert the description to JSON on the old release, and use `model_from_json`.",
    apis=["keras.models.model_from_yaml", "tensorflow.keras.models.model_from_yaml"],
    gone=True,
)
