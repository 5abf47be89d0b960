"""`torch._six`, and its names in the modules that imported them."""

from shims.tables import Module, Name, table

_LOADER = "torch.utils.data.dataloader"
_COLLATE = "torch.utils.data._utils.collate"

table(
    "torch-six",
    "torch",
    [
        Module("torch._six", ".old.six", removed="2.0"),
        # For the releases that had the module still, but emptied it bit by bit.
        Name("torch._six:PY2", ".old.six:PY2", removed="1.6"),
        Name("torch._six:imap", ".old.six:imap", removed="1.6"),
        Name("torch._six:raise_from", ".old.six:raise_from", removed="1.7"),
        Name("torch._six:PY3", ".old.six:PY3", removed="1.8"),
        Name("torch._six:container_abcs", ".old.six:container_abcs", removed="1.9"),
        Name("torch._six:int_classes", ".old.six:int_classes", removed="1.9"),
        Name("torch._six:queue", ".old.six:queue", removed="1.9"),
        Name("torch._six:PY37", ".old.six:PY37", removed="1.11"),
        Name("torch:_string_classes", ".old.six:string_classes", removed="2.0"),
        Name(f"{_LOADER}:int_classes", ".old.six:int_classes", removed="1.1"),
        Name(f"{_LOADER}:container_abcs", ".old.six:container_abcs", removed="1.1"),
        Name(f"{_LOADER}:string_classes", ".old.six:string_classes", removed="2.0"),
        Name(f"{_COLLATE}:int_classes", ".old.six:int_classes", removed="1.9"),
        Name(f"{_COLLATE}:container_abcs", ".old.six:container_abcs", removed="1.9"),
        Name(f"{_COLLATE}:string_classes", ".old.six:string_classes", removed="2.0"),
        Name("torch.utils.data.sampler:_int_classes", ".old.six:int_classes", removed="1.9"),
    ],
    summary="`torch._six`: `container_abcs`, `string_classes`, `int_classes`, `inf` and the rest",
    cause="torch dropped its helpers for Python 2.",
    change="The module and its names are back, with the values that they had on Python 3.",
)
