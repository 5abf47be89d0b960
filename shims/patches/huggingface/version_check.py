from typing import Any, Callable

import shims
from shims.tables import Edits, release


@shims.patch(
    "hf-tokenizers-cap",
    "transformers.utils.versions",
    "<5",
    symptoms=["tokenizers ... is required for a normal functioning of this module"],
    cause="transformers refuses a tokenizers that is later than its own day. Those of its day have no wheels for "
    "Python 3.11 or later.",
    change="A later tokenizers passes the check. An earlier one, and every other package, is checked as before.",
    before="import transformers  # 4.5.1 with tokenizers 0.13.2: VersionConflict",
    after="import transformers",
    reference="https://pypi.org/project/tokenizers/0.13.2/#files",
)
def accept_later_tokenizers(module: Any, edits: Edits) -> None:
    """An old transformers accepts the first tokenizers that runs on this Python"""

    def require_version(original: Callable[..., None], requirement: str, *args: Any, **kwargs: Any) -> None:
        try:
            original(requirement, *args, **kwargs)
        except Exception:
            if not requirement.startswith("tokenizers"):
                raise
            import tokenizers

            lowest = requirement[len("tokenizers") :].split(",")[0].lstrip(">=")
            if release(tokenizers.__version__) < release(lowest):
                raise
            edits.fired(f"tokenizers {tokenizers.__version__} for {requirement}")

    edits.wrap(module, "require_version", require_version)
