"""Calls of torchvision 0.8 that fail today, and need no period."""

import importlib
import os
import shutil
from unittest import mock

import numpy as np
import torch
from PIL import Image
from torchvision import datasets, models, ops, transforms, utils
from torchvision.transforms import functional


def _image():
    return Image.fromarray(np.random.RandomState(0).randint(0, 256, (6, 8), dtype=np.uint8))


def _tensor():
    return torch.tensor(np.random.RandomState(0).rand(3, 8, 8), dtype=torch.float32)


def scale():
    square = transforms.RandomSizedCrop(2)(_image()).size
    return np.array(transforms.Scale(3)(_image())), np.array(functional.scale(_image(), 3)), square


def functional_tensor():
    from torchvision.transforms import functional_tensor as old

    return old.rgb_to_grayscale(_tensor()), old.resize(_tensor(), [2, 2]), old._get_image_size(_tensor())


def functional_pil():
    from torchvision.transforms.functional_pil import _get_image_size, hflip

    return np.array(hflip(_image())), list(_get_image_size(_image()))


def resample_and_fillcolor():
    turned = functional.rotate(_image(), 30, resample=Image.BILINEAR)
    moved = functional.affine(_image(), 0, (2, 0), 1.0, 0, resample=0, fillcolor=7)
    fixed = transforms.RandomAffine((20, 20), resample=Image.BILINEAR, fillcolor=9)
    rotation = transforms.RandomRotation((10, 10), resample=False)
    images = turned, moved, fixed(_image()), rotation(_image())
    return [np.array(image) for image in images], fixed.fillcolor


def resample_attribute():
    return transforms.RandomAffine(20, resample=Image.BILINEAR).resample


def grid_range():
    utils.save_image(_tensor(), "grid.png", normalize=True, range=(0, 2))
    return utils.make_grid(_tensor(), normalize=True, range=(0, 2)), np.array(Image.open("grid.png"))


def model_urls():
    names = "alexnet densenet googlenet inception mobilenet resnet shufflenetv2 squeezenet vgg video.resnet"
    names += " detection.faster_rcnn detection.mask_rcnn detection.keypoint_rcnn detection.retinanet"
    modules = [importlib.import_module("torchvision.models." + name) for name in names.split()]
    return [module.model_urls for module in modules], models.mnasnet._MODEL_URLS


def models_utils():
    from torchvision.models.utils import load_state_dict_from_url

    return load_state_dict_from_url is torch.hub.load_state_dict_from_url


def private_builder_with_cached_weights():
    resnet, layers = models.resnet, [1, 1, 1, 1]
    saved = resnet._resnet("resnet18", resnet.BasicBlock, layers, False, False, num_classes=2)
    torch.nn.init.constant_(saved.fc.bias, 0.25)
    os.makedirs("home/hub/checkpoints")
    torch.save(saved.state_dict(), "home/hub/checkpoints/" + os.path.basename(resnet.model_urls["resnet18"]))
    offline = mock.patch("torch.hub.download_url_to_file", side_effect=OSError("not in the cache"))
    with mock.patch.dict(os.environ, TORCH_HOME="home"), offline:
        return resnet._resnet("resnet18", resnet.BasicBlock, layers, True, False, num_classes=2).fc.bias


def mobilenet_blocks():
    from torchvision.models.mobilenet import ConvBNReLU, _make_divisible

    block = ConvBNReLU(3, 4, stride=2)
    return list(block.state_dict()), block(_tensor()[None]).shape, repr(block[2]), _make_divisible(30, 8)


def detection_helpers():
    loss = models.detection._utils.smooth_l1_loss(_tensor(), _tensor() ** 2, size_average=False)
    return loss, ops._new_empty_tensor(torch.ones(0, 2), [0, 5]).shape


def archive_checks():
    checks = [getattr(datasets.utils, "_is_" + kind) for kind in "tar targz tarxz tgz gzip zip".split()]
    return [[check(name) for check in checks] for name in ("a.tar.gz", "a.gz", "a.zip", "a.tar")]


def grid_options_by_position():
    utils.save_image([_tensor()] * 3, "rows.png", 2, 1, False, None, False, 1)
    return np.array(Image.open("rows.png"))


def empty_tensor_module():
    from torchvision.ops.new_empty_tensor import _new_empty_tensor

    return _new_empty_tensor(torch.ones(0, 2), [0, 3]).shape


class _Response(list):
    cookies, text = {"other": "a", "download_warning_1": "b"}, "fine"

    def iter_content(self, chunk_size):
        return iter(self)


def download_helpers():
    response = _Response([b"ab", b"", b"c"])
    datasets.utils._save_response_content(response, "saved")
    datasets.utils.gen_bar_updater()(1, 2, 10)
    return os.path.getsize("saved"), datasets.utils._get_confirm_token(response)


def quota_check():
    return datasets.utils._quota_exceeded(_Response())


def classes_of_a_folder():
    for name in "ba":
        os.makedirs("classes/" + name)
    return datasets.DatasetFolder._find_classes(None, "classes")


def vgg_initialization():
    layers = torch.nn.Sequential(torch.nn.Conv2d(1, 2, 2), torch.nn.BatchNorm2d(2), torch.nn.Linear(2, 2))
    torch.manual_seed(0)
    models.VGG._initialize_weights(layers)
    return list(layers.parameters())


def imagenet_without_a_download():
    os.makedirs("imagenet/val/n01")
    _image().save("imagenet/val/n01/a.png")
    torch.save(({"n01": ("tench",)}, ["n01"]), "imagenet/meta.bin")
    try:
        datasets.ImageNet("imagenet", "val", download=True)
    except RuntimeError:
        found = datasets.ImageNet("imagenet", "val", download=False)
        return found.classes, found.samples


def edited_address_of_pretrained_weights():
    saved = models.squeezenet1_1()
    torch.nn.init.constant_(saved.classifier[1].bias, 0.25)
    torch.save(saved.state_dict(), "mine.pth")
    mine = {"squeezenet1_1": "file://" + os.path.abspath("mine.pth")}
    os.makedirs("edited/hub/checkpoints")
    shutil.copy("mine.pth", "edited/hub/checkpoints")
    offline = mock.patch("torch.hub.download_url_to_file", side_effect=OSError("not in the cache"))
    with mock.patch.dict(os.environ, TORCH_HOME="edited"), mock.patch.dict(
        models.squeezenet.model_urls, mine
    ), offline:
        return models.squeezenet1_1(pretrained=True).classifier[1].bias[:2]
