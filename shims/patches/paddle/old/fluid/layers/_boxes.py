"""Coding, comparing and choosing boxes, and the losses of one-stage detectors."""

from typing import Any, Optional, Sequence

import numpy as np

from .. import layers
from .._operators import Tensor, has_operator, is_tensor, layer, op, op_outputs, refuse, reshaped, stopped
from .tensor import assign, cast

box_clip = layer("box_clip", "input>Input im_info>ImInfo name=None", slot="Output")
yolov3_loss = layer(
    "yolov3_loss",
    "x>X gt_box>GTBox gt_label>GTLabel anchors anchor_mask class_num ignore_thresh downsample_ratio "
    "gt_score>GTScore=None use_label_smooth=True name=None scale_x_y=1.0",
    slot="Loss",
)
multiclass_nms = layer(
    "multiclass_nms",
    "bboxes>BBoxes scores>Scores score_threshold nms_top_k keep_top_k nms_threshold=0.3 normalized=True "
    "nms_eta=1.0 background_label=0 name=None",
)


def yolo_box(
    x: Tensor,
    img_size: Tensor,
    anchors: Sequence[int],
    class_num: int,
    conf_thresh: float,
    downsample_ratio: int,
    clip_bbox: bool = True,
    name: Optional[str] = None,
    scale_x_y: float = 1.0,
) -> Any:
    attrs = {"anchors": anchors, "class_num": class_num, "conf_thresh": conf_thresh, "clip_bbox": clip_bbox}
    attrs.update(downsample_ratio=downsample_ratio, scale_x_y=scale_x_y)
    wanted = {"Boxes": None, "Scores": None}
    return tuple(op_outputs("yolo_box", {"X": x, "ImgSize": img_size}, attrs, wanted, name))


def box_coder(
    prior_box: Tensor,
    prior_box_var: Any,
    target_box: Tensor,
    code_type: str = "encode_center_size",
    box_normalized: bool = True,
    name: Optional[str] = None,
    axis: int = 0,
) -> Tensor:
    inputs = {"PriorBox": prior_box, "TargetBox": target_box}
    attrs = {"code_type": code_type, "box_normalized": box_normalized, "axis": axis}
    if is_tensor(prior_box_var):
        inputs["PriorBoxVar"] = prior_box_var
    else:
        attrs["variance"] = [float(one) for one in prior_box_var]
    return op("box_coder", inputs, attrs, name, slot="OutputBox")


def iou_similarity(x: Tensor, y: Tensor, box_normalized: bool = True, name: Optional[str] = None) -> Tensor:
    if has_operator("iou_similarity"):
        return op("iou_similarity", {"X": x, "Y": y}, {"box_normalized": box_normalized}, name)

    def area(low: Tensor, high: Tensor, at_least_zero: bool = False) -> Tensor:
        sides = high - low + (0.0 if box_normalized else 1.0)
        return layers.reduce_prod(layers.relu(sides) if at_least_zero else sides, 2)

    (x_low, x_high), (y_low, y_high) = (
        layers.split(layers.unsqueeze(one, [axis]), 2, 2) for one, axis in ((x, 1), (y, 0))
    )
    shared = area(
        layers.elementwise_max(x_low, y_low), layers.elementwise_min(x_high, y_high), at_least_zero=True
    )
    ratios = shared / (area(x_low, x_high) + area(y_low, y_high) - shared + 1e-10)
    return stopped(op("lod_reset", {"X": ratios, "Y": x}) if getattr(x, "lod_level", 0) else ratios)


def bipartite_match(
    dist_matrix: Tensor,
    match_type: Optional[str] = None,
    dist_threshold: Any = None,
    name: Optional[str] = None,
) -> Any:
    attrs = {"match_type": match_type, "dist_threshold": dist_threshold}
    wanted = {"ColToRowMatchIndices": "int32", "ColToRowMatchDist": None}
    return tuple(op_outputs("bipartite_match", {"DistMat": dist_matrix}, attrs, wanted, name))


def matrix_nms(
    bboxes: Tensor,
    scores: Tensor,
    score_threshold: float,
    post_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    use_gaussian: bool = False,
    gaussian_sigma: float = 2.0,
    background_label: int = 0,
    normalized: bool = True,
    return_index: bool = False,
    name: Optional[str] = None,
) -> Any:
    attrs = {"score_threshold": score_threshold, "post_threshold": post_threshold, "nms_top_k": nms_top_k}
    attrs.update(keep_top_k=keep_top_k, use_gaussian=use_gaussian, gaussian_sigma=gaussian_sigma)
    attrs.update(background_label=background_label, normalized=normalized)
    wanted = {"Out": None, "Index": "int32", "RoisNum": "int32"}
    kept, index, counts = op_outputs("matrix_nms", {"BBoxes": bboxes, "Scores": scores}, attrs, wanted, name)
    kept, index = by_image(kept, counts), by_image(index, counts)
    return (kept, index) if return_index else kept


def by_image(rows: Tensor, counts: Tensor) -> Tensor:
    """Today's operators give the number of rows of each image, where the old ones marked them in the rows."""
    offsets = op("cumsum", {"X": layers.pad(counts, [1, 0])})
    return stopped(op("lod_reset", {"X": rows, "Y": offsets}))


def detection_output(
    loc: Tensor,
    scores: Tensor,
    prior_box: Tensor,
    prior_box_var: Tensor,
    background_label: int = 0,
    nms_threshold: float = 0.3,
    nms_top_k: int = 400,
    keep_top_k: int = 200,
    score_threshold: float = 0.01,
    nms_eta: float = 1.0,
    return_index: bool = False,
) -> Tensor:
    """As in 1.8, `background_label` and `nms_eta` have no effect."""
    if return_index:
        refuse("detection_output(return_index=True)", "Paddle no longer has the operator multiclass_nms2")
    boxes = box_coder(prior_box, prior_box_var, loc, "decode_center_size")
    by_class = stopped(layers.transpose(layers.softmax(scores), [0, 2, 1]))
    return stopped(multiclass_nms(boxes, by_class, score_threshold, nms_top_k, keep_top_k, nms_threshold))


def sigmoid_focal_loss(
    x: Tensor, label: Tensor, fg_num: Tensor, gamma: float = 2.0, alpha: float = 0.25
) -> Tensor:
    """Label 0 is the background, -1 is ignored, and the others count the columns from 1."""
    columns = assign(np.arange(1, x.shape[1] + 1, dtype="int32")[None])
    labels = reshaped(cast(label, "int32"), [-1, 1])
    is_class, counts = stopped(cast(labels == columns, x.dtype)), stopped(cast(labels != -1, x.dtype))
    hits = is_class * layers.sigmoid(-x) ** gamma * op("logsigmoid", {"X": x}) * alpha
    misses = (1 - is_class) * counts * layers.sigmoid(x) ** gamma * op("logsigmoid", {"X": -x}) * (1 - alpha)
    return -(hits + misses) / stopped(layers.relu(cast(fg_num, x.dtype) - 1) + 1)


def retinanet_detection_output(
    bboxes: Sequence[Tensor],
    scores: Sequence[Tensor],
    anchors: Sequence[Tensor],
    im_info: Tensor,
    score_threshold: float = 0.05,
    nms_top_k: int = 1000,
    keep_top_k: int = 100,
    nms_threshold: float = 0.3,
    nms_eta: float = 1.0,
) -> Tensor:
    inputs = {"BBoxes": bboxes, "Scores": scores, "Anchors": anchors, "ImInfo": im_info}
    attrs = {"score_threshold": score_threshold, "nms_top_k": nms_top_k, "keep_top_k": keep_top_k}
    attrs.update(nms_threshold=nms_threshold, nms_eta=1.0)  # as in 1.8
    return stopped(op("retinanet_detection_output", inputs, attrs))


def box_decoder_and_assign(
    prior_box: Tensor,
    prior_box_var: Tensor,
    target_box: Tensor,
    box_score: Tensor,
    box_clip: float,
    name: Optional[str] = None,
) -> Any:
    inputs = {
        "PriorBox": prior_box,
        "PriorBoxVar": prior_box_var,
        "TargetBox": target_box,
        "BoxScore": box_score,
    }
    wanted = {"DecodeBox": None, "OutputAssignBox": None}
    return tuple(op_outputs("box_decoder_and_assign", inputs, {"box_clip": box_clip}, wanted, name))


__all__ = """
    bipartite_match box_clip box_coder box_decoder_and_assign detection_output iou_similarity matrix_nms
    multiclass_nms retinanet_detection_output sigmoid_focal_loss yolo_box yolov3_loss
""".split()
