"""The forum's fix for cells that cannot be copied, for the checkpoints that were trained with it."""

from typing import Any

import shims
from shims.patches.tensorflow import cell_state
from shims.patches.tensorflow.cell_deepcopy import ALWAYS_SHARED
from shims.tables import Edits


@shims.patch(
    "tf-cell-share",
    framework="tensorflow",
    versions=">=1.2",
    kind="opt-in",
    cause="A popular forum fix returns `self` from every cell's `__deepcopy__`. A model trained with it has one "
    "set of weights for encoder and decoder, so its checkpoint lacks the decoder's.",
    change="`deepcopy(cell)` is always the cell itself. This outranks tf-cell-deepcopy.",
    limits="It ties the encoder's weights to the decoder's, which is another model than the code describes.",
    before="NotFoundError: Key embedding_rnn_seq2seq/embedding_rnn_decoder/.../gru_cell/gates/kernel not found",
    after="The checkpoint restores.",
    reference="https://github.com/tensorflow/tensorflow/issues/11157",
)
def cell_share(tf: Any, edits: Edits) -> None:
    """RNN cells are never copied, for checkpoints trained with the forum fix"""

    def share(original: Any, cell: Any, memo: Any) -> Any:
        edits.fired(f"shared a {type(cell).__name__} instead of copying it")
        return cell

    def never_copy(base: Any, edits: Edits) -> None:
        edits.set(base, ALWAYS_SHARED, True)
        edits.wrap(base, "__deepcopy__", share)

    cell_state.for_each_base(edits, never_copy)
