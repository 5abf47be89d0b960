"""fluid's layers as expressions. Each gives its shape, type, values and gradients, and its parameters' names."""

import numpy as np
import paddle.fluid as fluid

L = fluid.layers
# By name: the shape or the numbers, and the lengths of the sequences.
_INPUTS = {
    "x": ((3, 4), None),
    "y": ((3, 4), None),
    "v": ((3,), None),
    "w": ((4,), None),
    "col": ((3, 1), None),
    "cube": ((3, 4, 2), None),
    "img": ((2, 4, 5, 6), None),
    "even": ((2, 4, 4, 6), None),
    "vol": ((1, 2, 3, 4, 4), None),
    "label": (np.array([[1], [0], [3]]), None),
    "ids": (np.array([2, 0, 2]), None),
    "size": (np.array([3, 8], "int32"), None),
    "seq": ((6, 4), [[2, 1, 3]]),
    "seq2": ((5, 4), [[1, 2, 2]]),
    "long": ((12, 4), [[4, 3, 5]]),
    "words": (np.array([[1], [2], [2], [3], [1], [2]]), [[2, 1, 3]]),
    "tags": (np.array([[0], [1], [2], [0], [1], [3]]), [[2, 1, 3]]),
}


def _numbers(shape, seed):
    return np.random.RandomState(seed).uniform(-1, 1, shape).astype("float32")


class _Inputs(dict):
    """Declares an input when the expression first names it."""

    def __init__(self):
        self.feed = {}

    def __missing__(self, name):
        if name not in _INPUTS:
            return getattr(L, name) if hasattr(L, name) else {}[name]
        value, lengths = _INPUTS[name]
        value = _numbers(value, sum(map(ord, name))) if isinstance(value, tuple) else value
        shape = value.shape if name in ("w", "size", "vol") else (None, *value.shape[1:])
        self[name] = fluid.data(name, shape, value.dtype.name, len(lengths or ()))
        self[name].stop_gradient = value.dtype != "float32"
        self.feed[name] = fluid.create_lod_tensor(value, lengths, fluid.CPUPlace()) if lengths else value
        return self[name]


def _flat(value):
    return [leaf for part in value for leaf in _flat(part)] if isinstance(value, (list, tuple)) else [value]


def _measure(expression):
    """An expression that starts with `!` has no gradient."""
    main, start, scope, inputs = fluid.Program(), fluid.Program(), fluid.Scope(), _Inputs()
    with fluid.program_guard(main, start), fluid.unique_name.guard(), fluid.scope_guard(scope):
        results = _flat(eval(expression.lstrip("!"), globals(), inputs))
        parameters = main.global_block().all_parameters()
        gradients = []
        if expression[0] != "!":
            terms = [one for one in results if one.dtype == fluid.core.VarDesc.VarType.FP32]
            fluid.backward.append_backward(L.sums([L.reduce_sum(L.sin(one * 1.7 + 0.3)) for one in terms]))
            names = sorted(one.name + "@GRAD" for one in (*inputs.values(), *parameters))
            gradients = [name for name in names if main.global_block().has_var(name)]
        executor = fluid.Executor(fluid.CPUPlace())
        executor.run(start)
        for one in parameters:
            if one.trainable or "spectral" in one.name:
                scope.find_var(one.name).get_tensor().set(
                    _numbers(one.shape, len(one.name)), fluid.CPUPlace()
                )
        fetched = executor.run(main, inputs.feed, results + gradients, return_numpy=False)
        return {
            "parameters": {one.name: np.array(scope.find_var(one.name).get_tensor()) for one in parameters},
            "values": [
                [np.array(one).dtype.name, np.array(one), one.lod()] for one in fetched[: len(results)]
            ],
            "declared": [one.shape[1:] for one in results if min(one.shape[1:], default=1) > 0],
            "gradients": dict(zip(gradients, map(np.array, fetched[len(results) :]))),
        }


def _each(text):
    results = {}
    for expression in filter(None, map(str.strip, text.replace(";", "\n").splitlines())):
        try:
            results[expression] = _measure(expression)
        except Exception as error:
            results[expression] = {"failed": f"{type(error).__name__}: {error}"[-700:]}
    return results


def activations():
    plain = """
        sigmoid logsigmoid exp tanh atan tanh_shrink abs ceil floor cos acos asin sin round reciprocal square
        softplus softsign erf relu elu selu stanh brelu leaky_relu hard_sigmoid mish relu6 swish hard_swish
        soft_relu softmax log_softmax gelu softshrink hard_shrink cumsum sign
    """
    return _each(
        ";".join(f"{name}(x)" for name in plain.split())
        + """
        sqrt(x + 2); rsqrt(x + 2); log(x + 2); log1p(x); pow(x + 2, 1.5); pow(x, 2); thresholded_relu(x, 0.2)
        relu6(x * 9); relu6(x, 0.5); swish(x, 2.0); hard_swish(x * 9)
        soft_relu(x * 60); leaky_relu(x, 0.3); elu(x, 0.5); selu(x, 2.0, 3.0); gelu(x, True)
        softshrink(x, 0.2); hard_shrink(x, 0.2); cumsum(x, 0, True, True); softmax(img, axis=1); softmax(x * 200)
        hard_sigmoid(x * 9, 0.3, 0.4); maxout(img, 2); !round(assign(np.array([0.5, 1.5, 2.5, -0.5], "float32")))
        prelu(img, "all"); prelu(img, "channel"); prelu(img, "element")
        !dropout(x, 0.3, True); !dropout(x, 0.3, True, dropout_implementation="upscale_in_train"); dropout(x, 0)
        """
    )


def arithmetic():
    return _each(
        """
        elementwise_add(img, w, axis=1, act="relu"); elementwise_sub(x, v, 0); elementwise_mul(x, w)
        elementwise_div(x, y + 2); elementwise_max(x, y); elementwise_min(x, col); elementwise_pow(x + 2, y)
        elementwise_mul(img, reduce_mean(img, [2, 3]), axis=0); elementwise_add(w, x); elementwise_add(cube, col, 0)
        elementwise_max(relu(x), x * 0); elementwise_min(x, x * 1); elementwise_add(x, reduce_sum(y))
        !elementwise_mod(ids + 5, ids + 1); !elementwise_floordiv(ids + 5, ids + 1); !(ids - 7) % 3; !(ids - 7) // 3
        !x % 0.3; !x % -0.3; !ids / 2; !(ids - 7) / 2; !ids * 3 - 1; !ids + v; v + ids; !elementwise_equal(ids, ids)
        x + 1; 2 - x; x * y; 3 / (x + 2); x / 4; (x + 2) ** 0.5; 2 ** x; -x; x * v; x + w; x * np.float32(2)
        !x > 0; !x <= y; !ids == 2; !ids != ids; !x.astype("int32"); !less_than(x, y); !greater_equal(x, w)
        !logical_and(x > 0, y > 0); !logical_or(x > 0, y > 0); !logical_xor(x > 0, y > 0); !logical_not(x > 0)
        x[0]; v[1]; x[1, 2]; x[:, 1:3]; x[-1]; img[:, 0, 1:]; x[:, ::-1]; x[fill_constant([1], "int32", 1)]
        mean(x); reduce_sum(x); reduce_sum(x, -1); reduce_mean(img, [1, 2], True); reduce_mean(v, 0)
        !reduce_sum(x, keep_dim=True); reduce_max(x, 1); reduce_max(relu(x), 0); reduce_min(x); reduce_prod(x, 0)
        !reduce_all(x > 0); !reduce_any(x > 0, 1); !reduce_sum(size); logsumexp(x, 1); sum([x, y]); sums([x, y])
        mul(cube, transpose(x, [1, 0])[:2], 2); matmul(x, y, False, True, 0.5); matmul(w, w); matmul(x, w)
        matmul(cube, cube, True); bmm(cube, transpose(cube, [0, 2, 1])); kron(x, y)
        addmm(x, x, y[:1] * reshape(w, [4, 1]), 2.0, 3.0); dot(w, w); dist(w, w * 2); !nonzero(x > 0)
        !meshgrid([w, w[:2]]); !randint(3, 4, [2]); !shape(randn([2])); interpolate(img, [3, 3]); trace(x)
        clip(x, -0.2, 0.5); clip(x, 0, 1); clamp(x, max=0.5); !clip_by_norm(x, 1.0)
        scale(x, 2, 1, False, "relu"); l2_normalize(x, 1); cos_sim(x, y); cos_sim(x, y[:1])
        """
    )


def shapes_and_indices():
    return _each(
        """
        reshape(img, [0, -1, 3]); reshape(x, [shape(x)[0], 2, 2]); reshape(x, shape(y)); reshape(x, (-1,), act="relu")
        transpose(img, [0, 2, 3, 1]); flatten(img, 2); flatten(x, 0); squeeze(col, [1]); squeeze(col, [])
        unsqueeze(x, [0, 3]); unsqueeze(x, 1); !shape(img); !L.size(x); !rank(x); t(x); flip(x, [1])
        reverse(x, 0); roll(x, 1, 1)
        expand(x, [2, 3]); expand(w, [shape(x)[0]]); flatten(expand_as(col, x), 2); flatten(expand_as(x[:, :2], x), 2)
        split(x, 2); split(img, [1, -1, 1], 1); concat([x, y], 1); concat([x, y]); stack([x, y], 1); unstack(x, 1)
        slice(img, [1, 2], [1, -3], [3, 10**9]); slice(x, [1], [shape(x)[0] - 2], [4])
        strided_slice(x, [1], [3], [0], [-2])
        crop_tensor(x, [2, 2], [1, 1]); crop(x, [2, 2], [1, 1]); pad(x, [0, 1, 2, 0], 0.5)
        pad_constant_like(x, y[:2, :3], 2.0)
        gather(x, ids[:2]); gather(x, ids, overwrite=False); gather(x, ids); !shape(gather(x, where(v > 9)))
        gather(cube[:, :, 0], label // 2); gather_nd(x, label // 2)
        scatter(x, ids[:2], y[:2]); !scatter(x, ids, y, overwrite=False); scatter_nd_add(x, label // 2, y)
        scatter_nd(label, x, [5, 4])
        index_select(x, ids, 1); index_sample(x, label); multiplex([x, y], cast(label % 2, "int32")); !where(x > 0)
        !topk(x, 2); !argmax(x, 1); !argmax(v); !argmin(x); !argsort(x, descending=True); !unique(ids)
        !one_hot(label, 5); !one_hot(label, 2, True); !one_hot(words, 4); !fluid.one_hot(label, 4)
        add_position_encoding(cube, 0.5, 2.0)
        !fill_constant([2], "int64", 2**40 + 1); !fill_constant(shape(x), "float32", 1.5)
        !fill_constant([1], "bool", True)
        !fill_constant_batch_size_like(x, [-1, 2], "int32", 7); !ones([2], "float32"); !zeros([2, 1], "int64")
        !zeros_like(x); !ones_like(ids); !full([2], 3); !full_like(x, 2); !range(1, 9, 3, "int32")
        !arange(0, 1, 0.25)
        !linspace(0, 1, 5, "float32"); !eye(2, 3, [2]); !diag(w); tril(x); triu(x, 1)
        cast(cast(x, "float64"), "float32")
        assign(x); !assign(np.arange(4).reshape(2, 2)); !isfinite(x); !has_nan(log(x)); !has_inf(x); !is_empty(x)
        !create_global_var([2], 1.5, "float32", True); x * create_parameter([4], "float32")
        !autoincreased_step_counter()
        !shape(uniform_random_batch_size_like(x, [-1, 5])); !shape(gaussian_random_batch_size_like(x, [-1, 5]))
        !uniform_random([2], min=3, max=4) > 2.9; !gaussian_random([2], 50.0) > 40; !sampling_id(one_hot(label, 4))
        """
    )


def images():
    return _each(
        """
        conv2d(img, 3, 3); conv2d(img, 6, [3, 2], 2, [1, 0], groups=2, bias_attr=False, act="relu", name="c")
        conv2d(img, 4, 3, padding="same", stride=2); conv2d(img, 2, 2, padding=[1, 0, 2, 1], dilation=2)
        conv2d(img, 4, 3, 2, 1, groups=4, use_cudnn=False); conv2d(img, 8, 3, groups=4, use_cudnn=False)
        conv2d(img, 4, 3, groups=4)
        conv2d(img, 2, 3, padding=[[0, 0], [1, 0], [0, 1], [0, 0]], data_format="NHWC"); conv3d(vol, 2, 2, padding=1)
        conv2d_transpose(img, 2, filter_size=3, stride=2, padding=1); conv2d_transpose(img, 2, [10, 12], stride=2)
        conv2d_transpose(img, 2, [10, 12], 3, 1, 2); conv2d_transpose(img, 4, None, 2, groups=4, use_cudnn=False)
        conv2d_transpose(img, 2, None, 3, "SAME", 2); conv3d_transpose(vol, 2, filter_size=2)
        pool2d(img, 2); pool2d(img, 3, "avg", 2, 1); pool2d(img, 3, "avg", 2, 1, exclusive=False)
        pool2d(img, 2, "max", 2, ceil_mode=True)
        pool2d(img, 2, "avg", 2, ceil_mode=True); pool2d(img, 2, "avg", 2, ceil_mode=True, exclusive=False)
        pool2d(img, 3, "avg", 3, 1, ceil_mode=True, exclusive=False)
        pool2d(img, 7, "avg", global_pooling=True); pool2d(img, 3, "max", 2, "SAME")
        pool2d(relu(img), 3, "max", 2, 1); pool3d(vol, 2, "avg")
        adaptive_pool2d(img, 2, "avg"); adaptive_pool2d(img, [3, 2])
        !adaptive_pool2d(img, 2, require_index=True); adaptive_pool3d(vol, 2, "avg")
        batch_norm(img); batch_norm(x, "relu", momentum=0.5, moving_mean_name="m")
        batch_norm(img, data_layout="NHWC")
        batch_norm(img, use_global_stats=True); !batch_norm(img, is_test=True); batch_norm(img[:1, :, :1, :1])
        instance_norm(img); layer_norm(img); layer_norm(cube, False, begin_norm_axis=2); lrn(img, 3, alpha=0.1)
        group_norm(img, 2, param_attr="s", bias_attr="b"); group_norm(img, 2)
        spectral_norm(create_parameter([4, 3], "float32"))
        affine_channel(img, w, w * 2); pixel_shuffle(img, 2); shuffle_channel(img, 2); temporal_shift(img, 2)
        space_to_depth(even, 2)
        resize_bilinear(img, [7, 9]); resize_bilinear(img, scale=1.5, align_corners=False)
        resize_bilinear(img, size, align_corners=False, align_mode=0)
        resize_nearest(img, scale=2); resize_nearest(img, [7, 4], align_corners=False)
        resize_nearest(img, scale=1.5, align_corners=False)
        resize_nearest(img, [size[0], 4]); resize_bilinear(img, [1, 1])
        resize_nearest(transpose(img, [1, 2, 3, 0]), scale=2.5)
        resize_nearest(img, [2, 2], actual_shape=size); resize_trilinear(vol, [4, 5, 3])
        resize_trilinear(vol, scale=1.5, align_corners=False)
        image_resize_short(img, 8); pad2d(img, [1, 0, 2, 3], pad_value=2); pad2d(img, [1, 2, 0, 1], "reflect")
        pad2d(img, [1, 2, 0, 1], "edge", data_format="NHWC")
        flatten(pad2d(img, concat([size, size - 2])), 4); unfold(img, 2, paddings=[1, 0]); im2sequence(img, [5, 1])
        grid_sampler(img, affine_grid(reshape(x, [2, 2, 3]), [2, 4, 5, 6]))
        fluid.nets.simple_img_conv_pool(img, 2, 2, 2, 2, act="relu")
        fluid.nets.img_conv_group(img, [2, 3], 2, conv_with_batchnorm=[False, True], conv_act="tanh")
        """
    )


def weights_and_losses():
    return _each(
        """
        fc(img, 3); fc(cube, 3, 2, act="softmax", name="out"); fc([x, cube], 2, bias_attr=False)
        fc(fc(x, 2, param_attr="a"), 2)
        embedding(label, [5, 2]); embedding(words, [5, 2], padding_idx=-3)
        fluid.embedding(label, [5, 2], padding_idx=0)
        fc(x, 2, param_attr=fluid.WeightNormParamAttr(1, "normed")); Print(x, summarize=1)
        bilinear_tensor_product(x, y, 2); row_conv(seq, 1); fluid.nets.glu(x)
        fluid.nets.scaled_dot_product_attention(_fixed(cube), _fixed(cube), _fixed(cube), 2)
        cross_entropy(softmax(x), label); cross_entropy(softmax(x), label, ignore_index=0)
        cross_entropy(softmax(x), ids)
        cross_entropy(softmax(x), one_hot(label, 4), True); softmax_with_cross_entropy(x, label)
        softmax_with_cross_entropy(x, label, ignore_index=3)
        softmax_with_cross_entropy(x * 200, label)
        softmax_with_cross_entropy(x, label_smooth(one_hot(label, 4)), True)
        !softmax_with_cross_entropy(x, label, return_softmax=True)
        softmax_with_cross_entropy(x, one_hot(label, 4) * 2, True)
        square_error_cost(x, y); mse_loss(x, y); huber_loss(col, x[:, :1], 0.4)
        log_loss(sigmoid(col), _stop(x[:, :1]))
        smooth_l1(x * 2, y); smooth_l1(x, y, _stop(y), _stop(x), 3.0); kldiv_loss(x, _stop(softmax(y)))
        kldiv_loss(x, _stop(y), "batchmean"); kldiv_loss(x, _stop(y), "none")
        sigmoid_cross_entropy_with_logits(x, one_hot(label, 4))
        sigmoid_cross_entropy_with_logits(x, one_hot(label, 4), 1, normalize=True)
        rank_loss(_stop(col), x[:, :1], y[:, :1]); margin_rank_loss(_stop(col), x[:, :1], y[:, :1])
        dice_loss(softmax(x), label)
        warpctc(long, cast(words, "int32")); warpctc(long, cast(words - 1, "int32"), 3, True)
        warpctc(transpose(cube, [1, 0, 2]), cast(label * 0, "int32"), 1, True, ids + 2, ids * 0 + 1)
        !accuracy(x, label); !accuracy(x, label, 2); !auc(softmax(x[:, :2]), label % 2, num_thresholds=20)[:2]
        !ctc_greedy_decoder(long, 0); !ctc_greedy_decoder(cube, 0, label + 1); !edit_distance(words, tags)
        !edit_distance(words, tags, False, [3])
        !chunk_eval(words, tags, "IOB", 2); !mean_iou(cast(words, "int32"), cast(tags, "int32"), 5)
        hsigmoid(x, label, 5); bpr_loss(x, label); !shape(nce(x, label, 9)); linear_chain_crf(fc(seq, 4), tags)
        linear_chain_crf(cube, cast(cube[:, :, 0] > 0, "int64"), length=label + 1)
        !(linear_chain_crf(seq, tags, "crf"), crf_decoding(seq, fluid.ParamAttr("crf")))[1]
        """
    )


def sequences():
    return _each(
        """
        sequence_pool(seq, "max"); sequence_pool(seq, "average"); sequence_pool(seq, "sqrt")
        sequence_first_step(seq); sequence_last_step(seq)
        sequence_conv(seq, 2); fluid.nets.sequence_conv_pool(embedding(words, [5, 2]), 3, 4)
        sequence_softmax(fc(seq, 1)); sequence_expand(x, seq)
        sequence_expand_as(x, seq); sequence_reverse(seq); sequence_reshape(seq, 2)
        sequence_concat([seq, seq2]); sequence_slice(long, label % 2, label * 0 + 2)
        flatten(sequence_pad(seq, fill_constant([1], "float32", 9))[0], 2); sequence_pad(seq, _stop(w), 5)
        sequence_unpad(cube, ids + 1); sequence_unpad(x, ids + 1)
        !sequence_mask(ids); !sequence_mask(ids, 4, "float32"); lod_reset(seq, target_lod=[0, 4, 6])
        lod_reset(seq * 2, words); !lod_append(seq, [0, 1, 2, 3, 4, 5, 6])
        dynamic_lstm(fc(seq, 8), 8)[0]; !dynamic_lstm(seq, 4)
        dynamic_lstm(fc(seq, 16), 16, x, y, use_peepholes=False, is_reverse=True)[0]
        dynamic_gru(fc(seq, 6), 2)
        dynamic_gru(fc(seq, 12), 4, is_reverse=True, candidate_activation="relu", h_0=x, origin_mode=True)
        gru_unit(fc(x, 12), y, 12)[0]; lstm_unit(x, y, y * 2, 1.0)
        rnn(GRUCell(3), cube); rnn(LSTMCell(3), cube, sequence_length=ids + 1, is_reverse=True); _stepped(cube)
        """
    )


def control_flow():
    return _each(
        """
        cond(mean(x) > 0, _lazily(exp, x), _lazily(sin, x)); _branches(x); !_switch(mean(x)); !_loop(x)
        _array_loop(x); _python_function(x); !_beams(x)
        !_decoded(x, 1); !_decoded(x, 3, is_test=True); !_decoded(x, 3, impute_finished=True)[1:3]
        """
    )


def _lazily(function, x):
    return lambda: function(x)


def _branches(x):
    options = [_lazily(L.exp, x), _lazily(L.sin, x)]
    chosen = L.case([(L.mean(x) > 9, options[0]), (L.mean(x) < 9, options[1])])
    return chosen + L.switch_case(L.fill_constant([1], "int32", 0), options)


def _switch(x):
    result = L.create_global_var([1], 0.0, "float32", True, name="result")
    with L.Switch() as switch:
        for bound in (-9.0, 9.0):
            with switch.case(x < bound):
                L.assign(x + bound, result)
        with switch.default():
            L.assign(x, result)
    return result


def _loop(x):
    zero = L.zeros([1], "int64")
    return L.while_loop(lambda i, total: i < 3, lambda i, total: [i + 1, total + x * x], [zero, x * 1])[1]


def _array_loop(x):
    step, count = L.zeros([1], "int64"), L.fill_constant([1], "int64", 3)
    states = L.array_write(x, step)
    going = L.less_than(step, count)
    with L.While(going).block():
        state = L.tanh(L.fc(L.array_read(states, step), 4))
        L.array_write(state, L.increment(step), states)
        L.less_than(step, count, cond=going)
    return L.array_read(states, count), L.array_length(states)


def _python_function(x):
    out = x.block.create_var(name="doubled", shape=x.shape, dtype=x.dtype)
    return L.py_func(lambda a: np.array(a) * 2, x, out, lambda a, b, gradient: np.array(gradient) * 2)


def _stepped(x):
    steps, loop = L.transpose(x, [1, 0, 2]), L.StaticRNN()
    with loop.step():
        word, state = loop.step_input(steps), loop.memory(shape=[-1, 3], batch_ref=steps, init_value=0.5)
        updated = L.fc([word, state], 3, act="tanh")
        loop.update_memory(state, updated)
        loop.step_output(updated)
    return loop()


def _stop(x):
    x = L.assign(x)
    x.stop_gradient = True
    return x


def _fixed(x):
    return L.reshape(x, [3, 4, 2])


def _beams(x):
    ids = L.lod_append(L.lod_reset(L.zeros([3, 1], "int64"), target_lod=[0, 1, 2, 3]), [0, 1, 2, 3])
    scores, (zero, one) = L.lod_reset(x[:, :1], ids), (L.fill_constant([1], "int64", step) for step in (0, 1))
    best, words = L.topk(x, 2)
    chosen = L.beam_search(ids, scores, words, L.lod_reset(best, ids), 2, 9)
    arrays = [L.array_write(new, one, L.array_write(old, zero)) for old, new in zip((ids, scores), chosen)]
    return [L.reshape(result, [-1]) for result in L.beam_search_decode(*arrays, 2, 9)]


def _decoded(x, end, **options):
    def embed(ids):
        return fluid.embedding(ids, [6, 3], param_attr="table")

    decoder = L.BeamSearchDecoder(L.GRUCell(4), 0, end, 3, embed, lambda hidden: L.fc(hidden * 3, 6, 2))
    ids, state, lengths = L.dynamic_decode(decoder, x, 5, return_length=True, **options)
    return [L.flatten(one, len(one.shape)) for one in (ids, state.log_probs, state.lengths, lengths)]
