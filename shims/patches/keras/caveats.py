"""Changes in Keras that no patch can undo."""

from shims.tables import caveat

caveat(
    "keras",
    "2.6",
    summary="Models can no longer be written to YAML or read from it, since reading could run any code.",
    advice="Convert the description to JSON on the old release, and use `model_from_json`.",
    apis=["keras.models.model_from_yaml", "tensorflow.keras.models.model_from_yaml"],
    gone=True,
)
