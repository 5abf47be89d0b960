import pytest

from tests.patches.tensorflow.periods import CONTRIB, CONTRIB_LAYERS, ESTIMATOR, KERAS_2_3, SEQ2SEQ, TF_1_15

test_old_values = TF_1_15.gives_old_values(CONTRIB)
test_seq2seq = TF_1_15.gives_old_values(SEQ2SEQ)
test_estimator = TF_1_15.gives_old_values(ESTIMATOR)
test_layers_without_tf_slim = TF_1_15.gives_old_values(CONTRIB_LAYERS)
test_layers_from_tf_slim = KERAS_2_3.gives_old_values(CONTRIB_LAYERS)


@pytest.mark.stack("today-tf")
def test_what_is_missing_says_what_to_install_or_that_it_is_gone(stack):
    script = """
        import json, os, sys
        sys.modules.update(tf_slim=None, tf_keras=None)
        import tensorflow as tf
        from tensorflow.contrib import slim, tpu
        from tensorflow.contrib.cudnn_rnn import CudnnLSTM

        def error_of(code):
            try:
                exec(code)
            except Exception as error:
                return "%s: %s" % (type(error).__name__, error)

        try:
            from tensorflow.contrib.memory_stats import peak_bytes
        except ImportError:
            peak_bytes = None
        def split(texts):
            return map(str.split, texts)

        processor = tf.contrib.learn.preprocessing.VocabularyProcessor
        os.mkdir("trusted")
        for path in ("strange", "trusted/own"):
            processor(2, tokenizer_fn=split).fit(["a b"]).save(path)
        codes = {
            "strange": "processor.restore('strange')",
            "trusted": "assert next(processor.restore('trusted/own').transform(['b'])).tolist() == [2, 0]",
            "slim": "slim.learning.create_train_op(0, 0)",
            "renorm": "slim.batch_norm(tf.ones([2, 2]), renorm=True)",
            "layers": "tf.layers.dense(tf.ones([1, 1]), 1)",
            "keras": "from keras.layers import Dense",
            "tpu": "tpu.TPUEstimator()",
            "cudnn": "CudnnLSTM(1, 1)",
            "estimator": "tf.estimator.BoostedTreesClassifier([], 1)",
            "session": "tf.Session().run(slim.flatten(tf.ones([1, 1, 1])))",
        }
        print(json.dumps([peak_bytes, {name: error_of(code) for name, code in codes.items()}]))
    """
    env = {"SHIMS_AS_OF": "tensorflow==1.15", "SHIMS_TRUST": str(stack.folder / "trusted")}
    fallback, errors = stack.run(script, env=env).value
    assert errors["trusted"] is None and "names __main__.split, which could run code" in errors["strange"]
    assert fallback is None and errors["session"] is None
    for name in ("slim", "renorm"):
        assert "ml-shims[tf1]" in errors[name] and "pip install tf-slim" in errors[name]
    for name in ("layers", "keras"):
        assert 'pip install "tf-keras==2.22.*"' in errors[name]
    assert errors["tpu"].startswith("UnsupportedError") and "use_tpu=False" in errors["tpu"]
    for name in ("cudnn", "estimator"):
        assert errors[name].startswith("UnsupportedError: shims cannot restore")
