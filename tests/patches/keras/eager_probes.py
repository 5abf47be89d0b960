"""Code for TensorFlow 2.0 to 2.10, in eager mode."""

import os

import numpy as np
import tensorflow as tf
from keras_work import fresh, noise, with_fixed_weights
from tensorflow import keras


def the_mode_is_eager_and_keras_is_2():
    return [
        tf.executing_eagerly(),
        hasattr(tf, "Session"),
        hasattr(keras.backend, "set_learning_phase"),
        hasattr(keras.models.Model, "fit_generator"),
    ]


def one_optimizer_with_decay_serves_two_models():
    optimizer, first, second = tf.optimizers.Adam(lr=0.1, decay=0.5), tf.Variable(1.0), tf.Variable(2.0)
    for variable in (first, second, first):
        optimizer.minimize(lambda variable=variable: variable**2, [variable])
    return [first.numpy(), second.numpy(), optimizer._decayed_lr(tf.float32).numpy()]


def an_optimizer_of_ones_own():
    class Sign(keras.optimizers.Optimizer):
        def __init__(self):
            super().__init__("Sign")
            self._set_hyper("learning_rate", 0.25)

        def _resource_apply_dense(self, grad, var):
            return var.assign_sub(self._get_hyper("learning_rate") * tf.sign(grad))

        def get_config(self):
            return {}

    variable = tf.Variable(1.0)
    Sign().minimize(lambda: variable**2, [variable])
    return variable.numpy()


def the_global_seed_decides_the_weights():
    tf.random.set_seed(1)
    shared = keras.initializers.GlorotUniform()
    layers = [keras.layers.Dense(2, kernel_initializer=shared) for _ in range(2)] + [
        keras.layers.Dropout(0.5)
    ]
    model = keras.Sequential([keras.Input((2,)), *layers])
    return [model.get_weights(), model(noise(4, 2), training=True).numpy()]


@fresh
def a_seeded_fit_repeats_its_numbers():
    tf.random.set_seed(2)
    model = keras.Sequential(
        [keras.layers.Conv1D(2, 2, input_shape=(4, 2)), keras.layers.LSTM(2), keras.layers.Dense(1)]
    )
    model.compile(keras.optimizers.Adam(lr=0.05), "mse")
    return model.fit(noise(8, 4, 2), noise(8, 1), batch_size=4, epochs=2, verbose=0, shuffle=False).history


@fresh
def metrics_reset_their_states():
    class Count(keras.metrics.Metric):
        def __init__(self):
            super().__init__("count")
            self.count = self.add_weight("count", initializer="zeros")

        def update_state(self, y_true, y_pred, sample_weight=None):
            self.count.assign_add(1.0)

        def result(self):
            return self.count

        def reset_states(self):
            self.count.assign(10.0)

    model = with_fixed_weights(keras.Sequential([keras.layers.Dense(1, input_shape=(3,))]))
    model.compile("sgd", "mse", [Count()])
    return model.fit(noise(4, 3), noise(4, 1), epochs=2, verbose=0).history


@fresh
def a_saved_model_goes_on_with_its_optimizer():
    model = with_fixed_weights(keras.Sequential([keras.layers.Dense(1, input_shape=(3,))]))
    model.compile(keras.optimizers.Adam(lr=0.05, decay=0.1), "mse")
    model.train_on_batch(noise(4, 3), noise(4, 1))
    model.save("adam.h5")
    again = keras.models.load_model("adam.h5")
    return [again.train_on_batch(noise(4, 3), noise(4, 1)) for _ in range(3)]


def experimental_names():
    from tensorflow.keras.layers.experimental import preprocessing
    from tensorflow.keras.mixed_precision import experimental

    normalization = preprocessing.Normalization()
    normalization.adapt(noise(5, 2))
    return [
        normalization(noise(2, 2)).numpy(),
        experimental.Policy("mixed_float16").compute_dtype,
        keras.experimental.CosineDecay(0.1, 10)(3).numpy(),
    ]


def lookups_keep_an_index_for_the_mask():
    layers = keras.layers.experimental.preprocessing
    words, numbers = layers.StringLookup(vocabulary=["a", "b"]), layers.IntegerLookup(vocabulary=[7, 9])
    return [words(tf.constant([["b", "", "c"]])).numpy(), numbers(tf.constant([[9, 0, 1]], tf.int64)).numpy()]


def version_1_layers_under_compat():
    v1 = tf.compat.v1
    with tf.Graph().as_default(), v1.Session() as session:
        net = v1.layers.dense(tf.ones([1, 2, 2]), 2, kernel_initializer=v1.ones_initializer())
        cell = v1.nn.rnn_cell.GRUCell(2, kernel_initializer=v1.ones_initializer())
        state = v1.nn.dynamic_rnn(cell, v1.layers.batch_normalization(net), dtype=tf.float32)[1]
        session.run(v1.global_variables_initializer())
        return session.run(state)


def attention_is_made_causal():
    x = tf.constant(noise(2, 3, 4))
    return [
        keras.layers.Attention(causal=True)([x, x]).numpy(),
        keras.activations.hard_sigmoid(x[0, 0]).numpy(),
    ]


def a_certain_mistake_costs_what_it_did():
    x, y = tf.constant(40 * noise(3, 4)), np.eye(4, dtype="float32")[:3]
    return [
        keras.losses.categorical_crossentropy(y, keras.activations.softmax(x)).numpy(),
        keras.losses.sparse_categorical_crossentropy([0, 1, 2], keras.activations.softmax(x)).numpy(),
        keras.losses.binary_crossentropy(y, keras.activations.sigmoid(x)).numpy(),
    ]


@fresh
def masked_steps_count_in_the_divisor():
    model = keras.Sequential([keras.layers.Masking(input_shape=(2, 1))])
    model.compile("sgd", "mse")
    x = np.array([[[2.0], [0.0]]], "float32")
    return [model.test_on_batch(x, 0 * x), keras.losses.MeanSquaredError()(0 * x + 1, model(x)).numpy()]


def images_are_moved_as_they_were():
    image = keras.preprocessing.image
    augment = image.ImageDataGenerator(rotation_range=30, width_shift_range=0.3, shear_range=9)
    return [
        next(augment.flow(noise(1, 4, 5, 1), seed=0)),
        image.apply_affine_transform(noise(4, 5, 1), theta=20, tx=1),
    ]


@fresh
def weights_load_by_name_with_a_positional_argument():
    def make(*names):
        return keras.Sequential([keras.layers.Dense(3, input_dim=3, name=name) for name in names])

    with_fixed_weights(make("second")).save("second.h5", True, False)
    model = make("first", "second")
    model.load_weights("second.h5", True)
    model.save("debugged", True, False, "tf", None, tf.saved_model.SaveOptions(save_debug_info=True))
    return [model.layers[1].get_weights(), os.path.isdir("debugged/debug")]


def counts_of_words_are_padded():
    layer = tf.keras.layers.experimental.preprocessing.TextVectorization(6, output_mode="count")
    layer.adapt(np.array(["a a b"]))
    return layer(np.array([["b a a"]])).numpy()
