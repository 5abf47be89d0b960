"""The names of `keras.backend` in Keras 2.2 that Keras 3 lacks."""

BACKEND_NAMES = """
    Function abs all any arange argmax argmin batch_dot batch_flatten batch_get_value batch_normalization
    batch_set_value bias_add binary_crossentropy cast cast_to_floatx categorical_crossentropy clip concatenate
    constant conv1d conv2d conv2d_transpose conv3d conv3d_transpose cos count_params ctc_batch_cost ctc_decode
    ctc_label_dense_to_sparse cumprod cumsum depthwise_conv2d dot dropout dtype elu equal eval exp expand_dims
    eye flatten foldl foldr function gather get_session get_value get_variable_shape gradients greater
    greater_equal hard_sigmoid identity image_dim_ordering in_test_phase in_top_k in_train_phase int_shape
    is_placeholder is_sparse is_tensor l2_normalize learning_phase less less_equal local_conv1d local_conv2d
    log logsumexp manual_variable_initialization map_fn max maximum mean min minimum moving_average_update
    ndim normalize_batch_in_training normalize_data_format not_equal one_hot ones ones_like permute_dimensions
    placeholder pool2d pool3d pow print_tensor prod random_binomial random_normal random_normal_variable
    random_uniform random_uniform_variable relu repeat repeat_elements reset_uids reshape resize_images
    resize_volumes reverse rnn round separable_conv1d separable_conv2d set_image_dim_ordering
    set_learning_phase set_session set_value shape sigmoid sign sin slice softmax softplus softsign
    sparse_categorical_crossentropy spatial_2d_padding spatial_3d_padding sqrt square squeeze stack std
    stop_gradient sum switch tanh temporal_padding tensorflow_backend tile to_dense transpose truncated_normal
    update update_add update_sub var variable zeros zeros_like
""".split()
