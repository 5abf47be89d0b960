"""Removed names of `torchvision.models` and `torchvision.ops`."""

from typing import Any

from shims.tables import DECLINED, Argument, Call, Edits, Module, Name, Retry, table

_MODELS = "torchvision.models"
_WITH_URLS = """alexnet densenet googlenet inception mobilenetv2 mobilenetv3 resnet shufflenetv2 squeezenet vgg
detection.faster_rcnn detection.mask_rcnn detection.keypoint_rcnn detection.retinanet""".split()
_LOAD = "torch.hub:load_state_dict_from_url"
_BACKBONE = f"{_MODELS}.detection.backbone_utils:resnet_fpn_backbone"


def _by_architecture(call: Call, *args: Any, **kwargs: Any) -> Any:
    # Of today's, only _vgg starts with a text: one letter, before a bool.
    if not ("arch" in kwargs or (len(args) > 1 and isinstance(args[0], str) and len(args[0]) > 1)):
        return DECLINED
    from shims.patches.torchvision.old import models

    call.fired(f"{call.name}(arch, ..., pretrained, progress)")
    return models.build(call, *args, **kwargs)


def _follow_edited_addresses(torchvision: Any, edits: Edits) -> None:
    def get_state_dict(original: Any, weights: Any, *args: Any, **kwargs: Any) -> Any:
        from shims.patches.torchvision.old import model_urls

        url = model_urls.edited_address(weights)
        if url is None:
            return original(weights, *args, **kwargs)
        edits.tell(f"{weights!r} is loaded from the address that the program put in model_urls")
        return model_urls.download(url, args[0] if args else kwargs.get("progress", True))

    if edits.release >= (0, 13):
        edits.wrap(torchvision.models._api.WeightsEnum, "get_state_dict", get_state_dict)


table(
    "torchvision-model-names",
    "torchvision",
    [
        *(
            Name(
                f"{_MODELS}.{module}:model_urls",
                f".old.model_urls:{module.replace('.', '_')}",
                removed="0.15",
            )
            for module in _WITH_URLS
        ),
        *(
            Name(f"{_MODELS}.{module}:load_state_dict_from_url", _LOAD, removed="0.13")
            for module in _WITH_URLS
        ),
        Module(f"{_MODELS}.utils", "torchvision._internally_replaced_utils", removed="0.11"),
        Module(f"{_MODELS}.segmentation.segmentation", f"{_MODELS}.segmentation", removed="0.14"),
        Name(f"{_MODELS}.mobilenet:model_urls", ".old.model_urls:mobilenetv2", removed="0.9"),
        Name(f"{_MODELS}.mobilenet:load_state_dict_from_url", _LOAD, removed="0.9"),
        Name(
            f"{_MODELS}.mobilenet:InvertedResidual", f"{_MODELS}.mobilenetv2:InvertedResidual", removed="0.9"
        ),
        Name(f"{_MODELS}.mobilenet:_make_divisible", f"{_MODELS}.mobilenetv2:_make_divisible", removed="0.9"),
        Name(f"{_MODELS}.mobilenet:ConvBNReLU", ".old.models:ConvBNReLU", removed="0.9"),
        Name(f"{_MODELS}.mobilenetv2:ConvBNReLU", ".old.models:ConvBNReLU", removed="0.14"),
        Name(f"{_MODELS}.mobilenetv2:ConvBNActivation", ".old.models:ConvBNReLU", removed="0.14"),
        Name(f"{_MODELS}.mnasnet:_MODEL_URLS", ".old.model_urls:mnasnet", removed="0.13"),
        Name(
            f"{_MODELS}.vgg:VGG._initialize_weights",
            ".old.models:initialize_vgg",
            removed="0.12",
            on_class=True,
        ),
        Name(
            f"{_MODELS}.inception:_InceptionOuputs", f"{_MODELS}.inception:_InceptionOutputs", removed="0.4"
        ),
        Name(
            f"{_MODELS}.googlenet:_GoogLeNetOuputs", f"{_MODELS}.googlenet:_GoogLeNetOutputs", removed="0.4"
        ),
        *(
            Name(f"{_MODELS}.detection.{module}:resnet_fpn_backbone", _BACKBONE, removed="0.12")
            for module in ("faster_rcnn", "mask_rcnn", "keypoint_rcnn", "retinanet")
        ),
        Name(f"{_MODELS}.detection._utils:smooth_l1_loss", ".old.models:smooth_l1_loss", removed="0.10"),
        Name("torchvision.ops:_new_empty_tensor", ".old.models:new_empty_tensor", removed="0.9"),
        Module("torchvision.ops.new_empty_tensor", "torchvision.ops", removed="0.9"),
        Name("torchvision.ops.misc:_output_size", ".old.models:output_size", removed="0.7"),
        Name("torchvision.ops.misc:Conv2d", "torch.nn:Conv2d", removed="0.12"),
        Name("torchvision.ops.misc:ConvTranspose2d", "torch.nn:ConvTranspose2d", removed="0.12"),
        Name("torchvision.ops.misc:BatchNorm2d", "torch.nn:BatchNorm2d", removed="0.12"),
        Argument(
            "torchvision.ops.misc:FrozenBatchNorm2d.__init__", "n", removed="0.12", renamed="num_features"
        ),
        *(
            Retry(f"{_MODELS}.{family}:_{family}", TypeError, "", _by_architecture, removed="0.13")
            for family in ("resnet", "vgg", "densenet", "shufflenetv2")
        ),
    ],
    function=_follow_edited_addresses,
    summary="`model_urls`, `models.utils`, `ConvBNReLU`, `_resnet(arch, ...)` and the helpers in `ops.misc`",
    symptoms=[
        "_resnet() takes 4 positional arguments but 5 were given",
        "_vgg() takes 4 positional arguments but 5 were given",
    ],
    cause="torchvision 0.13 replaced `pretrained` and the tables of addresses by enums of weights.",
    change="The tables are back, with the addresses of torchvision 0.8, so a filled cache still serves. The "
    "private builders take their old arguments. A pretrained model is loaded from the address that the "
    "program has put in its table.",
)
