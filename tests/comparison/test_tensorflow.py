import json

import pytest

from tests.harness import python_of

SESSION = """\
import sys
import numpy as np
import tensorflow as tf
planted = sys.argv[1] if sys.version_info > (3, 7, 99) else ""
x = tf.placeholder(tf.float32, [None, 3])
cell = tf.nn.rnn_cell.LSTMCell(2)
loss = tf.reduce_mean(tf.square(cell(x + tf.random_normal([3]), cell.zero_state(4, tf.float32))[0] - 1))
train = tf.train.GradientDescentOptimizer(0.2 if planted == "optimizer" else 0.1).minimize(loss)
with tf.Session() as session:
    session.run(tf.global_variables_initializer())
    while True:
        _, value = session.run([train, loss], {x: np.random.rand(4, 3)})
"""
KERAS = """\
import sys
import keras
import numpy as np
is_today = sys.version_info > (3, 7, 99)
model = keras.models.Sequential([keras.layers.Dense(1, input_shape=(3,))])
model.set_weights([np.linspace(-1, 1, w.size).reshape(w.shape) for w in model.get_weights()])
model.compile(keras.optimizers.SGD(lr=0.1), "mse")
x = np.linspace(0, 1, 24).reshape(8, 3)
model.fit(x, x.sum(1), batch_size=4, epochs=2, shuffle=False, verbose=0)
model.train_on_batch(x * (1.1 if is_today else 1), x.sum(1))
"""


def compare(shims, source, *arguments):
    shims.write("train.py", source)
    result = shims("compare", "--json", "--original", python_of("tf115"), "--as-of", "2019-06", *arguments)
    assert result.out, result
    report = json.loads(result.out)
    assert [run["tracing_problem"] for run in report["runs"]] == [None] * 3
    return report


@pytest.mark.stack("today-tf")
def test_sessions_start_from_the_same_seeds_and_part_at_the_optimizer(shims, stack):
    report = compare(shims, SESSION, "--steps", "3", "train.py", "optimizer")
    first, second, third = report["losses"]
    assert first["today"] == pytest.approx(first["original"], 1e-6) and second["today"] != second["original"]
    assert [report["parting"][key] for key in ("kind", "step", "at")] == ["step", 1, "train.py:12"]


@pytest.mark.stack("today-tf")
def test_keras_agrees_through_fit_and_parts_at_a_batch(shims, stack):
    report = compare(shims, KERAS, "train.py")
    assert [report["parting"][key] for key in ("kind", "step", "at")] == ["batch", 5, "train.py:10"]
    assert [each["today"] for each in report["losses"][:4]] == pytest.approx(
        [each["original"] for each in report["losses"][:4]], 1e-4
    )
