"""The linear algebra functions that `torch.linalg` replaced."""

from shims.tables import Name, Unsupported, table

# Each was a function and a method: its name, its name in old/linalg.py, and the release that removed it.
_GONE = [
    ("gesv", "solve", "1.2"),
    ("potrf", "potrf", "1.2"),
    ("potri", "potri", "1.2"),
    ("potrs", "potrs", "1.2"),
    ("trtrs", "trtrs", "1.2"),
    ("btrifact", "btrifact", "1.2"),
    ("btrifact_with_info", "btrifact_with_info", "1.2"),
    ("btrisolve", "btrisolve", "1.2"),
    ("gels", "lstsq", "1.3"),
]
_ONLY_RAISING = {
    "solve": "1.12",
    "eig": "1.13",
    "lstsq": "1.13",
    "symeig": "2.0",
    "cholesky": "2.14",
    "qr": "2.14",
}

table(
    "torch-linalg-names",
    "torch",
    [
        *(Name(f"torch:{name}", f".old.linalg:{target}", removed) for name, target, removed in _GONE),
        *(
            Name(f"torch:Tensor.{name}", f".old.linalg:{target}", removed, on_class=True)
            for name, target, removed in _GONE
        ),
        *(
            Name(f"torch:{name} torch:Tensor.{name}", f".old.linalg:{name}", removed, stub=True)
            for name, removed in _ONLY_RAISING.items()
        ),
        Name("torch:matrix_rank", ".old.linalg:matrix_rank", removed="1.13", stub=True),
        Name("torch:btriunpack", "torch:lu_unpack", removed="1.2"),
        Unsupported("torch:pstrf", "torch has no Cholesky factorization with pivoting", removed="1.2"),
    ],
    summary="`symeig`, `eig`, `solve`, `lstsq`, `cholesky`, `qr`, `gesv` and kin, as functions and methods",
    symptoms=["This function was deprecated since version 1.9 and is now removed"],
    cause="`torch.linalg` replaced them, with other argument orders, triangles and results.",
    change="Each is computed with `torch.linalg`, and takes and returns what it did.",
    limits="The sign of an eigenvector is LAPACK's choice, and can differ between builds. The methods show "
    "in `dir(Tensor)`. TorchScript cannot compile these functions, and raises.",
)
