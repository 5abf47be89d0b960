"""Each returns what `torch.load` made of a file. SHIMS_TRUST names the folder `trusted` and `single.pth`."""

import argparse
import collections
import copy
import fractions
import io
import os
import pathlib
import pickle
from unittest import mock

import numpy as np
import torch


class _Call:
    def __init__(self, *reduced):
        self.reduced = reduced

    def __reduce__(self):
        return self.reduced


class _SavesItself:
    def __init__(self):
        self.layer = torch.nn.Linear(1, 3)

    def __getstate__(self):
        buffer = io.BytesIO()
        torch.save(self.layer, buffer)
        return buffer.getvalue()

    def __setstate__(self, state):
        self.layer = torch.load(io.BytesIO(state))


def _saved(path, value=None, **options):
    """By default the file makes a folder when it is loaded in full."""
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    torch.save([np.float64(1), _Call(os.mkdir, ("marker",)) if value is None else value], path, **options)
    return path


def _load(*args, **kwargs):
    """A catch-all in the frame that calls `torch.load` would be a feature check."""
    return torch.load(*args, **kwargs)


def _outcome(source, *args, **kwargs):
    try:
        _load(source, *args, **kwargs)
        error = "loaded"
    except Exception as failure:
        error = f"{type(failure).__name__}: {failure}"
    if os.path.exists("marker"):
        os.rmdir("marker")
        return "ran code"
    return error


def _linked(link, target):
    os.symlink(os.path.abspath(target), link)
    return link


def trusted_folder():
    return _outcome(_saved("trusted/deep/a.pth"))


def trusted_file_as_a_path_object():
    return _outcome(pathlib.Path(_saved("single.pth")), map_location="cpu")


def trusted_legacy_format():
    return _outcome(_saved("trusted/legacy.pth", _use_new_zipfile_serialization=False), "cpu")


def trusted_open_file():
    with open(_saved("trusted/open.pth"), "rb") as file:
        return _outcome(file)


def trusted_descriptor():
    with open(os.open(_saved("trusted/descriptor.pth"), os.O_RDONLY), "rb") as file:
        return _outcome(file)


def trusted_link_into_the_folder():
    return _outcome(_linked("inward.pth", _saved("trusted/target.pth")))


def refused_file():
    return _outcome(_saved("code.pth"))


def refused_legacy_format():
    return _outcome(_saved("legacy.pth", _use_new_zipfile_serialization=False))


def refused_protocol_4():
    return _outcome(_saved("protocol4.pth", pickle_protocol=4))


def refused_folder_with_the_same_prefix():
    return _outcome(_saved("trusted-not/a.pth"))


def refused_path_that_leaves_the_folder():
    return _outcome("trusted/../" + _saved("outside.pth"))


def refused_link_out_of_the_folder():
    return _outcome(_linked("trusted/outward.pth", _saved("elsewhere.pth")))


def refused_open_link_out_of_the_folder():
    with open(_linked("trusted/opened.pth", _saved("elsewhere.pth")), "rb") as file:
        return _outcome(file)


def refused_open_file_whose_name_was_reused():
    with open(_linked("reused.pth", _saved("elsewhere.pth")), "rb") as file:
        os.remove("reused.pth")
        _linked("reused.pth", _saved("trusted/target.pth"))
        return _outcome(file)


def refused_buffer_with_a_trusted_name():
    buffer = io.BytesIO(pathlib.Path(_saved("trusted/a.pth")).read_bytes())
    buffer.name = "trusted/a.pth"
    return _outcome(buffer)


def refused_inside_an_array():
    return _outcome(_saved("array.pth", np.array([_Call(os.mkdir, ("marker",))], dtype=object)))


def refused_with_weights_only_of_none():
    return _outcome(_saved("code.pth"), weights_only=None)


def refused_bare_pickle():
    pathlib.Path("bare.pkl").write_bytes(pickle.dumps(_Call(os.mkdir, ("marker",)), 2))
    return _outcome("bare.pkl")


def stock_with_weights_only():
    return _outcome(_saved("trusted/a.pth"), weights_only=True)


def stock_with_weights_only_after_plain_data():
    torch.load(_saved("plain.pth", 1))
    return _outcome("plain.pth", weights_only=True)


def stock_when_forced():
    with mock.patch.dict(os.environ, TORCH_FORCE_WEIGHTS_ONLY_LOAD="1"):
        return _outcome(_saved("trusted/a.pth"))


def weights_only_of_false():
    return _outcome(_saved("code.pth"), weights_only=False)


def plain_data_with_a_fallback():
    try:
        return torch.load(_saved("plain.pth", 1))
    except pickle.UnpicklingError:
        return "fallback"


def bytes_that_are_no_pickle():
    return [_outcome(io.BytesIO(content)) for content in (b"<!DOCTYPE html>", b"version 1\n", b"Not Found")]


def missing_file():
    return _outcome("missing.pth")


def torchscript_archive():
    torch.jit.script(torch.nn.ReLU()).save("trusted/script.pt")
    torch.jit.script(torch.nn.ReLU()).save("script.pt")
    return _outcome("script.pt"), _outcome("trusted/script.pt")


def second_checkpoint_in_one_stream():
    stream = io.BytesIO()
    for number in (1, 2):
        torch.save(np.int64(number), stream, _use_new_zipfile_serialization=False)
    stream.seek(0)
    return torch.load(stream), torch.load(stream)


def class_that_the_user_allowed():
    with torch.serialization.safe_globals([argparse.ArgumentTypeError]):
        return _outcome(_saved("allowed.pth", argparse.ArgumentTypeError))


def tensor_with_attributes():
    tensor = torch.ones(1)
    tensor.note = np.float32(2)
    return torch.load(_saved("noted.pth", tensor), mmap=True)[1].note


def steps_that_no_plain_data_needs():
    float_type = np.dtype("f8").__reduce__()
    values = {
        "call of numpy.ndarray": _Call(np.ndarray, ((1,), "O")),
        "as raw bytes": _Call(np.float64(0).__reduce__()[0], (np.dtype("O"), bytes(8))),
        "do not fill its shape": _Call(*np.zeros(1).__reduce__()[:2], (1, (2,), np.dtype("O"), False, [])),
        "the state of a deque": _Call(collections.deque, (), {"a": 1}),
        "an item of a Tensor": _Call(torch.Tensor, ([0.0],), None, None, iter([(0, 1.0)])),
        "the state of a Float64DType": _Call(
            torch._tensor._rebuild_from_type_v2, (float_type[0], torch.Tensor, float_type[1], float_type[2])
        ),
    }
    return {reason: _outcome(_saved("odd.pth", value)) for reason, value in values.items()}


def too_much_plain_data():
    small = pathlib.Path(_saved("small.pth", torch.ones(77), _use_new_zipfile_serialization=False))
    many = pickle.dumps(2**40, 2)[2:-1]
    small.write_bytes(small.read_bytes().replace(pickle.BININT1 + bytes([77]), many, 1))
    return {
        "4,398,046,511,1": _outcome(small),
        "pickle steps. That is past the limit": _outcome(_saved("odd.pth", _Call(set, (range(10**12),)))),
        "two whole numbers": _outcome(_saved("odd.pth", _Call(fractions.Fraction, ("1e999999999",)))),
    }


def weights_beyond_the_free_memory():
    weights = torch.ones(1000)
    with mock.patch("shims.support.plain_data.limits.FREE_BYTES", 0):
        saved = [fractions.Fraction(1, 3), torch.ones(10**5), [weights[:1] for _ in range(20)]]
        return _outcome(_saved("large.pth", saved))


def keywords_for_a_class():
    pathlib.Path("keywords.pkl").write_bytes(b"\x80\x02ctorch\nTensor\n)}" + pickle.NEWOBJ_EX + b".")
    return _outcome("keywords.pkl")


def object_that_saves_its_own_state():
    other = pathlib.Path(_saved("code.pth")).read_bytes()
    copied = copy.deepcopy(_SavesItself())
    try:
        copied.__setstate__(other)
    except pickle.UnpicklingError as error:
        return copied.layer.out_features, str(error)


def refused_buffer_that_this_process_saved():
    buffer = io.BytesIO()
    torch.save(_Call(os.mkdir, ("marker",)), buffer)
    buffer.seek(0)
    return _outcome(buffer)


def audit():
    import shims

    return [event["detail"] for event in shims.audit_log() if event["event"] == "fired"]
