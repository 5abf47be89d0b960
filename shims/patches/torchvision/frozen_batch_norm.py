"""The `eps` of `FrozenBatchNorm2d`."""

from shims.tables import Default, table

table(
    "torchvision-frozen-batch-norm",
    "torchvision",
    [Default("torchvision.ops.misc:FrozenBatchNorm2d.__init__", "eps", 0.0, through="torchvision")],
    changed="0.9",
    summary="`FrozenBatchNorm2d` has an `eps` of 0.",
    cause="It added nothing to the variance until torchvision 0.9 made the default 1e-5.",
    change="A layer that old code makes, itself or through a detection model, gets 0.",
)
