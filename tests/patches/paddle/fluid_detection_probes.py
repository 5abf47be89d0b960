"""The detection layers, measured as the other layers are. Those under `on_2_6` need operators that 3 lacks."""

import importlib.util
import os

import numpy as np

_spec = importlib.util.spec_from_file_location(
    "layer_probes", os.path.join(os.path.dirname(__file__), "fluid_layer_probes.py")
)
_layers = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(_layers)


def _boxes(count, scale, seed):
    random = np.random.RandomState(seed)
    low = random.uniform(0, 0.5, (count, 2))
    return (np.hstack([low, low + random.uniform(0.1, 0.5, (count, 2))]) * scale).astype("float32")


_layers._INPUTS.update(
    head=((2, 14, 4, 4), None),
    truth=(_boxes(6, 1, 0).reshape(2, 3, 4) * np.float32(0.8), None),
    kinds=(np.array([[0, 1, 1], [1, 0, 0]], "int32"), None),
    sure=(np.full((2, 3), 0.7, "float32"), None),
    sizes=(np.array([[60, 80], [50, 50]], "int32"), None),
    info=(np.array([[40, 48, 1], [32, 40, 2]], "float32"), None),
    priors=(_boxes(5, 1, 1), None),
    found=(_boxes(10, 1, 2).reshape(2, 5, 4), None),
    scores=((2, 3, 5), None),
    rois=(_boxes(5, 40, 3), [[2, 3]]),
    classes=(np.array([[1], [2], [1], [2], [2]], "int32"), [[2, 3]]),
    crowd=(np.zeros((5, 1), "int32"), [[2, 3]]),
    objects=((2, 2, 5, 6), None),
    deltas=((2, 8, 5, 6), None),
    targets=(np.array([[0], [-1], [3]], "int32"), None),
)
_layers._column = lambda rows, index: _layers.L.lod_reset(rows[:, index : index + 1], rows)
_ANCHORS = "anchor_generator(img, [16, 24], 1, stride=[8, 8])"
_FLAT = f"reshape({_ANCHORS}[0], [-1, 4])"
_PREDICTED = "reshape(deltas, [2, 60, 4]), reshape(objects, [2, 60, 1])"


def one_stage():
    return _layers._each("""
        yolov3_loss(head, _stop(truth), kinds, [10, 13, 16, 30, 33, 23], [0, 2], 2, 0.7, 8)
        yolov3_loss(head, _stop(truth), kinds, [10, 13, 16, 30], [0, 1], 2, 0.3, 8, _stop(sure), False, None, 1.2)
        !yolo_box(head, sizes, [10, 13, 16, 30], 2, 0.4, 8); !yolo_box(head, sizes, [9, 9, 5, 9], 2, 0.1, 8, False)
        !multiclass_nms(found, scores, 0.1, 4, 5); !multiclass_nms(found, scores, 2.0, 4, 5)
        !multiclass_nms(found * 40, scores, 0.0, -1, -1, 0.2, False, 0.9, -1)
        !matrix_nms(found, scores, 0.1, 0.2, 4, 5, return_index=True); !matrix_nms(found, scores, 0., 0., 4, 5, True)
        !prior_box(img, even, 2.0); !prior_box(img, even, [1, 2], [3., 4.], [2, 3], flip=True, clip=True, steps=[1, 2])
        multi_box_head([img, even, head], img, 6, 3, [[2], [2, 3], 2], 20, 90)
        multi_box_head([img], img, 6, 3, [[2]], min_sizes=[2.0], max_sizes=[[]], kernel_size=3, pad=1)
        !box_coder(priors, priors, rois); !box_coder(priors, [0.1, 0.1, 0.2, 0.2], found, "decode_center_size", False)
        !detection_output(found, transpose(scores, [0, 2, 1]), priors, priors)
        !iou_similarity(rois / 40, priors); !iou_similarity(priors * 40, priors * 30, False)
        !bipartite_match(iou_similarity(rois / 40, priors), "per_prediction", 0.1)
        sigmoid_focal_loss(x * 9, targets, size[:1]); sigmoid_focal_loss(x, targets, size[:1] * 0, 1.5, 0.4)
    """)


def regions():
    return _layers._each(f"""
        !{_ANCHORS}; !box_clip(rois, info); !generate_proposals(objects, deltas, info, *{_ANCHORS}, 30, 6, 0.6, 4.0)
        roi_align(img, _stop(rois), 2, 3, 0.125); roi_align(img, _stop(rois), 2, 2, 0.125, 2)
        roi_pool(img, _stop(rois), 2, 2, 0.125); psroi_pool(deltas, _stop(rois), 2, 0.125, 2, 2)
        !distribute_fpn_proposals(rois, 2, 3, 3, 12)
        !collect_fpn_proposals([rois, rois * 2], [_column(rois, 1), _column(rois, 2)], 2, 3, 6)
        deformable_conv(img, deltas[:, :, :4, :5], img[:, :, 1:, 1:], 3, 2, deformable_groups=1, im2col_step=1)
        deformable_conv(img, deltas[:, :, :4, :5], None, 3, 2, im2col_step=1, modulated=False)
    """)


def on_2_6():
    return _layers._each(f"""
        !density_prior_box(head, img, [2, 1], [2, 3], [1], clip=True, flatten_to_2d=True)
        rpn_target_assign({_PREDICTED}, {_FLAT}, {_FLAT}, _stop(rois), crowd, _stop(info), 16, use_random=False)
        retinanet_target_assign({_PREDICTED}, {_FLAT}, {_FLAT}, _stop(rois), classes, crowd, _stop(info))
        !generate_proposal_labels(rois + 2, classes, crowd, rois, info, 8, class_nums=3, use_random=False)
        !box_decoder_and_assign(rois, priors[0], concat([priors, priors], 1), priors[:, :2], 4.0)
        !retinanet_detection_output([found, found], [found, found], [priors * 30, priors * 40], info, keep_top_k=4)
    """)
