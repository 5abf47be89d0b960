import html
import json
import re

import pytest

from shims.diagnosis.log_text import PIECE_BYTES
from tests.harness import Stack

LOADER = """
    import torch

    def train():
        def worker_init_fn(worker):
            pass

        data = torch.utils.data.DataLoader(
            [1], num_workers=1, worker_init_fn=worker_init_fn, multiprocessing_context="spawn"
        )
        list(data)

    if __name__ == "__main__":
        train()
"""
MANGLINGS = {
    "as printed": lambda text: text,
    "last line": lambda text: text.splitlines()[-1],
    "flattened": lambda text: " ".join(text.split()),
    "joined": lambda text: text.replace("\n", ""),
    "wrapped": lambda text: text.replace(" ", "\r\n"),
    "markdown": lambda text: re.sub(r"<\w+>|__", "", text).replace("'", "\u2019"),
    "escaped": lambda text: html.escape(text).replace("_", "\\_"),
    "json": lambda text: json.dumps({"log": "\x1b[31m" + text.replace("Error", "Error\x1b[0m")}),
    "windows": lambda text: text.replace("/", "\\").replace('File "', 'File "C:'),
    "colour": lambda text: re.sub(r"\w+", "\x1b[1;35m\\g<0>\x1b[0m", text),
    "workers": lambda text: "".join(
        f"[rank0]: {line}\n[rank1]: step 7, loss 0.5\n[rank2]: {line}\n" for line in text.splitlines()
    ),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "utf-16 appended": lambda text: b"start\n" * 999 + text.encode("utf-16"),
    "gbk": lambda text: ("开始训练模型\n" + text.replace("Attribute", "出錯Attribute")).encode("gbk"),
}


def blamed(shims, text):
    result = shims("explain", "--json", stdin=text)
    names = [match["patch"] for match in json.loads(result.out)["matches"]]
    assert result.code == (0 if names else 1), result
    return names


def errors_of(stack, imports, *statements):
    """The traceback that each statement gives without shims."""
    script = f"import json, linecache, traceback, {imports}\nreports = []\n"
    for statement in statements:
        script += f"try:\n    {statement}\nexcept Exception:\n    reports.append(traceback.format_exc())\n"
    reports = stack.run(script + "print(json.dumps(reports))", shims=False).value
    assert len(reports) == len(statements)
    return reports


@pytest.fixture(scope="module")
def loader_error(tmp_path_factory):
    stack = Stack("today-torch", tmp_path_factory.mktemp("loader"))
    return stack.run(LOADER, shims=False).failed("Can't pickle local object").err


@pytest.mark.parametrize("how", MANGLINGS)
def test_a_real_traceback_as_people_have_it(shims, loader_error, how):
    assert blamed(shims, MANGLINGS[how](loader_error)) == ["torch-worker-init-fn"]


def test_it_names_the_cause_the_patch_and_the_command(shims, loader_error):
    text = shims("explain", shims.write("train.log", loader_error)).ok().out
    assert all(
        part in text for part in ("torch-worker-init-fn", "Cause", "shims run SCRIPT", "worker_init_fn'")
    )
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.stack("tf115")
def test_a_symptom_that_spans_a_long_traceback(shims, stack):
    build = "tf.contrib.legacy_seq2seq.embedding_rnn_seq2seq(x, x, cell, 5, 5, 2)"
    script = "import tensorflow as tf\nx = [tf.zeros([1], tf.int32)]\ncell = tf.nn.rnn_cell.GRUCell(2)\n"
    script += f"for reuse in (None, True):\n    with tf.variable_scope('m', reuse=reuse):\n        {build}\n"
    error = stack.run(script, shims=False).failed("can't pickle").err
    for how in ("as printed", "flattened", "markdown", "workers", "windows"):
        assert blamed(shims, MANGLINGS[how](error)) == ["tf-cell-deepcopy"], how


@pytest.mark.stack("today-science")
def test_rows_give_their_own_symptoms(shims, stack):
    statements = {
        "numpy.float": "numpy.float",
        "numpy.float_": "numpy.float_",
        "numpy.NaN": "numpy.NaN",
        "from collections import Mapping": "collections.Mapping",
        "import imp": "imp",
        "from scipy.misc import imresize": "scipy.misc",
        "pandas.DataFrame().append({})": "DataFrame.append",
        "pandas.DataFrame().to_csv(line_terminator='')": "line_terminator",
        "import sklearn.externals.joblib": "sklearn.externals.joblib",
    }
    for report, api in zip(errors_of(stack, "numpy, pandas", *statements), statements.values()):
        (match,) = json.loads(shims("explain", "--json", stdin=report).ok().out)["matches"]
        assert re.search(rf"{api}(\.\w+|=\))?\.$", match["cause"]), match


@pytest.mark.stack("today-science")
def test_unrelated_errors_are_not_blamed_on_a_patch(shims, stack):
    reports = errors_of(
        stack,
        "collections, copy, numpy, pickle, threading",
        "numpy.floaty",
        "numpy.Float",
        "collections.mapping",
        "from collections.abc import Mappings",
        "import impl",
        "(1).value",
        "'text'.append(1)",
        "copy.deepcopy(threading.RLock())",
        "pickle.dumps((lambda: lambda: 0)())",
        "(lambda: 0)(keep_prob=1)",
    )
    typed = [
        "AttributeError: module 'jax.numpy' has no attribute 'float'",
        "AttributeError: module 'tensorflow' has no attribute 'reduce_summ'",
        "TypeError: Report.to_csv() got an unexpected keyword argument 'line_terminator'",
        "AttributeError: 'Namespace' object has no attribute 'lr'",
        "RuntimeError: CUDA out of memory",
    ]
    log = 'Using TensorFlow backend.\nFile "/site-packages/torch/x.py", line 1\nKeyError: 1\n'
    assert blamed(shims, log + "\n".join(reports + typed).replace("/lib/", "/envs/torch/lib/")) == []
    assert "No match" in shims("explain", stdin=bytes(range(256)) * 9).out
    assert shims("explain", "missing.log").failed("missing.log").code == 2


def test_markdown_drops_a_lambda_too(shims):
    assert blamed(shims, "PicklingError: Can't pickle <function  at 0x7f>") == ["torch-worker-init-fn"]


def test_a_period_patch_comes_with_its_option(shims):
    error = "AttributeError: module 'tensorflow' has no attribute 'placeholder'\x07"
    text = shims("explain", stdin=error).ok().out
    assert "shims run --as-of 2019-08" in text and "\x07" not in text


def test_an_error_on_the_edge_of_two_pieces(shims):
    start = "AttributeError: module 'numpy' has no attribute 'float"
    for cut, ending, count in ((20, "'", 1), (len(start), "y'", 0)):
        text = "x" * (PIECE_BYTES - cut - 1) + " " + start + ending
        assert len(blamed(shims, text.encode("utf-16-le")[PIECE_BYTES:])) == count


def test_a_large_log_takes_bounded_memory(shims, loader_error):
    with (shims.folder / "big.log").open("w") as log:
        for _ in range(120):
            log.write("step=12,loss=0.25,accuracy=0.875 " * 30_000)  # and never a line end
        log.write(loader_error)
    measure = (
        "import resource, subprocess, sys; subprocess.run([sys.executable, '-m', 'shims', 'explain', 'big.log']);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10)"
    )
    result = shims.stack.call("-c", measure)
    (shims.folder / "big.log").unlink()
    assert "torch-worker-init-fn" in result.out and result.value < 100


def test_one_ctrl_d_ends_a_paste(shims):
    paste = """
        import os, pty, subprocess, sys
        keyboard, terminal = pty.openpty()
        os.write(keyboard, b"AttributeError: module 'numpy' has no attribute 'float'\\n\\x04")
        subprocess.run([sys.executable, "-m", "shims", "explain"], stdin=terminal, timeout=60, check=True)
    """
    assert "numpy-names" in shims.stack.run(paste, shims=False).ok().out


def test_arguments_by_position(shims):
    error = "TypeError: DataFrame.sort_values() takes 2 positional arguments but 3 were given"
    assert (
        blamed(shims, error)
        == blamed(shims, error.replace("DataFrame.", ""))
        == ["pandas-positional-arguments"]
    )


@pytest.mark.parametrize(
    "error",
    [
        "ImportError: cannot import name 'AdamW' from 'transformers' (/a/site-packages/transformers/__init__.py)",
        "ModuleNotFoundError: No module named 'timm.models.layers.helpers'",
        "ModuleNotFoundError: No module named 'gym'",
        "AttributeError: module 'librosa' has no attribute 'output'",
        'File "/a/site-packages/pytorch_lightning/utilities/argparse.py", line 70, in insert_env_defaults\n'
        "TypeError: Trainer.__init__() got an unexpected keyword argument 'gpus'",
        'File "train.py", line 2, in <module>\n'
        "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'",
    ],
)
def test_an_error_of_a_newer_library_leads_to_install(shims, error):
    shims.write("train.py", "from transformers import TrainingArguments")
    assert (
        json.loads(shims("explain", "--json", stdin=error).ok().out)["mismatch"]["command"] == "shims install"
    )


def test_install_is_not_offered_for_what_it_keeps(shims):
    shims.write("train.py", "class Net: pass")
    shims.commit("2020-01-01")
    for error in (
        "AttributeError: module 'torch' has no attribute 'tensr'",
        'File "train.py", line 2, in <module>\n' + "AttributeError: 'Net' object has no attribute 'layer'",
    ):
        result = shims("explain", stdin=error)
        assert result.code == 1 and "shims install" not in result.out


@pytest.mark.stack("today-science")
def test_no_patch_is_named_for_what_it_does_not_cure(shims, stack):
    reports = errors_of(stack, "numpy", "numpy.arange(3)[1.0]", "numpy.uint8(-2)", "numpy.exp([[1], [1, 2]])")
    assert json.loads(shims("explain", "--json", stdin="\n".join(reports)).out)["matches"] == []


def test_an_old_h5_file_leads_to_a_period(shims):
    error = "ValueError: Unrecognized keyword arguments passed to LSTM: {'time_major': False}"
    assert blamed(shims, error) == ["keras-2"]


def test_install_is_not_offered_for_what_must_be_built_for_torch(shims):
    shims.write("train.py", "import torch_sparse")
    for result in (
        shims("explain", stdin="ModuleNotFoundError: No module named 'torch_sparse'"),
        shims("scan"),
    ):
        assert "by its own instructions" in " ".join(result.out.split()), result
        assert "shims install" not in result.out
