"""Each returns what came of loading a checkpoint that is in some way not what the program expects."""

import argparse
import gzip
import os
import pathlib
import pickle
import shutil
import zipfile
from unittest import mock

import numpy as np
import torch
from torch import nn

IN_FULL = {"weights_only": False} if hasattr(torch.serialization, "safe_globals") else {}


def _attempt(action):
    try:
        return action()
    except Exception as error:
        return [type(error).__name__, str(error)]


def _from_a_gpu(name, location="cuda:0", **options):
    weight = torch.arange(4.0)
    with mock.patch("torch.serialization.location_tag", lambda storage: location):
        torch.save({"best": np.float64(2), "encoder": weight, "decoder": weight.view(2, 2)}, name, **options)
    return name


def _tied_sum(state):
    state["encoder"][0] = 10
    return state["decoder"].sum().item()


def gpu_checkpoints():
    _from_a_gpu("zip.pth"), _from_a_gpu("old.pth", "cuda:3", _use_new_zipfile_serialization=False)
    with open("old.pth", "rb") as file:
        states = [torch.load("zip.pth"), torch.load(file), torch.load("old.pth", {"cuda:1": "cuda:0"})]
    return list(map(_tied_sum, states))


def apple_checkpoint():
    return _tied_sum(torch.load(_from_a_gpu("mps.pth", "mps:0")))


def gpu_that_is_asked_for():
    name = _from_a_gpu("zip.pth")
    return [
        _attempt(lambda asked=asked: torch.load(name, asked, **IN_FULL))[0]
        for asked in ("cuda", {"cuda:0": "cuda:1"})
    ]


def gpu_with_a_fallback():
    try:
        return sorted(torch.load(_from_a_gpu("zip.pth"), **IN_FULL))
    except RuntimeError:
        return "fallback"


def damaged_files():
    torch.save({"weights": torch.ones(999)}, "zip.pth")
    torch.save({"weights": torch.ones(999)}, "old.pth", _use_new_zipfile_serialization=False)
    zipped, old = (pathlib.Path(name).read_bytes() for name in ("zip.pth", "old.pth"))
    contents = {
        "lfs": b"version https://git-lfs.github.com/spec/v1\nsize 19\n",
        "page": b"\xef\xbb\xbf\n<!DOCTYPE html><html>Quota exceeded</html>",
        "empty": b"",
        "cut_zip": zipped[:-200],
        "cut_numbers": old[:-200],
        "cut_pickle": old[:170],
        "gzip": gzip.compress(zipped),
    }
    for name, content in contents.items():
        pathlib.Path(name).write_bytes(content)
    zipfile.ZipFile("zip.pth").extractall("unpacked")
    os.rename(os.path.join("unpacked", os.listdir("unpacked")[0]), "folder")
    for kind in ("zip", "tar"):
        os.rename(shutil.make_archive("release", kind, ".", "zip.pth"), kind)
    return {
        name: _attempt(lambda name=name: torch.load(name)) for name in [*contents, "folder", "zip", "tar"]
    }


def _net(outputs=2):
    return nn.Sequential(nn.Linear(3, outputs), nn.BatchNorm1d(outputs))


def _loads(saved, model, drop=(), **options):
    """Whether the model gets the saved values."""
    for value in saved.state_dict().values():
        value.fill_(7)
    state = saved.state_dict()
    for key in [key for key in state if key.endswith(drop)]:
        del state[key]
    model.load_state_dict(state, **options)
    return [bool((value == 7).all()) for value in model.state_dict().values()]


def prefixes():
    pairs = [
        lambda: (nn.DataParallel(_net()), _net()),
        lambda: (_net(), nn.DataParallel(_net())),
        lambda: (
            nn.Sequential(nn.Linear(1, 1), nn.DataParallel(_net())),
            nn.Sequential(nn.Linear(1, 1), _net()),
        ),
        lambda: (nn.ModuleDict({"_orig_mod": nn.DataParallel(_net())}), _net()),
    ]
    return [all(_loads(*pair(), strict=strict)) for pair in pairs for strict in (True, False)]


def prefix_of_a_part():
    return _loads(nn.DataParallel(_net()), _net(), drop="0.bias", strict=False)[:2]


def prefix_that_does_not_explain():
    other = nn.Sequential(nn.Linear(3, 2), nn.ReLU(), nn.Linear(2, 2))
    return [
        _attempt(lambda: _loads(nn.DataParallel(_net()), _net(), drop="0.bias"))[0],
        any(_loads(nn.DataParallel(other), _net(), strict=False)),
        any(_loads(nn.DataParallel(_net(5)), _net(), strict=False)),
    ]


def prefix_left_on_to_skip_a_key():
    model = nn.Linear(1, 1)
    state = {"weight": torch.full((1, 1), 7.0), "module.bias": torch.full((1,), 7.0)}
    return model.load_state_dict(state, strict=False).missing_keys


def prefix_with_a_fallback():
    try:
        return _loads(nn.DataParallel(_net()), _net())
    except RuntimeError:
        return "fallback"


def size_mismatch():
    args = argparse.Namespace(epochs=3, num_classes=3)
    os.makedirs("run", exist_ok=True)
    pathlib.Path("run/config.yaml").write_text("classes: 15\n")
    torch.save({"model": nn.DataParallel(_net(15)).state_dict()}, "run/wrapped.pth")
    torch.save({"model": _net(15).state_dict()}, "run/best.pth")
    return [
        _attempt(lambda name=name: _net(args.num_classes).load_state_dict(torch.load(name)["model"]))
        for name in ("run/best.pth", "run/wrapped.pth")
    ]


class _Python2Pickler(pickle._Pickler):
    """Writes bytes as Python 2 wrote its `str`."""

    def save_bytes(self, value):
        self.write(pickle.BINSTRING + len(value).to_bytes(4, "little") + value)

    dispatch = {**pickle._Pickler.dispatch, bytes: save_bytes}


def python2_checkpoint():
    module = mock.Mock(__name__="pickle", Pickler=_Python2Pickler, dump=pickle.dump)
    looks_like_text = np.frombuffer("é".encode(), "u1")
    saved = {b"best": np.float64(0.3), b"name": "café".encode(), b"ids": looks_like_text, b"w": torch.ones(1)}
    torch.save(saved, "python2.pth", module, _use_new_zipfile_serialization=False)
    return [torch.load("python2.pth"), torch.load("python2.pth", **IN_FULL)]


def audit():
    import shims

    return sorted({event["patch"] for event in shims.audit_log() if event["event"] == "fired"})
