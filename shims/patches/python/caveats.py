from shims.tables import caveat

caveat(
    "python",
    "3.8",
    summary="Tuples hash differently, so a set of tuples iterates in another order",
    advice="Sort such a set before you sample from it or split it.",
)
caveat(
    "python",
    "3.10",
    summary="Functions written in C, such as Qt's, no longer take a float where they want an integer",
    advice="Convert with `int(...)` at the line that the TypeError names.",
)
caveat(
    "python",
    "3.12",
    summary="`sum` of floats compensates for rounding, so its last digits differ",
    advice="Compare sums with a tolerance.",
)
caveat(
    "python",
    "3.13",
    summary="A name that `exec` assigns inside a function no longer shows in a later `locals()`",
    advice="Pass `exec` a dict, and read the name from that.",
)
caveat(
    "python",
    "3.8",
    summary="`ast.parse` gives `Constant` nodes, and since 3.9 no `Index` nodes, which breaks "
    "evaluators that go by class",
    advice="Upgrade the evaluator, or add `ast.Constant` to its table.",
    apis=["ast.parse"],
)
caveat(
    "python",
    "3.9",
    summary="`array.array` has no `tostring` or `fromstring`, and as a C type it cannot be given them back",
    advice="Use `tobytes` and `frombytes`.",
    apis=["array.array.tostring", "array.array.fromstring"],
    gone=True,
)
caveat(
    "python",
    "3.14",
    summary="A `functools.partial` in a class body is bound like a method, so it gets `self` as an extra argument",
    advice="Wrap it in `staticmethod`.",
)
caveat(
    "python",
    "3.14",
    summary="A class body no longer holds `__annotations__`, so metaclasses that read it there see no fields",
    advice="Upgrade the package that defines the metaclass, or use Python 3.13.",
)
caveat(
    "python",
    "3.13",
    summary="`aifc`, `sunau`, `chunk`, `sndhdr`, `xdrlib` and `lib2to3` are gone",
    advice="Install standard-aifc and its kin. For `lib2to3` under `past`, upgrade the future package.",
    apis=["aifc", "sunau", "chunk", "sndhdr", "xdrlib", "lib2to3"],
    gone=True,
)
caveat(
    "python",
    "3.11",
    summary="Bytecode has another format, so old releases of cloudpickle and dill cannot pickle functions",
    advice="Upgrade them.",
)
