"""Run on an old torch, this writes what training scripts keep in checkpoints. Run today, it reads them."""

import io
import json
import os
import pickle
import shutil
import struct
import sys
import tarfile
import types

import torch
from torch.optim import lr_scheduler


def one_cycle():
    optimizer = torch.optim.SGD([torch.nn.Parameter(torch.ones(1))], lr=0.1, momentum=0.9)
    return optimizer, lr_scheduler.OneCycleLR(optimizer, 1.0, total_steps=10)


def write_tar():
    """The format of torch 0.1, in which torchvision's first weights are."""

    class Pickler(pickle.Pickler):
        def persistent_id(self, obj):
            return "2" if torch.is_tensor(obj) else None

    def dumps(*values):
        return b"".join(pickle.dumps(value, 2) for value in values)

    state = io.BytesIO()
    Pickler(state, 2).dump({"weight": torch.ones(1)})
    members = {
        "storages": dumps(1, (1, "cpu", torch.FloatStorage)) + struct.pack("<q2f", 2, 3, 4) + dumps([]),
        "tensors": dumps(1, (2, 1, torch.FloatTensor)) + struct.pack("<4q", 1, 2, 1, 0),
        "pickle": state.getvalue(),
    }
    for name, link in (("tar.pth", False), ("linked.pth", True)):
        with tarfile.open(name, "w") as archive:
            for member, content in members.items():
                info = tarfile.TarInfo(member)
                info.size = len(content)
                archive.addfile(info, io.BytesIO(content))
            if link:
                info = tarfile.TarInfo("storages")
                info.type, info.linkname = tarfile.SYMTYPE, "tar.pth"
                archive.addfile(info)


def write():
    from easydict import EasyDict
    from yacs.config import CfgNode

    # Lightning is too large to install for this, and a pickle holds no more of it than these names.
    lightning = {}
    for module, name, base in (
        ("utilities.parsing", "AttributeDict", dict),
        ("callbacks.model_checkpoint", "ModelCheckpoint", object),
    ):
        home = sys.modules["pytorch_lightning." + module] = types.ModuleType("pytorch_lightning." + module)
        sys.modules["pytorch_lightning"] = home
        lightning[name] = vars(home)[name] = type(name, (base,), {"__module__": home.__name__})
    config = CfgNode({"MODEL": {"DEPTH": 50}})
    config.freeze()
    optimizer, scheduler = one_cycle()
    optimizer.step(), scheduler.step()
    saved = {
        "easy": EasyDict(train={"lr": 0.5}),
        "yacs": config,
        "hyper_parameters": lightning["AttributeDict"](width=8),
        "callbacks": {lightning["ModelCheckpoint"]: {"best": 1}},
        "scheduler": scheduler.state_dict(),
    }
    torch.save(saved, "ordinary.pth")
    write_tar()
    scheduler.step()
    return optimizer.param_groups[0]["lr"]


def read():
    loaded = torch.load("ordinary.pth")
    values = [loaded["easy"].train.lr, loaded["yacs"].MODEL.DEPTH, loaded["hyper_parameters"].width]
    optimizer, scheduler = one_cycle()
    scheduler.load_state_dict(loaded["scheduler"])
    scheduler.step()
    from easydict import EasyDict
    from yacs.config import CfgNode

    again = torch.load("ordinary.pth")
    return {
        "values": [*values, loaded["callbacks"], torch.load("tar.pth")["weight"].tolist()],
        "lr": optimizer.param_groups[0]["lr"],
        "classes": [
            type(again["easy"].train) is EasyDict,
            type(again["yacs"]) is CfgNode,
            again["yacs"].is_frozen(),
        ],
        "link": refusal("linked.pth"),
    }


class Model(torch.nn.Linear):
    pass


def refusal(name):
    try:
        (lambda: torch.load(name))()
    except Exception as error:
        return str(error)


def own_saves():
    torch.save({"model": Model(1, 2)}, "last.tmp")
    os.replace("last.tmp", "last.pth")
    shutil.copyfile("last.pth", "best.pth")
    buffer = io.BytesIO()  # as Lightning saves
    torch.save({"model": Model(1, 3)}, buffer)
    with open("buffered.pth", "wb") as file:
        file.write(buffer.getvalue())
    with open("opened.pth", "wb") as file:
        torch.save({"model": Model(1, 4)}, file, _use_new_zipfile_serialization=False)
    sizes = [
        torch.load(name + ".pth")["model"].out_features for name in ("last", "best", "buffered", "opened")
    ]
    status = os.stat("opened.pth")
    with open("opened.pth", "r+b") as file:
        file.seek(-4, os.SEEK_END)
        file.write(b"else")
    os.utime("opened.pth", ns=(status.st_atime_ns, status.st_mtime_ns))
    return {"sizes": sizes, "changed": refusal("opened.pth")}


print(json.dumps(write() if sys.argv[1] == "write" else {**read(), **own_saves()}))
