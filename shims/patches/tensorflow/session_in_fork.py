"""A forked worker inherits its parent's sessions, but not their threads."""

import os
from typing import Any

import shims
from shims.tables import Edits


@shims.patch(
    "tf-session-in-fork",
    framework="tensorflow",
    versions=">=1.0",
    cause="When a forked worker collects a session that it inherited, TensorFlow waits for threads that exist only "
    "in the parent. `fit_generator(use_multiprocessing=True)` then hangs now and again.",
    change="Only the process that made a session frees it.",
    before="The worker hangs in Session.__del__, and training waits for its batch.",
    after="The worker goes on.",
    reference="`BaseSession.__del__` in `tensorflow/python/client/session.py`",
)
def session_in_fork(tensorflow: Any, edits: Edits) -> None:
    """A forked worker does not hang on a session that it inherited."""

    def construct(original: Any, session: Any, *args: Any, **kwargs: Any) -> None:
        session._shims_made_by = os.getpid()
        original(session, *args, **kwargs)

    def free(original: Any, session: Any, getpid: Any = os.getpid) -> None:  # `os` may be gone at exit
        if getattr(session, "_shims_made_by", getpid()) == getpid():
            original(session)
        else:
            edits.fired("left an inherited session to its parent")

    def wrap(module: Any, edits: Edits) -> None:
        edits.wrap(module.BaseSession, "__init__", construct)
        edits.wrap(module.BaseSession, "__del__", free)

    edits.on_import("tensorflow.python.client.session", wrap)
