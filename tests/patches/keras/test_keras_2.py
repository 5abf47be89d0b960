import pytest

from tests.patches.tensorflow.periods import EAGER, TF_1_12, TF_1_15, TF_2_3, TF_KERAS

# That stack's h5py is too new for its TensorFlow to load a model.
test_tensorflow_1_12 = TF_1_12.gives_old_values(TF_KERAS, but=["tensorflow_inside_a_model_that_is_saved"])
test_tensorflow_1_15 = TF_1_15.gives_old_values(TF_KERAS)
test_tensorflow_2_3 = TF_2_3.gives_old_values(TF_KERAS)
test_eager_code = TF_2_3.gives_old_values(EAGER)


@pytest.mark.stack("today-tf")
def test_the_last_keras_2_honours_lr_and_runs_saved_code_only_if_it_is_trusted(stack):
    script = """
        import json, os, shutil
        import tensorflow as tf

        optimizer, weight = tf.keras.optimizers.SGD(lr=0.5, decay=1.0), tf.Variable(0.0)
        for _ in range(2):
            optimizer.apply_gradients([(tf.constant(1.0), weight)])

        tf.keras.Sequential([tf.keras.layers.Lambda(lambda x: 2 * x, input_shape=(1,))]).save("own.h5")
        os.mkdir("trusted")
        loaded = []
        for path in ("own.h5", shutil.copy("own.h5", "trusted"), shutil.copy("own.h5", "strange.h5")):
            try:
                loaded.append(float(tf.keras.models.load_model(path)(tf.ones([1, 1]))[0, 0]))
            except ValueError as error:
                loaded.append(str(error))
        print(json.dumps([type(optimizer).__module__, float(weight), loaded]))
    """
    result = stack.run(script, env={"SHIMS_AS_OF": "2023-12", "SHIMS_TRUST": str(stack.folder / "trusted")})
    module, weight, (own, trusted, strange) = result.value
    assert (module, weight) == ("tf_keras.src.optimizers.sgd", -0.75)
    assert "lr= and decay= are honoured" in result.err
    assert own == trusted == 2.0
    assert "strange.h5 holds a Lambda layer" in strange and "SHIMS_TRUST" in strange


@pytest.mark.stack("today-tf")
def test_keras_2_3_in_eager_mode_clips_by_the_global_norm(stack):
    script = """
        import json
        import keras, numpy as np

        model = keras.models.Sequential([keras.layers.Dense(1, input_dim=1, kernel_initializer="zeros")])
        model.compile(keras.optimizers.SGD(lr=0.5, clipnorm=1.0), "mse")
        model.train_on_batch(np.array([[0.75]]), np.array([[10.0]]))
        rates = [float(keras.optimizers.get(name).lr) for name in ("adadelta", "adagrad")]
        print(json.dumps([weight.item() for weight in model.get_weights()] + rates))
    """
    value = stack.run(script, env={"SHIMS_AS_OF": "tensorflow==2.1.0,keras==2.3.1"}).value
    assert value == pytest.approx([0.3, 0.4, 1.0, 0.01])


@pytest.mark.stack("today-tf")
def test_each_release_gets_its_own_masked_loss_and_lr_also_under_the_legacy_setting(stack):
    """The values are those of TensorFlow 2.10 and 2.11."""
    script = """
        import json
        import numpy as np
        import tensorflow as tf

        def measure():
            model = tf.keras.Sequential([tf.keras.layers.Masking(input_shape=(2, 1))])
            model.compile("sgd", "mse")
            x = np.array([[[2.0], [0.0]]], "float32")
            return [model.test_on_batch(x, 0 * x), float(tf.keras.optimizers.SGD(lr=0.5).learning_rate)]

        earlier = measure()
        shims.as_of("tensorflow==2.11")
        print(json.dumps(earlier + measure()))
    """
    result = stack.run(script, env={"SHIMS_AS_OF": "tensorflow==2.10", "TF_USE_LEGACY_KERAS": "1"})
    assert result.value == pytest.approx([2.0, 0.5, 4.0, 0.01])


@pytest.mark.stack("today-tf")
def test_adagrad_by_name_starts_from_zero_until_tensorflow_2_2(stack):
    """The value is that of TensorFlow 2.2. The probes have that of 2.3."""
    script = """
        import tensorflow as tf
        print(tf.keras.optimizers.get("adagrad").get_config()["initial_accumulator_value"])
    """
    assert stack.run(script, env={"SHIMS_AS_OF": "tensorflow==2.2"}).value == 0.0


@pytest.mark.stack("tf23")
def test_a_keras_that_cannot_be_patched_names_what_is_not_undone(stack):
    script = """
        import tensorflow as tf
        model = tf.keras.Sequential([tf.keras.layers.Dense(1, kernel_initializer="ones")])
        print(float(model(tf.ones([1, 2]))))
    """
    result = stack.run(script, env={"SHIMS_AS_OF": "tensorflow==2.1"})
    assert result.value == 2.0
    assert "keras-standalone-optimizers" in result.err and "keras-masked-loss" not in result.err
