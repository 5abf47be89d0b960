from tests.patches.tensorflow.periods import KERAS_2_2, KERAS_2_3, STANDALONE, TF_1_15, TRAINING

test_layers_of_keras_2_2 = TF_1_15.gives_old_values(STANDALONE)
test_what_only_keras_2_2_had = TF_1_15.gives_old_values(KERAS_2_2)
test_layers_of_keras_2_3 = KERAS_2_3.gives_old_values(STANDALONE)
test_training_in_keras_2_2 = TF_1_15.gives_old_values(TRAINING)
test_training_in_keras_2_3 = KERAS_2_3.gives_old_values(TRAINING)
