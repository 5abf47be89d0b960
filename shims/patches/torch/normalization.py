"""What batch and instance normalization used to accept."""

from typing import Any

from shims.tables import Call, Meaning, Retry, table


def _with_tiny_eps(call: Call, layer: Any, *args: Any, **kwargs: Any) -> None:
    import torch

    call(layer, *args, **kwargs)
    if layer.eps == 0:
        call.fired("batch normalization with eps=0")
        layer.eps = torch.finfo(torch.float64).tiny


table(
    "torch-batch-norm-eps",
    "torch",
    [Meaning("torch.nn.modules.batchnorm:_BatchNorm.__init__", _with_tiny_eps, "torch.nn")],
    changed="2.10",
    summary="Batch normalization takes `eps=0`.",
    symptoms=["batch_norm eps must be positive"],
    cause="`BatchNorm2d(n, False)` was a common slip that set `eps` to zero. It is now refused.",
    change="Such a layer of old code gets the smallest positive `eps`, which changes no result.",
)


def _unchecked(call: Call, size: Any) -> None:
    call.fired("instance normalization of one pixel")


table(
    "torch-instance-norm-pixel",
    "torch",
    [
        Retry(
            "torch.nn.functional:_verify_spatial_size",
            ValueError,
            "Expected more than 1 spatial element when training",
            _unchecked,
            removed="1.9",
            through="torch.nn",
            in_place=True,
        )
    ],
    changed="1.9",
    summary="Instance normalization takes an input of one pixel.",
    cause="The bottleneck of a U-Net can be one pixel, which normalizes to zero. torch 1.9 refuses it.",
    change="For old code it gives zero, plus the bias.",
)
