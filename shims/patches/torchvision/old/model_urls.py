"""The addresses of the pretrained weights, as `model_urls` listed them."""

import copy
import sys
from typing import Any, Dict, Optional

import torch


def _at_pytorch(files: Dict[str, Optional[str]]) -> Dict[str, Optional[str]]:
    return {name: file and f"https://download.pytorch.org/models/{file}.pth" for name, file in files.items()}


alexnet = _at_pytorch({"alexnet": "alexnet-owt-4df8aa71"})
densenet = _at_pytorch(
    {
        "densenet121": "densenet121-a639ec97",
        "densenet169": "densenet169-b2777c0a",
        "densenet201": "densenet201-c1103571",
        "densenet161": "densenet161-8d451a50",
    }
)
googlenet = _at_pytorch({"googlenet": "googlenet-1378be20"})
inception = _at_pytorch({"inception_v3_google": "inception_v3_google-1a9a5a14"})
mnasnet = _at_pytorch(
    {
        "mnasnet0_5": "mnasnet0.5_top1_67.823-3ffadce67e",
        "mnasnet0_75": None,
        "mnasnet1_0": "mnasnet1.0_top1_73.512-f206786ef8",
        "mnasnet1_3": None,
    }
)
mobilenetv2 = _at_pytorch({"mobilenet_v2": "mobilenet_v2-b0353104"})
mobilenetv3 = _at_pytorch(
    {"mobilenet_v3_large": "mobilenet_v3_large-8738ca79", "mobilenet_v3_small": "mobilenet_v3_small-047dcff4"}
)
resnet = _at_pytorch(
    {
        "resnet18": "resnet18-5c106cde",
        "resnet34": "resnet34-333f7ec4",
        "resnet50": "resnet50-19c8e357",
        "resnet101": "resnet101-5d3b4d8f",
        "resnet152": "resnet152-b121ed2d",
        "resnext50_32x4d": "resnext50_32x4d-7cdf4587",
        "resnext101_32x8d": "resnext101_32x8d-8ba56ff5",
        "wide_resnet50_2": "wide_resnet50_2-95faca4d",
        "wide_resnet101_2": "wide_resnet101_2-32ee1156",
    }
)
shufflenetv2 = _at_pytorch(
    {
        "shufflenetv2_x0.5": "shufflenetv2_x0.5-f707e7126e",
        "shufflenetv2_x1.0": "shufflenetv2_x1-5666bf0f80",
        "shufflenetv2_x1.5": None,
        "shufflenetv2_x2.0": None,
    }
)
squeezenet = _at_pytorch(
    {"squeezenet1_0": "squeezenet1_0-a815701f", "squeezenet1_1": "squeezenet1_1-f364aa15"}
)
vgg = _at_pytorch(
    {
        "vgg11": "vgg11-bbd30ac9",
        "vgg13": "vgg13-c768596a",
        "vgg16": "vgg16-397923af",
        "vgg19": "vgg19-dcbb9e9d",
        "vgg11_bn": "vgg11_bn-6002323d",
        "vgg13_bn": "vgg13_bn-abd245e5",
        "vgg16_bn": "vgg16_bn-6c64b313",
        "vgg19_bn": "vgg19_bn-c79401a0",
    }
)
detection_faster_rcnn = _at_pytorch({"fasterrcnn_resnet50_fpn_coco": "fasterrcnn_resnet50_fpn_coco-258fb6c6"})
detection_mask_rcnn = _at_pytorch({"maskrcnn_resnet50_fpn_coco": "maskrcnn_resnet50_fpn_coco-bf2d0c1e"})
detection_keypoint_rcnn = _at_pytorch(
    {
        "keypointrcnn_resnet50_fpn_coco_legacy": "keypointrcnn_resnet50_fpn_coco-9f466800",
        "keypointrcnn_resnet50_fpn_coco": "keypointrcnn_resnet50_fpn_coco-fc266e95",
    }
)
detection_retinanet = _at_pytorch({"retinanet_resnet50_fpn_coco": "retinanet_resnet50_fpn_coco-eeacb38b"})
_UNEDITED = copy.deepcopy(
    {name: urls for name, urls in globals().items() if type(urls) is dict and name[0] != "_"}
)
# What `pretrained=True` stands for, and how the key of its address ends.
_KEY_ENDINGS = {"IMAGENET1K_V1": ("", "google"), "COCO_V1": ("coco",), "COCO_LEGACY": ("cocolegacy",)}


def _family(module: str) -> str:
    return module[len("torchvision.models.") :].replace(".", "_")


def table_of(module: str) -> Dict[str, Optional[str]]:
    """The program may have put another table in its place, and torchvision 0.13 and 0.14 had their own."""
    own = getattr(sys.modules.get(module), "__dict__", {})
    return own.get("model_urls", own.get("_MODEL_URLS", globals().get(_family(module), {})))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name)).lower()


def edited_address(weights: Any) -> Optional[str]:
    """The address that the program has given to this member of an enum of weights, if any."""
    module, model = type(weights).__module__, _letters(type(weights).__name__.replace("_Weights", ""))
    keys = [model + ending for ending in _KEY_ENDINGS.get(weights.name, ())]
    for key, url in table_of(module).items():
        if _letters(key) in keys and url not in (weights.url, _UNEDITED.get(_family(module), {}).get(key)):
            return url
    return None


def download(url: str, progress: bool) -> Any:
    """With None, `torch.load` keeps its own default, which runs no code of the file. `torch.hub`'s does."""
    safely = {"weights_only": None} if torch.__version__ >= "2.6" else {}
    return torch.hub.load_state_dict_from_url(url, progress=progress, **safely)
