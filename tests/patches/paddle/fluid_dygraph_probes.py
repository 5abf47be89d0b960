"""Programs in fluid's imperative mode."""

import pickle

import numpy as np
import paddle.fluid as fluid
from paddle.fluid import dygraph as D
from paddle.fluid.dygraph.base import to_variable

L = fluid.layers


def _numbers(*shape, seed=0):
    return np.random.RandomState(seed + sum(shape)).uniform(-1, 1, shape).astype("float32")


def _input(*shape, seed=0):
    variable = to_variable(_numbers(*shape, seed=seed))
    variable.stop_gradient = False
    return variable


def _started(net):
    for seed, (key, one) in enumerate(net.state_dict().items()):
        if not key.endswith(("_mean", "_variance")):
            one.set_value(_numbers(*one.shape, seed=seed) * 0.6)
    return net


def _state(net):
    return {key: [one.name, one.numpy()] for key, one in net.state_dict().items()}


def _step(loss, optimizer, net=None):
    loss.backward()
    optimizer.minimize(loss)
    if net is not None:
        net.clear_gradients()
    return loss.numpy()


def _first(results):
    return results[0] if isinstance(results, tuple) else results


def _layer(make, *shapes):
    with D.guard():
        layer, inputs = _started(make()), [_input(*shape) for shape in shapes]
        results = layer(*inputs)
        results = results if isinstance(results, tuple) else (results,)
        L.reduce_sum(L.sin(results[0] * 1.7)).backward()
        gradients = [one.gradient() for one in [inputs[0], *layer.parameters()]]
        if layer.parameters():
            for frozen in layer.parameters():
                frozen.stop_gradient = True
            L.reduce_sum(L.sin(_first(layer(*inputs)))).backward()
            gradients.append(inputs[0].gradient())
        layer.eval()
        later = _first(layer(*inputs))
        return [
            [one.numpy() for one in results],
            gradients,
            _state(layer),
            later.numpy(),
            later.stop_gradient,
        ]


_IMAGE, _VOLUME = (2, 4, 5, 6), (1, 2, 3, 4, 4)


def convolutions():
    return [
        _layer(lambda: D.Conv2D(4, 2, 3, act="relu"), _IMAGE),
        _layer(lambda: D.Conv2D(4, 4, [3, 2], 2, 1, 2, 4, bias_attr=False, use_cudnn=False), _IMAGE),
        _layer(lambda: D.Conv2DTranspose(4, 2, 3, [10, 12], 1, 2, act="tanh"), _IMAGE),
        _layer(lambda: D.Conv2DTranspose(4, 2, 2, groups=2), _IMAGE),
        _layer(lambda: D.Conv3D(2, 2, 2, padding=1), _VOLUME),
        _layer(lambda: D.Conv3DTranspose(2, 2, 2, 1, 2), _VOLUME),
        _layer(lambda: D.Pool2D(3, "avg", 2, 1), _IMAGE),
        _layer(lambda: D.Pool2D(2, pool_stride=2, ceil_mode=True), _IMAGE),
        _layer(lambda: D.Pool2D(pool_type="avg", global_pooling=True), _IMAGE),
    ]


def norms():
    attr = fluid.ParamAttr(learning_rate=0.0)
    return [
        _layer(lambda: D.BatchNorm(4, "relu", momentum=0.7), _IMAGE),
        _layer(lambda: D.BatchNorm(4, is_test=True, moving_mean_name="mean"), (3, 4)),
        _layer(lambda: D.BatchNorm(6, data_layout="NHWC", trainable_statistics=True), _IMAGE),
        _layer(lambda: D.BatchNorm(4, param_attr=attr, use_global_stats=True), _IMAGE),
        _layer(lambda: D.InstanceNorm(4), _IMAGE),
        _layer(lambda: D.LayerNorm([5, 6], act="tanh"), _IMAGE),
        _layer(lambda: D.LayerNorm(6), _IMAGE),
        _layer(lambda: D.GroupNorm(4, 2, param_attr=fluid.ParamAttr(), bias_attr=fluid.ParamAttr()), _IMAGE),
        _layer(lambda: D.SpectralNorm(_IMAGE, 1, 2), _IMAGE),
    ]


def dense_layers():
    return [
        _layer(lambda: D.Linear(6, 2, act="softmax"), _IMAGE),
        _layer(lambda: D.Linear(4, 2, "named", False), (4,)),
        _layer(lambda: D.GRUUnit(6, origin_mode=True), (3, 6), (3, 2)),
        _layer(lambda: D.BilinearTensorProduct(3, 4, 2), (2, 3), (2, 4)),
        _layer(lambda: D.Sequential(("a", D.Linear(4, 3)), ("b", D.Dropout(1.0))), (2, 4)),
        *(_layer(lambda: D.PRelu(mode, 4, _IMAGE), _IMAGE) for mode in ("all", "channel", "element")),  # noqa: B023
    ]


def losses():
    with D.guard():
        x, y, labels = (
            L.sigmoid(_input(3, 4)),
            L.sigmoid(_input(3, 4, seed=1)),
            to_variable(np.array([1, 0, 3])),
        )
        weight, results = to_variable(np.arange(1, 5, dtype="float32")), []
        for how in "mean", "sum", "none":
            results += [D.MSELoss(how)(x, y), D.L1Loss(how)(x, y), D.BCELoss(weight, how)(x, y)]
            results += [D.NLLLoss(weight, how, 0)(x, labels)]
            results += [D.NLLLoss(None, how)(_input(1, 4, 3), L.reshape(labels, [1, 3]))]
        return [one.numpy() for one in results]


def functions_that_need_todays_operators():
    with D.guard():
        x, results = _input(*_IMAGE), []
        for result in [
            L.softplus(x),
            L.leaky_relu(x),
            L.round(x * 3) + L.sign(x) + L.sqrt(L.elu(x) + 2),
            L.pad2d(x, [1, 0, 2, 1], "reflect"),
            L.crop(x, [1, 2, 2, 3], [1, 0, 2, 1]),
            L.resize_trilinear(L.unsqueeze(x, [0]), [3, 4, 5]),
            L.elementwise_div(x, _input(4, 5) + 2, axis=1),
            L.mul(x, _input(5, 6, 2), 2, 2),
            L.scale(L.reduce_mean(x, [1, -1], True), 2.0, 1.0, False),
        ]:
            L.reduce_sum(L.sin(result)).backward()
            results.append([result.numpy(), x.gradient()])
        return results


def default_starts():
    with D.guard():
        made = (
            D.Conv2D(40, 40, 3, groups=2),
            D.Conv2DTranspose(40, 40, 3),
            D.Linear(90, 160),
            D.Embedding([300, 50]),
        )
        return [int(round(np.log(layer.weight.numpy().std()) * 3)) for layer in made]


def tensors():
    with D.guard():
        x, whole = _input(2, 3), to_variable(np.array([7, -3]))
        results = [
            whole / 2,
            whole * 2.0,
            7 / whole,
            whole // 2,
            whole**2,
            whole > 0.5,
            2**x,
            x > 0,
            -x,
            1 - x,
        ]
        results += [x[0][1], x[0, -1], x[:, 0], L.exp(x[:, 1:]), *whole, x * np.float32(2)]
        results += [x.astype("int32"), L.reduce_max(x), x / L.mean(x)]
        one = L.mean(x).numpy()
        text = ["%.3f" % one, "%d" % whole[0].numpy(), type(np.mean(one)).__name__, repr(one * 0 + 1)]
        numbers = [float(L.mean(x)), int(whole[1]), float(one + 1), b"fluid" in pickle.dumps(one)]
        return [[[each.numpy().dtype.name, each.numpy()] for each in results], text, numbers]


def a_gradient_replaces_the_last():
    with D.guard():
        first, second, x = _started(D.Linear(2, 2)), _started(D.Linear(2, 1)), _input(3, 2)
        L.mean(second(first(x))).backward(D.BackwardStrategy())
        hidden = first(x)
        doubled = hidden * 2
        loss = L.reduce_sum(doubled * hidden)
        loss.backward(retain_graph=True)
        loss.backward()
        return [one.gradient() for one in (first.weight, second.weight, x, hidden, doubled)]


def eval_and_no_grad_are_one_switch():
    with D.guard():
        net, other, x = D.Linear(2, 2), D.Linear(2, 2), _input(2, 2)
        seen = []

        def note():
            seen.append(
                [net(x).stop_gradient, L.dropout(x, 1.0, dropout_implementation="upscale_in_train").numpy()]
            )

        for switch in other.eval, other.train, D.no_grad(note):
            switch()
            note()
        net.eval()
    with D.guard():
        return [seen, D.Linear(2, 2)(_input(2, 2)).stop_gradient]


def copies_do_not_follow_their_parameter():
    with D.guard():
        net = _started(D.Linear(2, 2))
        kept = [net.weight.detach(), net.weight[0], net.weight.numpy()]
        _step(L.mean(net(_input(3, 2))), fluid.optimizer.SGD(1.0, parameter_list=net.parameters()))
        return [kept[0].numpy(), kept[1].numpy(), kept[2], net.weight.numpy()]


def assign_into_a_parameter():
    with D.guard():
        net, target = _started(D.Linear(2, 2)), D.Linear(2, 2)
        for source, place in zip(net.parameters(), target.parameters()):
            L.assign(source * 0.5, place)
        L.assign(_numbers(2), target.bias)
        _step(L.mean(target(_input(3, 2))), fluid.optimizer.SGD(1.0, parameter_list=target.parameters()))
        return [_state(target), [one.gradient() is None for one in net.parameters()]]


def augmented_assignments_and_types():
    with D.guard():
        net, total = _started(D.Linear(2, 2)), 0
        x = net(_input(3, 2))
        for _ in range(2):
            x += net(x)
            total += L.mean(x)
            x *= 0.5
        total.backward()
        kinds = (
            fluid.framework.Variable,
            fluid.framework.Parameter,
            fluid.framework.ParamBase,
            fluid.core.VarBase,
        )
        found = [[isinstance(one, kind) for kind in kinds] for one in (x, net.weight)]
        return [
            net.weight.gradient(),
            total.numpy(),
            len(x),
            x.dtype == fluid.core.VarDesc.VarType.FP32,
            found,
        ]


class _Members(D.Layer):
    def __init__(self):
        super().__init__("own")
        self.to = D.Linear(2, 2)
        self.stack = D.LayerList([D.Linear(2, 2)])
        self.gains = D.ParameterList([self.create_parameter([2])])
        self.hidden = _input(2)
        self.hidden = [1]


def members():
    with D.guard():
        net = _started(_Members())
        state = {key: one.numpy() for key, one in net.state_dict().items()}
        errors = []
        for wrong in {"to.weight": state["to.weight"]}, dict(state, **{"to.bias": np.ones(3, "float32")}):
            try:
                net.set_dict(wrong)
            except Exception as error:
                errors.append(type(error).__name__)
        return [_state(net), net.to(_input(1, 2)).numpy(), net.hidden, len(net.sublayers()), errors]


def _schedules():
    return [
        D.PiecewiseDecay([2, 4], [0.3, 0.2, 0.1], 0),
        D.NaturalExpDecay(0.5, 2, 0.3),
        D.ExponentialDecay(0.5, 2, 0.3, True),
        D.InverseTimeDecay(0.5, 2, 0.3, step=2),
        D.PolynomialDecay(0.5, 4, 0.1, 2.0),
        D.CosineDecay(0.5, 2, 5),
        D.NoamDecay(16, 3),
        D.LinearLrWarmup(D.ExponentialDecay(0.5, 2, 0.3), 4, 0.1, 0.5),
        D.StepDecay(0.5, 2),
        D.MultiStepDecay(0.5, [1, 4], 0.5),
        D.LambdaDecay(0.5, lambda epoch: 0.9**epoch),
        D.ReduceLROnPlateau(0.5, patience=1, cooldown=1, min_lr=0.02),
        L.piecewise_decay([1], [0.2, 0.1]),
        L.polynomial_decay(0.5, 3, cycle=True),
        L.cosine_decay(0.5, 1, 9),
        L.noam_decay(16, 3),
    ]


def schedules():
    with D.guard():
        results = []
        for schedule in _schedules():
            net = _started(D.Linear(1, 1))
            sgd = fluid.optimizer.SGD(schedule, parameter_list=net.parameters())
            for _ in range(7):
                _step(L.mean(net(_input(1, 1))), sgd, net)
                if hasattr(schedule, "epoch"):
                    schedule.epoch()
                if hasattr(schedule, "patience"):
                    schedule.step(L.ones([1], "float32"))
                results.append(sgd.current_step_lr())
            results += [net.bias.numpy(), schedule.state_dict()]
        return results


def optimizers():
    results = {}
    for name in "SGD Momentum Adam Adamax Adagrad DecayedAdagrad Adadelta RMSProp Ftrl Lamb".split():
        with D.guard():
            net = _started(D.Sequential(D.Linear(2, 3, fluid.ParamAttr(learning_rate=0.5)), D.Linear(3, 1)))
            options = {"regularization": fluid.regularizer.L2Decay(0.1), "parameter_list": net.parameters()}
            options.update({"momentum": 0.9} if name == "Momentum" else {})
            optimizer = getattr(fluid.optimizer, name + "Optimizer")(0.1, **options)
            for _ in range(3):
                _step(L.mean(net(_input(4, 2)) ** 2), optimizer, optimizer)
            results[name] = [_state(net), {key: one.numpy() for key, one in optimizer.state_dict().items()}]
    return results


class _Residual(D.Layer):
    def __init__(self):
        super().__init__()
        self.stem, self.pool = D.Conv2D(1, 4, 3, padding=1, act="relu"), D.Pool2D(2, "max", 2)
        self.blocks = [
            self.add_sublayer(
                f"block_{n}", D.Sequential(D.Conv2D(4, 4, 3, 1, 1, bias_attr=False), D.BatchNorm(4))
            )
            for n in range(2)
        ]
        self.out = D.Linear(36, 3, act="softmax")

    def forward(self, x):
        x = self.pool(self.stem(x))
        for block in self.blocks:
            helper = fluid.layer_helper.LayerHelper(self.full_name(), act="relu")
            x = helper.append_activation(L.elementwise_add(x, block(x)))
        return self.out(L.reshape(x, [-1, 36]))


def _classify(resume):
    def batches():
        for seed in range(3):
            yield [(_numbers(1, 6, 6, seed=seed + 9 * n), np.array([n % 3])) for n in range(4)]

    with D.guard(fluid.CPUPlace()):
        net = D.parallel.DataParallel(_started(_Residual()), D.parallel.ParallelStrategy())
        rate = L.piecewise_decay([4], [0.01, 0.001])
        adam = fluid.optimizer.Adam(rate, parameter_list=net.parameters())
        if resume:
            weights, moments = fluid.load_dygraph("saved/net")
            net.set_dict(weights)
            adam.set_dict(moments)
        loader = fluid.io.DataLoader.from_generator(capacity=2)
        loader.set_sample_list_generator(batches, fluid.CPUPlace())
        seen = []
        for image, label in loader():
            scores = net(image)
            loss = net.scale_loss(L.mean(L.cross_entropy(scores, label)))
            seen += [_step(loss, adam, net), L.accuracy(scores, label).numpy()]
        fluid.save_dygraph(net.state_dict(), "saved/net")
        fluid.save_dygraph(adam.state_dict(), "saved/net")
        net.eval()
        return [seen, net(image).numpy()]


def a_residual_network_resumes():
    first = _classify(resume=False)
    with open("saved/net.pdparams", "rb") as weights, open("saved/net.pdopt", "rb") as moments:
        return [first, sorted(pickle.load(weights)), sorted(pickle.load(moments)), _classify(resume=True)]


class _LanguageModel(D.Layer):
    def __init__(self, is_sparse):
        super().__init__()
        self.embedding = D.Embedding([7, 3], is_sparse, padding_idx=-1, param_attr="embedding_para")
        self.gates = self.create_parameter([6, 12], default_initializer=fluid.initializer.Uniform(-0.1, 0.1))
        self.out = self.add_parameter("w", self.create_parameter([3, 7]))

    def forward(self, words, labels):
        vectors, outputs = self.embedding(words), []
        hidden = cell = to_variable(np.zeros((2, 3), "float32"))
        for index in range(4):
            word = L.reshape(L.slice(vectors, [1], [index], [index + 1]), [-1, 3])
            i, j, f, o = L.split(L.matmul(L.concat([word, hidden], 1), self.gates), 4, -1)
            cell = cell * L.sigmoid(f) + L.sigmoid(i) * L.tanh(j)
            hidden = L.tanh(cell) * L.sigmoid(o)
            outputs.append(hidden)
        logits = L.matmul(L.transpose(L.stack(outputs), [1, 0, 2]), self.out)
        losses = L.reshape(L.softmax_with_cross_entropy(logits, labels), [-1, 4])
        return L.reduce_sum(L.reduce_mean(losses, dim=[0]))


def a_language_model():
    results = []
    for is_sparse, kind, clears in (False, "SGD", True), (True, "SGD", False), (True, "Adam", True):
        with D.guard():
            net, clip = _started(_LanguageModel(is_sparse)), fluid.clip.GradientClipByGlobalNorm(0.2)
            optimizer = getattr(fluid.optimizer, kind)(0.5, parameter_list=net.parameters(), grad_clip=clip)
            for seed in range(3):
                words = np.random.RandomState(seed).randint(0, 7, (2, 5))
                loss = net(to_variable(words[:, :4].copy()), to_variable(words[:, 1:, None].copy()))
                results.append(_step(loss, optimizer, net if clears else None))
            results.append(_state(net))
    return results


def a_gan_that_clears_too_little():
    with D.guard():
        maker = _started(
            D.Sequential(D.Linear(2, 4, act="leaky_relu"), D.BatchNorm(4), D.Linear(4, 3, act="tanh"))
        )
        judge = _started(D.Sequential(D.Linear(3, 4, act="relu"), D.Linear(4, 1)))
        for_maker, for_judge = (
            fluid.optimizer.Momentum(0.1, 0.5, parameter_list=net.parameters()) for net in (maker, judge)
        )

        def cost(images, truth):
            scores = judge(images)
            target = L.fill_constant(scores.shape, "float32", truth)
            return L.reduce_mean(L.sigmoid_cross_entropy_with_logits(scores, target))

        seen = []
        for seed in range(3):
            noise, real = _input(5, 2, seed=seed), _input(5, 3, seed=seed)
            seen.append(_step(cost(real, 1) + cost(maker(noise), 0), for_judge, judge))
            seen.append(_step(cost(maker(noise), 1), for_maker, maker))
        return seen


def a_gradient_penalty():
    with D.guard():
        net, x = _started(D.Conv2D(1, 2, 2, act="relu")), _input(2, 1, 3, 3)
        (slope,) = D.grad(L.square(L.reshape(L.leaky_relu(net(x) - 0.2), [2, -1])), x, create_graph=True)
        L.reduce_mean(L.square(slope)).backward()
        try:
            D.grad(L.cumsum(L.sin(x)), x, create_graph=True)
        except Exception:
            return [slope.numpy(), net.weight.gradient()]


def a_policy_gradient():
    with D.guard():
        policy = _started(D.Sequential(D.Linear(4, 5, act="relu"), D.Linear(5, 2)))
        adam, seen = fluid.optimizer.AdamOptimizer(0.01, parameter_list=policy.parameters()), []
        for episode in range(3):
            terms = []
            for step, reward in enumerate([1.0, -0.5, 0.25]):
                chances = L.softmax(policy(_input(1, 4, seed=episode + step)), axis=1)
                mask = L.one_hot(L.reshape(L.argmax(chances, 1), [1, 1]), 2)
                mask.stop_gradient = True
                chosen = L.reduce_sum(L.elementwise_mul(L.log(chances), mask), dim=-1)
                terms.append(-1 * L.elementwise_mul(to_variable(np.array([reward], "float32")), chosen))
            seen.append(_step(L.reduce_sum(L.concat(terms)), adam, policy))
        return seen


def adam_has_its_old_epsilon():
    results = []
    for is_sparse, lazy_mode in (False, False), (True, False), (True, True):
        zero, options = fluid.initializer.Constant(0.0), {"epsilon": 0.01, "lazy_mode": lazy_mode}
        with D.guard():
            table = D.Embedding([3, 1], is_sparse, param_attr=zero)
            adam = fluid.optimizer.Adam(1.0, parameter_list=table.parameters(), **options)
            results += [
                _step(L.mean(table(to_variable(np.array([row])))), adam, table) for row in (1, 2, 1, 2)
            ]
        with fluid.program_guard(fluid.Program(), fluid.Program()), fluid.scope_guard(fluid.Scope()):
            loss = L.mean(
                fluid.embedding(fluid.data("ids", [1], "int64"), [3, 1], is_sparse, param_attr=zero)
            )
            fluid.optimizer.Adam(1.0, **options).minimize(loss)
            run = fluid.Executor(fluid.CPUPlace()).run
            run(fluid.default_startup_program())
            results += [run(feed={"ids": np.array([row])}, fetch_list=[loss])[0] for row in (1, 2, 1, 2)]
    return results
