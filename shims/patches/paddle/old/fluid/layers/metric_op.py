from typing import Any, List, Optional, Tuple

from paddle.base.framework import in_dygraph_mode
from paddle.base.layer_helper import LayerHelper

from .._operators import Tensor, at_least_1d, op, op_outputs, refuse, stopped
from ..initializer import Constant
from ._arithmetic import clip, reduce_sum
from ._indexing import scatter_nd, topk
from ._shapes import reshape, squeeze
from .sequence_lod import _erased
from .tensor import cast


def accuracy(
    input: Tensor, label: Tensor, k: int = 1, correct: Tensor = None, total: Tensor = None
) -> Tensor:
    values, indices = topk(input, k)
    inputs, wanted = (
        {"Out": values, "Indices": indices, "Label": label},
        {"Accuracy": "float32", "Correct": "int32", "Total": "int32"},
    )
    share, *counts = op_outputs("accuracy", inputs, None, wanted)
    for count, out in zip(counts, (correct, total)):
        if out is not None:
            op("assign", {"X": at_least_1d(count)}, out=out)
    return stopped(at_least_1d(stopped(share)))


def auc(
    input: Tensor,
    label: Tensor,
    curve: str = "ROC",
    num_thresholds: int = 2**12 - 1,
    topk: int = 1,
    slide_steps: int = 1,
) -> Tuple[Tensor, Tensor, List[Tensor]]:
    helper, areas, counts = LayerHelper("auc"), [], []
    for steps, shape in (
        (slide_steps, [(1 + slide_steps) * (num_thresholds + 1) + 1]),
        (0, [1, num_thresholds + 1]),
    ):
        positive, negative = (
            helper.create_global_variable(True, dtype="int64", shape=shape) for _ in range(2)
        )
        for count in (positive, negative):
            helper.set_variable_initializer(count, Constant(0.0))
        inputs = {"Predict": input, "Label": label, "StatPos": positive, "StatNeg": negative}
        attrs = {"curve": curve, "num_thresholds": num_thresholds, "slide_steps": steps}
        given = {"StatPosOut": positive, "StatNegOut": negative}
        areas.append(at_least_1d(op_outputs("auc", inputs, attrs, {"AUC": "float64"}, helper.name, given)[0]))
        counts += [positive, negative]
    return areas[1], areas[0], counts


def chunk_eval(
    input: Tensor,
    label: Tensor,
    chunk_scheme: str,
    num_chunk_types: int,
    excluded_chunk_types: Any = None,
    seq_length: Tensor = None,
) -> Tuple[Tensor, ...]:
    attrs = {
        "num_chunk_types": num_chunk_types,
        "chunk_scheme": chunk_scheme,
        "excluded_chunk_types": excluded_chunk_types or None,
    }
    wanted = dict.fromkeys(("Precision", "Recall", "F1-Score"), "float32")
    wanted.update(dict.fromkeys(("NumInferChunks", "NumLabelChunks", "NumCorrectChunks"), "int64"))
    return tuple(
        op_outputs("chunk_eval", {"Inference": input, "Label": label, "SeqLength": seq_length}, attrs, wanted)
    )


def ctc_greedy_decoder(
    input: Tensor, blank: int, input_length: Tensor = None, padding_value: int = 0, name: Optional[str] = None
) -> Any:
    best, attrs = topk(input, 1)[1], {"merge_repeated": True, "blank": blank}
    if input_length is None:
        return op("ctc_align", {"Input": best}, attrs, name, slot="Output")
    if in_dygraph_mode():
        refuse("ctc_greedy_decoder with input_length in imperative mode", "its operator then crashes Paddle")
    inputs, wanted = (
        {"Input": squeeze(best, [2]), "InputLength": input_length},
        {"Output": None, "OutputLength": None},
    )
    return tuple(op_outputs("ctc_align", inputs, {**attrs, "padding_value": padding_value}, wanted, name))


def edit_distance(
    input: Tensor,
    label: Tensor,
    normalized: bool = True,
    ignored_tokens: Any = None,
    input_length: Tensor = None,
    label_length: Tensor = None,
) -> Tuple[Tensor, ...]:
    if ignored_tokens:
        input, label = _erased(input, ignored_tokens), _erased(label, ignored_tokens)
    inputs = {"Hyps": input, "Refs": label}
    if input_length is not None and label_length is not None:
        inputs.update(HypsLength=input_length, RefsLength=label_length)
    wanted = {"Out": "float32", "SequenceNum": "int64"}
    return tuple(map(at_least_1d, op_outputs("edit_distance", inputs, {"normalized": normalized}, wanted)))


def mean_iou(input: Tensor, label: Tensor, num_classes: int) -> Tuple[Tensor, Tensor, Tensor]:
    said, true = (cast(reshape(one, [-1]), "int32") for one in (input, label))
    right = cast(said == true, "int32")

    def by_class(classes: Tensor, counts: Tensor) -> Tensor:
        return scatter_nd(reshape(classes, [-1, 1]), counts, [num_classes])

    correct, wrong = by_class(said, right), by_class(said, 1 - right) + by_class(true, 1 - right)
    union = cast(correct + wrong, "float32")
    shares = cast(correct, "float32") / clip(union, 1.0, 3e38)
    return stopped(reduce_sum(shares) / reduce_sum(cast(union > 0, "float32"))), wrong, correct
