"""The proposals of two-stage detectors, their targets, and pooling over them."""

import math
from typing import Any, Optional, Sequence, Tuple

from paddle.base.layer_helper import LayerHelper

from .. import layers
from .._operators import Slots, Tensor, append, layer, op, op_outputs, refuse, reshaped, stopped
from ..initializer import Normal
from ._convolutions import _each
from ._weighted import biased

roi_pool = layer(
    "roi_pool", "input>X rois>ROIs pooled_height=1 pooled_width=1 spatial_scale=1.0 rois_lod=None"
)
roi_align = layer(
    "roi_align",
    "input>X rois>ROIs pooled_height=1 pooled_width=1 spatial_scale=1.0 sampling_ratio=-1 name=None rois_lod=None",
)
psroi_pool = layer(
    "psroi_pool", "input>X rois>ROIs output_channels spatial_scale pooled_height pooled_width name=None"
)


def generate_proposals(
    scores: Tensor,
    bbox_deltas: Tensor,
    im_info: Tensor,
    anchors: Tensor,
    variances: Tensor,
    pre_nms_top_n: int = 6000,
    post_nms_top_n: int = 1000,
    nms_thresh: float = 0.5,
    min_size: float = 0.1,
    eta: float = 1.0,
    name: Optional[str] = None,
    return_rois_num: bool = False,
) -> Tuple[Tensor, ...]:
    if return_rois_num:
        refuse("generate_proposals(return_rois_num=True)", "the operator now counts them in another way")
    inputs = {"Scores": scores, "BboxDeltas": bbox_deltas, "ImInfo": im_info, "Anchors": anchors}
    attrs = {"pre_nms_topN": pre_nms_top_n, "post_nms_topN": post_nms_top_n, "nms_thresh": nms_thresh}
    attrs.update(min_size=float(min_size), eta=float(eta))
    wanted = {"RpnRois": None, "RpnRoiProbs": None}
    results = op_outputs("generate_proposals", {**inputs, "Variances": variances}, attrs, wanted, name)
    return tuple(map(stopped, results))


def distribute_fpn_proposals(
    fpn_rois: Tensor,
    min_level: int,
    max_level: int,
    refer_level: int,
    refer_scale: int,
    name: Optional[str] = None,
) -> Any:
    new = LayerHelper("distribute_fpn_proposals", name=name).create_variable_for_type_inference
    levels, order = [new(fpn_rois.dtype) for _ in range(min_level, max_level + 1)], new("int32")
    attrs = {
        "min_level": min_level,
        "max_level": max_level,
        "refer_level": refer_level,
        "refer_scale": refer_scale,
    }
    append(
        "distribute_fpn_proposals",
        {"FpnRois": fpn_rois},
        {"MultiFpnRois": levels, "RestoreIndex": order},
        attrs,
    )
    return levels, order


def collect_fpn_proposals(
    multi_rois: Sequence[Tensor],
    multi_scores: Sequence[Tensor],
    min_level: int,
    max_level: int,
    post_nms_top_n: int,
    name: Optional[str] = None,
) -> Tensor:
    count = max_level - min_level + 1
    inputs = {"MultiLevelRois": multi_rois[:count], "MultiLevelScores": multi_scores[:count]}
    return stopped(
        op("collect_fpn_proposals", inputs, {"post_nms_topN": post_nms_top_n}, name, slot="FpnRois")
    )


def _anchor_targets(
    kind: str, inputs: Slots, attrs: Slots, boxes: Tensor, logits: Tensor, classes: int, **more: str
) -> Tuple[Tensor, ...]:
    wanted = {"ScoreIndex": "int32", "LocationIndex": "int32", "TargetLabel": "int32"}
    results = op_outputs(
        kind, inputs, attrs, {**wanted, "TargetBBox": None, "BBoxInsideWeight": None, **more}
    )
    scored, placed, *targets = map(stopped, results)
    return (
        layers.gather(reshaped(logits, [-1, classes]), scored),
        layers.gather(reshaped(boxes, [-1, 4]), placed),
        *targets,
    )


def rpn_target_assign(
    bbox_pred: Tensor,
    cls_logits: Tensor,
    anchor_box: Tensor,
    anchor_var: Tensor,
    gt_boxes: Tensor,
    is_crowd: Tensor,
    im_info: Tensor,
    rpn_batch_size_per_im: int = 256,
    rpn_straddle_thresh: float = 0.0,
    rpn_fg_fraction: float = 0.5,
    rpn_positive_overlap: float = 0.7,
    rpn_negative_overlap: float = 0.3,
    use_random: bool = True,
) -> Tuple[Tensor, ...]:
    attrs = {key: value for key, value in locals().items() if key.startswith(("rpn_", "use_"))}
    inputs = {"Anchor": anchor_box, "GtBoxes": gt_boxes, "IsCrowd": is_crowd, "ImInfo": im_info}
    return _anchor_targets("rpn_target_assign", inputs, attrs, bbox_pred, cls_logits, 1)


def retinanet_target_assign(
    bbox_pred: Tensor,
    cls_logits: Tensor,
    anchor_box: Tensor,
    anchor_var: Tensor,
    gt_boxes: Tensor,
    gt_labels: Tensor,
    is_crowd: Tensor,
    im_info: Tensor,
    num_classes: int = 1,
    positive_overlap: float = 0.5,
    negative_overlap: float = 0.4,
) -> Tuple[Tensor, ...]:
    inputs = {
        "Anchor": anchor_box,
        "GtBoxes": gt_boxes,
        "GtLabels": gt_labels,
        "IsCrowd": is_crowd,
        "ImInfo": im_info,
    }
    attrs = {"positive_overlap": positive_overlap, "negative_overlap": negative_overlap}
    return _anchor_targets(
        "retinanet_target_assign", inputs, attrs, bbox_pred, cls_logits, num_classes, ForegroundNumber="int32"
    )


def generate_proposal_labels(
    rpn_rois: Tensor,
    gt_classes: Tensor,
    is_crowd: Tensor,
    gt_boxes: Tensor,
    im_info: Tensor,
    batch_size_per_im: int = 256,
    fg_fraction: float = 0.25,
    fg_thresh: float = 0.25,
    bg_thresh_hi: float = 0.5,
    bg_thresh_lo: float = 0.0,
    bbox_reg_weights: Sequence[float] = (0.1, 0.1, 0.2, 0.2),
    class_nums: Optional[int] = None,
    use_random: bool = True,
    is_cls_agnostic: bool = False,
    is_cascade_rcnn: bool = False,
) -> Tuple[Tensor, ...]:
    attrs = dict(locals(), bbox_reg_weights=[float(one) for one in bbox_reg_weights])
    slots = {"RpnRois": "rpn_rois", "GtClasses": "gt_classes", "IsCrowd": "is_crowd", "GtBoxes": "gt_boxes"}
    inputs = {slot: attrs.pop(key) for slot, key in {**slots, "ImInfo": "im_info"}.items()}
    wanted = dict.fromkeys(("Rois", "LabelsInt32", "BboxTargets", "BboxInsideWeights", "BboxOutsideWeights"))
    results = op_outputs("generate_proposal_labels", inputs, attrs, {**wanted, "LabelsInt32": "int32"})
    return tuple(map(stopped, results))


def deformable_conv(
    input: Tensor,
    offset: Tensor,
    mask: Tensor,
    num_filters: int,
    filter_size: Any,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: Optional[int] = None,
    deformable_groups: Optional[int] = None,
    im2col_step: Optional[int] = None,
    param_attr: Any = None,
    bias_attr: Any = None,
    modulated: bool = True,
    name: Optional[str] = None,
) -> Tensor:
    helper, size, channels = LayerHelper("deformable_conv", name=name), _each(filter_size, 2), input.shape[1]
    start = Normal(0.0, math.sqrt(2 / (math.prod(size) * channels)))
    shape = [num_filters, channels // (groups or 1), *size]
    weight = helper.create_parameter(param_attr, shape, input.dtype, default_initializer=start)
    inputs = {"Input": input, "Filter": weight, "Offset": offset, "Mask": mask if modulated else None}
    attrs: Slots = {
        "strides": _each(stride, 2),
        "paddings": _each(padding, 2),
        "dilations": _each(dilation, 2),
    }
    attrs.update(groups=groups, deformable_groups=deformable_groups, im2col_step=im2col_step)
    result = op(
        "deformable_conv" if modulated else "deformable_conv_v1", inputs, attrs, helper.name, slot="Output"
    )
    return biased(helper, result, bias_attr, [num_filters], 1)
