"""Compares probes with old releases of TensorFlow. Its import is slow, so a period gets one process per side."""

import functools
import json
import tempfile
from pathlib import Path

import pytest

from tests.harness import Stack
from tests.harness.probes import RUNNER, probe_names, same
from tools import stacks

TENSORFLOW = Path(__file__).parent
KERAS = TENSORFLOW.with_name("keras")
V1, CONTRIB, CONTRIB_LAYERS = (
    TENSORFLOW / f"{name}_probes.py" for name in ("v1", "contrib", "contrib_layer")
)
STANDALONE, TF_KERAS, EAGER = (KERAS / f"{name}_probes.py" for name in ("standalone", "tf_keras", "eager"))
TRAINING = KERAS / "standalone_training_probes.py"
KERAS_2_2 = KERAS / "keras_2_2_probes.py"
SEQ2SEQ, ESTIMATOR = TENSORFLOW / "seq2seq_probes.py", TENSORFLOW / "estimator_probes.py"
_ALL = (V1, CONTRIB, CONTRIB_LAYERS, SEQ2SEQ, ESTIMATOR, STANDALONE, TRAINING, KERAS_2_2, TF_KERAS, EAGER)
TOLERANCE = 2e-4

RUN_FILES = """
    import json, os, sys
    sys.modules.update(dict.fromkeys(json.loads(sys.argv[2])))  # as if they were not installed
    import run_probes
    home = os.getcwd()
    for index, (path, names) in enumerate(json.loads(sys.argv[1])):
        run_probes.main(path, "%s/%d.json" % (home, index), *names)
"""


@functools.cache
def _outcomes(files, stack, as_of="", install=(), without=()):
    paths = [RUNNER.parent, TENSORFLOW, KERAS]
    with tempfile.TemporaryDirectory() as folder:
        runner = Stack(stack, folder)
        paths += [stacks.packages(stack, install)] if install else []
        work = json.dumps([[str(path), probe_names(path)] for path in files])
        env = {"SHIMS_AS_OF": as_of} if as_of else {}
        runner.run(
            RUN_FILES, work, json.dumps(without), shims=bool(as_of), env=env, paths=paths, timeout=1800
        ).ok()
        return {
            path: json.loads(Path(folder, f"{index}.json").read_text()) for index, path in enumerate(files)
        }


class Period:
    def __init__(self, then, as_of, *files, install=(), without=()):
        self.then, self.as_of, self.files, self.install, self.without = then, as_of, files, install, without

    def gives_old_values(self, path, but=()):
        """A test per probe: today it fails or differs, and with shims it returns what it did then."""

        @pytest.mark.parametrize("probe", [name for name in probe_names(path) if name not in but])
        def test(probe):
            old = _outcomes(self.files, self.then, install=self.install)[path][probe]
            assert old.get("value") is not None, old["error"]
            stock = _outcomes(_ALL, "today-tf")[path][probe]
            assert "error" in stock or not same(stock["value"], old["value"]), "it needs no patch"
            patched = _outcomes(self.files, "today-tf", self.as_of, without=self.without)[path][probe]
            assert "error" not in patched, patched["error"]
            assert same(patched["value"], old["value"], TOLERANCE), (
                f"with shims: {patched}\non {self.then}: {old}"
            )

        return test


TF_1_12 = Period("tf112", "tensorflow==1.12.0", TF_KERAS)
TF_1_15 = Period(
    "tf115",
    "tensorflow==1.15.5,keras==2.2.4",
    *(V1, CONTRIB, CONTRIB_LAYERS, SEQ2SEQ, ESTIMATOR, STANDALONE, TRAINING, KERAS_2_2, TF_KERAS),
    without=("tf_slim",),
)
# This one has tf-slim.
KERAS_2_3 = Period(
    "tf115",
    "tensorflow==1.15.5,keras==2.3.1",
    STANDALONE,
    TRAINING,
    CONTRIB_LAYERS,
    install=("keras==2.3.1",),
)
TF_2_3 = Period("tf23", "tensorflow==2.3.4", EAGER, TF_KERAS)
