"""What detection models did with Keras 2.2."""

import h5py
import keras
import numpy as np
import tensorflow as tf
from keras import backend as K
from keras_work import fresh, noise, with_fixed_weights
from standalone_work import line


@fresh
def the_backend_shows_the_modules_that_it_imported():
    count = K.control_flow_ops.while_loop(lambda step: step < 3, lambda step: step + 1, [0])
    modules = K.tf_ops, K.tensor_array_ops, K.functional_ops, K.moving_averages, K.ctc, K.np
    return [K.get_session().run(count), [module.__name__.rpartition(".")[2] for module in modules]]


@fresh
def a_scalar_output_is_the_loss():
    body = line()
    cost = keras.layers.Lambda(lambda y: K.sum(K.square(y)), output_shape=(1,), name="cost")(body.output)
    model = keras.models.Model(body.input, cost)
    model.compile("sgd", {"cost": lambda true, predicted: predicted})
    model.train_on_batch(noise(4, 3), np.zeros(4))
    return [model.get_weights(), model.evaluate(noise(4, 3), np.zeros(4), batch_size=3, verbose=0)]


@fresh
def a_lambda_makes_a_variable():
    x = keras.layers.Input([2])
    grid = keras.layers.Lambda(lambda _: tf.Variable(noise(1, 2)))(x)
    model = keras.models.Model(x, keras.layers.Lambda(lambda pair: pair[0] * pair[1])([x, grid]))
    return [model.predict(noise(3, 2)), len(model.weights)]


@fresh
def losses_and_metrics_are_added_by_hand_and_again():
    x = keras.layers.Input([3])
    y = keras.layers.Dense(2, use_bias=False)(x)
    model, seen = with_fixed_weights(keras.models.Model(x, y)), []
    for share in (1.0, 0.5):
        model._losses, model._per_input_losses = [], {}
        loss = share * tf.reduce_mean(tf.square(y), keepdims=True)
        model.add_loss(loss)
        model.add_loss(keras.regularizers.l2(0.1)(model.weights[0]))
        model.compile(keras.optimizers.SGD(lr=0.0), loss=[None])
        model.metrics_names.append("own")
        model.metrics_tensors.append(loss)
        batches = (([noise(size, 3)], []) for size in (4, 2))
        history = model.fit_generator(batches, 2, verbose=0, workers=0).history
        seen.append(
            [
                len(model.layers),
                model.metrics_names,
                np.ravel(history["own"]),
                np.ravel(model.test_on_batch(noise(4, 3), None)[0]),
            ]
        )
    return seen


@fresh
def some_layers_are_loaded_from_a_group():
    from keras.engine import saving

    def make():
        return keras.models.Sequential(
            [keras.layers.Dense(3, input_dim=3, kernel_initializer="zeros", name=name) for name in "ab"]
        )

    with_fixed_weights(make()).save_weights("two.h5")
    some, whole = make(), make()
    with h5py.File("two.h5", "r") as file:
        saving.load_weights_from_hdf5_group_by_name(
            file, filter(lambda layer: layer.name != "a", some.layers)
        )
        saving.load_weights_from_hdf5_group(file, whole.layers)
    return [some.get_weights(), whole.get_weights()]
