import pytest

from tests.harness import Stack
from tests.patches.tensorflow.periods import TF_1_15, V1

test_old_values = TF_1_15.gives_old_values(V1)


@pytest.mark.stack("today-tf")
def test_a_date_gives_graph_mode_to_old_code_alone_until_it_is_reverted(stack):
    (stack.folder / "recent.py").write_text(
        "import keras, tensorflow as tf\n"
        "def view():\n"
        "    return [hasattr(tf, 'Session'), tf.__version__, keras.__version__, tf.keras.Model.__module__]\n"
    )
    (stack.folder / "recent-1.0.dist-info").mkdir()
    (stack.folder / "recent-1.0.dist-info/METADATA").write_text("Name: recent\nRequires-Python: >=3.10\n")
    script = """
        import json, sys
        import recent
        after_recent = sys.modules["tensorflow.python.eager.context"].executing_eagerly()
        import keras, tensorflow as tf

        def view():
            return [hasattr(tf, "Session"), tf.__version__, keras.__version__, tf.keras.Model.__module__]

        assert not tf.config.experimental.tensor_float_32_execution_enabled()
        one = tf.constant([1.0])
        old = view() + [tf.executing_eagerly(), hasattr(one, "__len__"), tf.Session().run(one).tolist()]
        during = recent.view()
        later_has_len = []
        for version in ("1.14", "1.15"):
            shims.as_of("tensorflow==" + version)
            later_has_len.append(hasattr(one, "__len__"))
        shims.revert("all")
        assert tf.config.experimental.tensor_float_32_execution_enabled()
        after = view() + [tf.constant([1, 2]).shape[0], hasattr(tf, "contrib"), int(tf.constant(3))]
        print(json.dumps([after_recent, old, during, later_has_len, after]))
    """
    result = stack.run(script, env={"SHIMS_AS_OF": "2018-06"})
    after_recent, old, during, later_has_len, after = result.value
    assert after_recent is True
    assert old == [True, "2.22.0", "2.22.0", "tf_keras.src.engine.training", False, False, [1.0]]
    assert during == [False, "2.22.0", "3.16.0", "keras.src.models.model"]
    assert later_has_len == [False, True]
    assert after == [*during, 2, False, 3]
    assert result.fired("tf-v1-api") and result.fired("tf-tensor-has-no-len")


@pytest.mark.stack("today-tf")
def test_graph_mode_starts_with_the_import_and_old_code_can_still_choose_eager_mode(stack):
    script = """
        import json, sys
        import tensorflow as tf
        at_import = sys.modules["tensorflow.python.eager.context"].executing_eagerly()
        tf.enable_eager_execution()
        weight = tf.contrib.eager.Variable(3.0)
        tf.train.GradientDescentOptimizer(0.25).minimize(lambda: weight**2)
        print(json.dumps([at_import, float(weight), isinstance(weight + 1, tf.Tensor)]))
    """
    assert stack.run(script, env={"SHIMS_AS_OF": "tensorflow-gpu<2"}).value == [False, 1.5, True]


@pytest.mark.stack("today-tf")
def test_graph_seeds_are_counted_as_in_the_periods_release(stack):
    script = """
        import json, tensorflow as tf
        tf.set_random_seed(1)
        x = tf.nn.dropout(tf.layers.flatten(tf.ones([2, 2, 2])), tf.constant(0.5))
        print(json.dumps(tf.Session().run(tf.nn.dropout(x, 0.5) + tf.random_uniform([2, 4])).tolist()))
    """
    old = Stack("tf112", stack.folder).run(script, shims=False).value
    assert stack.run(script, env={"SHIMS_AS_OF": "tensorflow==1.12.0"}).value == old
