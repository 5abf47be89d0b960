"""Decides how a checkpoint that torch refuses is read: in full, as plain data, or not at all."""

import os
import pickle
import sys
from typing import Any, Tuple

import shims
from shims.patches.torch import gpu_checkpoints, own_saves, python2_checkpoints
from shims.patches.torch.load_calls import Load
from shims.support import trust
from shims.tables import Edits

_FORMAT_REFUSED = "Cannot use ``weights_only=True``"


@shims.patch(
    "torch-load-old-checkpoints",
    framework="torch",
    versions=">=2.6",
    kind="restore",
    symptoms=["Weights only load failed", "WeightsUnpickler error", _FORMAT_REFUSED + " with"],
    cause="Since torch 2.6, `torch.load` refuses by default all but tensors and a few containers. Most old "
    "checkpoints also hold a NumPy scalar or an `argparse.Namespace`.",
    change="A file that torch refuses is read again, allowing plain data: NumPy arrays, scalars and "
    "`RandomState`, namespaces, standard containers, paths, dates, fractions, the configs of EasyDict, yacs and "
    "Lightning, Lightning's callback keys, and torch's schedulers and optimizers. It may come from Python 2, or "
    "be in the tar format of torch 0.1. A file that asks for anything else is refused, with the name of what it "
    "asks for, unless SHIMS_TRUST covers it. The very bytes that this process saved load with objects of any "
    "class, such as a whole model.",
    limits="A call that passes `weights_only` or `pickle_module`, or runs under "
    "TORCH_FORCE_WEIGHTS_ONLY_LOAD, is left alone. No buffer in memory can be trusted. Where the program has not "
    "imported its class, a config becomes a dict with attributes, and a callback key its name. TorchScript "
    "archives need trust. So does plain data past 50,000,000 pickle steps, 1,000 levels, or 256 MB and ten times "
    "the file's size. What torch's own safe mode accepts has no such limits. A save that holds more than "
    "weights is read back once, for its digest. It still needs trust if its `__reduce__` calls a function of the "
    "program's own, or one such as `os.system`.",
    apis=["torch.load(!weights_only)"],
)
def load_old_checkpoints(torch: Any, edits: Edits) -> None:
    """`torch.load` reads the plain data in old checkpoints, and runs no code from an untrusted file."""

    def load(original: Any, *args: Any, **kwargs: Any) -> Any:
        call = Load(original, args, kwargs)
        try:
            return original(*args, **kwargs)
        except (pickle.UnpicklingError, UnicodeDecodeError, RuntimeError) as error:
            if _has_chosen(call) or (isinstance(error, RuntimeError) and _FORMAT_REFUSED not in str(error)):
                raise
            refusal = error.with_traceback(None)  # its frames hold the tensors that were read so far
        return _load_refused(edits, call, refusal)

    edits.wrap(torch, "load", load)
    edits.wrap(torch, "save", own_saves.save)


def _has_chosen(load: Load) -> bool:
    forced = os.environ.get("TORCH_FORCE_WEIGHTS_ONLY_LOAD", "").lower() in ("1", "y", "yes", "true")
    return forced or any(load.options.get(choice) is not None for choice in ("pickle_module", "weights_only"))


def _load_refused(edits: Edits, load: Load, refusal: Exception) -> Any:
    from shims.patches.torch.old import plain_pickle
    from shims.support.checkpoints import damage
    from shims.support.plain_data import NotPlainData

    if load.path and damage.torch_fault(load.path):
        raise refusal
    is_served = edits.serves(type(refusal), "2.6")
    reason = trust.why_trusted(load.source)
    if reason:
        edits.fired(f"loaded in full: {reason}")
        try:
            return load.again(weights_only=False)
        except UnicodeDecodeError as error:
            return python2_checkpoints.load_again(edits, load, error)
    if isinstance(refusal, RuntimeError) and not plain_pickle.is_tar_of_plain_files(load.path):
        raise RuntimeError(
            f"{str(refusal).split('. ')[0]}, which can run code. {trust.how_to_trust(load.source)}"
        )
    try:
        loaded, how = _load_untrusted(load, is_served)
    except NotPlainData as error:
        edits.fired(f"refused {load.name}: asks for {error}")
        kind = RuntimeError if isinstance(refusal, RuntimeError) else pickle.UnpicklingError
        raise kind(
            f"Weights only load failed: {load.name} asks for {error}. That is {error.why}. "
            f"{trust.how_to_trust(load.source)}"
        ) from None
    except Exception as error:  # for bytes that are no pickle, Python's unpickler raises nearly anything
        if gpu_checkpoints.is_missing_device(error):
            raise
        raise refusal from error
    if not is_served:
        raise refusal
    edits.fired(f"loaded {load.name} {how}")
    return loaded


def _load_untrusted(load: Load, may_be_own: bool) -> Tuple[Any, str]:
    from shims.patches.torch.old import own_pickle, plain_pickle
    from shims.support.plain_data import UnknownName

    try:
        # torch checks sparse indices, which could point outside the data, only in its own safe mode.
        with sys.modules["torch"].sparse.check_sparse_tensor_invariants():
            return load.again(
                weights_only=False, pickle_module=plain_pickle.module_for(load.size)
            ), "as plain data"
    except UnknownName:
        if not (may_be_own and own_saves.is_own(load)):
            raise
    return load.again(
        weights_only=False, pickle_module=own_pickle
    ), "with its objects: this process saved these bytes"
