import shims
from shims.tables import Edits, Name, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CLASSES = ("Num", "Str", "Bytes", "NameConstant", "Ellipsis")


def call_old_visitors(ast: "Any", edits: Edits) -> None:
    def visit_Constant(visitor: object, node: object) -> object:
        from .old.ast_constants import visit

        return visit(visitor, node, edits)

    edits.set(ast.NodeVisitor, "visit_Constant", visit_Constant)


def follow_first_use(python: object, edits: Edits) -> None:
    """Code that got past `ast.Num` must not have its `visit_Num` or its `node.n = 1` ignored in silence."""

    def install(constants: "Any", edits: Edits) -> None:
        call_old_visitors(constants.ast, edits)
        for name in "n", "s":
            edits.set(constants.ast.Constant, name, constants.assignable)

    edits.on_import(f"{__package__}.old.ast_constants", install)


table(
    "python-ast-constants",
    "python",
    [
        *(Name("ast:" + name, ".old.ast_constants:" + name, "3.14") for name in CLASSES),
        Name("ast:Constant.{n,s}", ".old.ast_constants:value", "3.14"),
    ],
    function=follow_first_use,
    summary="`ast.Num`, `Str`, `Bytes`, `NameConstant` and `Ellipsis`",
    cause="Python 3.14 removed these aliases of `ast.Constant`.",
    change="They match and build constants of their type, and `.n` and `.s` give the value. Once any of these "
    "is used, `.n` and `.s` can be assigned to, and `visit_Num` and its kin are called.",
)


@shims.patch(
    "python-ast-visitors",
    "python",
    kind="period",
    changed="3.14",
    cause="Python 3.14 calls only `visit_Constant`, and passes over the older methods without a word.",
    change="A visitor in old code that has no `visit_Constant` gets its older methods called.",
    apis=["ast.NodeVisitor", "ast.NodeTransformer"],
)
def old_visitors(python: object, edits: Edits) -> None:
    """`visit_Num`, `visit_Str` and their kin are called for constants."""
    edits.on_import("ast", call_old_visitors)
