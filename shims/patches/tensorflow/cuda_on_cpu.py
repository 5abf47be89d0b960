"""Graphs that name a GPU, on a machine that has none."""

import copy
from typing import Any

import shims
from shims.tables import Edits


@shims.patch(
    "tf-cuda-on-cpu",
    framework="tensorflow",
    versions=">=1.12",
    kind="opt-in",
    symptoms=["Cannot assign a device for operation ... GPU"],
    cause='The graph is pinned to a GPU by `tf.device("/gpu:0")` or by an imported graph, and this machine has none.',
    change="Sessions place such operations on the CPU, and say so once. On a machine with a GPU nothing changes.",
    limits="Code that asks whether there is a GPU is told the truth. An operation with no CPU kernel, such as "
    "`CuDNNLSTM`, still fails, and so may convolutions with channels first.",
    before="InvalidArgumentError: Cannot assign a device for operation MatMul: ... assigned to /device:GPU:0",
    after="shims: there is no GPU, so operations that ask for one run on the CPU [tf-cuda-on-cpu]",
    reference="`allow_soft_placement` in `tensorflow/core/protobuf/config.proto`",
)
def cuda_on_cpu(tensorflow: Any, edits: Edits) -> None:
    """Operations that are pinned to a GPU run on the CPU."""
    edits.on_import("tensorflow.python.client.session", _place_softly)


def _place_softly(module: Any, edits: Edits) -> None:
    def construct(
        original: Any, session: Any, target: Any = "", graph: Any = None, config: Any = None
    ) -> None:
        if target or (config is not None and config.allow_soft_placement) or _has_gpu(config):
            return original(session, target, graph, config)
        config = copy.deepcopy(config) or module.config_pb2.ConfigProto()
        config.allow_soft_placement = True
        original(session, target, graph, config)
        session._shims_checked_version = -1

    def extend_graph(original: Any, session: Any, *args: Any, **kwargs: Any) -> Any:
        if getattr(session, "_shims_checked_version", session.graph.version) != session.graph.version:
            session._shims_checked_version = session.graph.version
            if any("GPU" in operation.device.upper() for operation in session.graph.get_operations()):
                del session._shims_checked_version
                edits.tell("there is no GPU, so operations that ask for one run on the CPU")
        return original(session, *args, **kwargs)

    edits.wrap(module.BaseSession, "__init__", construct)
    edits.wrap(module.BaseSession, "_extend_graph", extend_graph)


def _has_gpu(config: Any) -> bool:
    """Asked under the session's own settings, since the first question fixes how GPU memory is taken."""
    from tensorflow.python.client.device_lib import list_local_devices

    return any(device.device_type == "GPU" for device in list_local_devices(*([config] if config else [])))
