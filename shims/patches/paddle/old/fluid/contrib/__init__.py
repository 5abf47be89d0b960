from . import layers, mixed_precision, model_stat  # noqa: F401
