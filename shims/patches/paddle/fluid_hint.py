from typing import Any

import shims
from shims.tables import Edits


@shims.patch(
    "paddle-fluid-hint",
    framework="paddle",
    versions=">=2.6,<4",
    cause="Serving `paddle.fluid` changes the kind of program that Paddle builds, and for Paddle 1 code its "
    "mode. A program that only tries the import must not be switched.",
    change="The import fails as before, and the error gives the setting that runs such code.",
    before="ModuleNotFoundError: No module named 'paddle.fluid'",
    after="ModuleNotFoundError: No module named 'paddle.fluid'. This is Paddle 1 or early Paddle 2 code. To run "
    "it as such, set SHIMS_AS_OF=paddlepaddle==1.8 (or use `shims run --as-of paddlepaddle==1.8`), or better, "
    "give the code's own pins or date.",
    reference="The release notes of Paddle 2.5, which retired `paddle.fluid`",
)
def fluid_hint(paddle: Any, edits: Edits) -> None:
    """The error for `paddle.fluid` gives the setting that brings it back."""
    from shims.support.period_hint import Hint

    hint = Hint(edits, "Paddle 1 or early Paddle 2", "paddlepaddle==1.8", "paddle-fluid")
    hint.on_attributes(paddle, "fluid".__eq__)
    hint.on_modules(["paddle.fluid"])
