"""Whole steps of training in fluid: optimizers, schedules, loaders, executors and checkpoints."""

import contextlib
import os
import tempfile

import numpy as np
import paddle
import paddle.fluid as fluid

L, CPU = fluid.layers, fluid.CPUPlace()


@contextlib.contextmanager
def _fresh():
    with fluid.program_guard(fluid.Program(), fluid.Program()), fluid.unique_name.guard():
        with fluid.scope_guard(fluid.Scope()):
            yield


def _batch(seed):
    random = np.random.RandomState(seed)
    return {
        "image": random.uniform(-1, 1, (4, 1, 4, 4)).astype("float32"),
        "word": random.randint(0, 6, (4, 1)).astype("int64"),
        "label": random.randint(0, 3, (4, 1)).astype("int64"),
    }


def _inputs():
    return [
        L.data("image", [1, 4, 4]),
        L.data("word", [1], dtype="int64"),
        fluid.data("label", [None, 1], "int64"),
    ]


def _model(inputs=None, sparse=False):
    image, word, label = inputs or _inputs()
    features = L.batch_norm(L.conv2d(image, 2, 3, bias_attr=False), "tanh")
    own = fluid.ParamAttr(learning_rate=0.5, regularizer=fluid.regularizer.L1Decay(0.01))
    scores = L.fc([features, L.embedding(word, [6, 2], sparse)], 3, bias_attr=own, act="softmax")
    return L.mean(L.cross_entropy(scores, label)), scores


def _tensor(name):
    return fluid.global_scope().find_var(name).get_tensor()


def _start():
    executor = fluid.Executor(CPU)
    executor.run(fluid.default_startup_program())
    for one in fluid.default_main_program().list_vars():
        if getattr(one, "trainable", False) or one.name.endswith("@SLOW"):
            values = np.sin(np.arange(np.prod(one.shape)) + 1.0).reshape(one.shape)
            _tensor(one.name).set(values.astype("float32"), CPU)
    return executor


def _state():
    variables = fluid.io.get_program_persistable_vars(fluid.default_main_program())
    return {one.name: np.array(_tensor(one.name)) for one in variables}


def _losses(executor, loss, program=None, steps=3):
    return [executor.run(program, _batch(step), [loss])[0] for step in range(steps)]


def _trained(make_optimizer, sparse=False):
    with _fresh():
        loss = _model(sparse=sparse)[0]
        make_optimizer().minimize(loss)
        return {"losses": _losses(_start(), loss), **_state()}


def optimizers():
    calls = """
        SGD(0.1); Momentum(0.1, 0.9); Momentum(0.1, 0.9, use_nesterov=True, name="own"); LarsMomentum(0.1, 0.9, 0.1)
        Adagrad(0.1, initial_accumulator_value=0.2); DecayedAdagrad(0.1); Adam(0.01, 0.8); Adamax(0.01); Adadelta(0.1)
        RMSPropOptimizer(0.01, momentum=0.5, centered=True); Ftrl(0.1, 0.01, 0.5); LambOptimizer(0.01)
        LambOptimizer(0.01, 0.0); LookaheadOptimizer(SGD(0.1), k=2); Adam(0.1, epsilon=0.1); Adamax(0.1, epsilon=0.1)
        Adagrad(0.1, 0.1); DecayedAdagrad(0.1, epsilon=0.1); RMSPropOptimizer(0.1, epsilon=0.1); Adadelta(1.0, 0.1)
        LambOptimizer(0.1, epsilon=0.1)
    """
    calls = filter(None, map(str.strip, calls.replace(";", "\n").splitlines()))
    return {call: _trained(lambda call=call: eval(call, dict(vars(fluid.optimizer)))) for call in calls}


def sparse_gradients():
    decay, clip = fluid.regularizer.L2Decay(0.1), fluid.clip.GradientClipByGlobalNorm(0.1)
    return {
        "sgd": _trained(lambda: fluid.optimizer.SGD(0.1, regularization=decay), True),
        "adam": _trained(lambda: fluid.optimizer.Adam(0.1, epsilon=0.1), True),
        "momentum": _trained(lambda: fluid.optimizer.Momentum(0.1, 0.9), True),
        "rmsprop": _trained(lambda: fluid.optimizer.RMSProp(0.1, momentum=0.5), True),
        "lazy": _trained(lambda: fluid.optimizer.Adam(0.01, lazy_mode=True), True),
        "clipped": _trained(lambda: fluid.optimizer.Adagrad(0.1, grad_clip=clip), True),
    }


def clipping_and_decay():
    def by_program():
        fluid.clip.set_gradient_clip(fluid.clip.GradientClipByGlobalNorm(0.1))
        return fluid.optimizer.SGD(0.5)

    def clipped(clip):
        decay = fluid.regularizer.L2DecayRegularizer(regularization_coeff=0.1)
        return _trained(lambda: fluid.optimizer.Momentum(0.5, 0.9, regularization=decay, grad_clip=clip))

    return {
        "program": _trained(by_program),
        "value": clipped(fluid.clip.GradientClipByValue(0.02)),
        "norm": clipped(fluid.clip.GradientClipByNorm(0.05)),
        "some": clipped(fluid.clip.GradientClipByGlobalNorm(0.1, need_clip=lambda one: "fc" in one.name)),
    }


def schedules():
    with _fresh():
        rates = [
            L.exponential_decay(0.1, 3, 0.5),
            L.natural_exp_decay(0.1, 3, 0.5, staircase=True),
            L.inverse_time_decay(0.1, 3, 0.5),
            L.polynomial_decay(0.1, 3, power=2.0),
            L.polynomial_decay(0.1, 3, cycle=True),
            L.cosine_decay(0.1, 2, 5),
            L.linear_lr_warmup(L.piecewise_decay([3, 5], [0.1, 0.01, 0.001]), 2, 0, 0.1),
        ]
        executor = _start()
        found = [executor.run(fetch_list=rates) for _ in range(8)], _state()
    with _fresh():
        rate, executor = L.noam_decay(16, 3), _start()
        return found, [executor.run(fetch_list=[rate]) for _ in range(5)]


def averages():
    def exponential():
        steps = L.learning_rate_scheduler._decay_step_counter()
        average = fluid.optimizer.ExponentialMovingAverage(0.2, thres_steps=steps)
        average.update()
        return average

    return _averaged(exponential), _averaged(lambda: fluid.optimizer.ModelAverage(0.5, 2, 2))


def _averaged(make_average):
    with _fresh():
        loss = _model()[0]
        rate = L.exponential_decay(0.1, 1, 0.5)
        fluid.optimizer.SGD(rate).minimize(loss)
        average = make_average()
        test, executor = fluid.default_main_program().clone(for_test=True), _start()
        _losses(executor, loss)
        with average.apply(executor):
            averaged = _losses(executor, loss, test, 1)
        return averaged, _losses(executor, loss, test, 1), _state()


def initializers():
    """The mean, deviation and bound of each, to one digit."""
    found = {}
    calls = "Xavier() Xavier(False) MSRA() MSRA(False,9) Uniform(1,2) Normal(1,2) TruncatedNormal(3,0.02) Constant(2)"
    with _fresh():
        for call in calls.split():
            start = eval(call, dict(vars(fluid.initializer)))
            L.create_parameter([300, 100, 3, 1], "float32", call, default_initializer=start)
        L.fc(L.conv2d(L.data("x", [100, 3, 3]), 400, 3, groups=2), 300)
        exact = {
            "bilinear": fluid.initializer.Bilinear(),
            "array": fluid.initializer.NumpyArrayInitializer(np.ones((1, 1, 4, 4), "float32")),
        }
        for name, start in exact.items():
            L.create_parameter([1, 1, 4, 4], "float32", name, default_initializer=start)
        fluid.default_startup_program().random_seed = 1
        fluid.Executor(CPU).run(fluid.default_startup_program())
        for name, value in _state().items():
            spread = float(value.std()) or 1.0
            bounded = bool(np.abs(value - value.mean()).max() < 2.4 * spread)
            summary = [round(float(value.mean()) / spread / 5), round(np.log(spread) * 8), bounded]
            found[name] = value if name in exact else summary
    return found


def _samples():
    for seed in range(3):
        batch = _batch(seed)
        yield from zip(batch["image"], batch["word"], batch["label"])


class _Samples(fluid.dataloader.Dataset):
    def __len__(self):
        return 12

    def __getitem__(self, index):
        return list(_samples())[index]


def _until_the_end(executor, loader, loss):
    losses = []
    for _ in range(2):
        loader.start()
        try:
            while True:
                losses.append(executor.run(fetch_list=[loss.name])[0])
        except fluid.core.EOFException:
            loader.reset()
    return losses


def loaders():
    found, batches = {}, paddle.batch(_samples, 4)
    with _fresh():
        inputs = _inputs()
        loss = _model(inputs)[0]
        test = fluid.default_main_program().clone(for_test=True)
        fluid.optimizer.SGD(0.1).minimize(loss)
        strategy, execution = fluid.BuildStrategy(), fluid.ExecutionStrategy()
        strategy.fuse_elewise_add_act_ops, execution.num_threads = False, 1
        program = fluid.CompiledProgram(fluid.default_main_program()).with_data_parallel(
            loss.name, strategy, execution
        )
        executor, loader = _start(), fluid.io.DataLoader.from_generator(inputs, 2)
        loader.set_sample_generator(_samples, 4, places=fluid.cpu_places(1))
        found["iterable"] = [executor.run(program, batch, [loss]) for batch in loader()]
        reader = fluid.io.PyReader(inputs, 2)
        reader.decorate_sample_list_generator(fluid.io.buffered(batches, 2), CPU)
        found["PyReader"] = [executor.run(test, batch, [loss]) for batch in reader()]
        by_index = fluid.io.DataLoader(_Samples(), inputs, CPU, batch_size=4)
        found["dataset"] = [executor.run(test, batch, [loss]) for batch in by_index]
        feeder, parallel = fluid.DataFeeder(inputs, CPU), fluid.ParallelExecutor(False, main_program=test)
        found["feeder"] = [parallel.run([loss.name], feeder.feed(batch)) for batch in batches()]
        found["decorated"] = [
            executor.run(test, one, [loss]) for one in feeder.decorate_reader(batches, False)()
        ]
    with _fresh():
        inputs = _inputs()
        loader = fluid.io.DataLoader.from_generator(inputs, 2, iterable=False).set_sample_list_generator(
            batches
        )
        loss = _model(inputs)[0]
        found["started"] = _until_the_end(_start(), loader, loss)
    with _fresh():
        reader = L.py_reader(2, [(-1, 1, 4, 4), (-1, 1), (-1, 1)], ["float32", "int64", "int64"])
        reader.decorate_paddle_reader(batches)
        loss = _model(L.read_file(reader))[0]
        found["py_reader"] = _until_the_end(_start(), reader, loss)
    return found


def feeding_sequences():
    with _fresh():
        words = L.data("words", [1], dtype="int64", lod_level=1)
        vectors = L.embedding(words, [5, 2])
        feed = fluid.DataFeeder([words], CPU).feed([([1, 2],), ([3],)])
        result = _start().run(feed=feed, fetch_list=[vectors], return_numpy=False)[0]
        return (
            np.array(result),
            result.recursive_sequence_lengths(),
            result.has_valid_recursive_sequence_lengths(),
        )


def feeding_another_size_than_was_declared():
    with _fresh():
        image = L.data("image", [1, 2, 2])
        results = [
            L.resize_nearest(image, scale=2),
            L.resize_bilinear(image, scale=1.5),
            L.expand_as(image[:, :, :1], image),
        ]
        return _start().run(feed={"image": _batch(0)["image"]}, fetch_list=results)


def recurrent_steps_that_vary():
    with _fresh():
        x, lengths = fluid.data("x", [None, None, 2]), fluid.data("lengths", [None], "int64")
        cell, back = L.LSTMCell(3), L.GRUCell(3)
        outputs, (hidden, _) = L.rnn(cell, L.fc(x, 2, 2), sequence_length=lengths)
        loss = L.mean(L.square(L.rnn(back, outputs, hidden, is_reverse=True)[1] - 1))
        fluid.optimizer.SGD(0.5).minimize(loss)
        executor, losses = _start(), []
        for steps in (4, 2, 5):
            feed = {"x": _batch(steps)["image"].reshape(2, -1, 2)[:, :steps], "lengths": np.array([steps, 1])}
            losses.append(executor.run(feed=feed, fetch_list=[loss, outputs]))
        return losses, _state()


def gradient_penalty():
    with _fresh():
        image = _inputs()[0]
        image.stop_gradient = False
        score = L.conv2d(L.leaky_relu(L.conv2d(image, 2, 3)), 1, 2)
        loss = L.mean(L.square(fluid.gradients(score, image)[0])) + L.mean(score)
        fluid.optimizer.SGD(0.1).minimize(loss)
        return _losses(_start(), loss), _state()


def _shared(name):
    """The run on 1.8 writes here, and the later ones read what it wrote."""
    return os.path.join(os.environ.get("OLD_CHECKPOINTS") or tempfile.gettempdir(), name)


def _save_all(executor, scores, folder):
    fluid.save(fluid.default_main_program(), folder + "/prefix")
    fluid.io.save_persistables(executor, folder + "/files")
    fluid.io.save_params(executor, folder + "/joined", filename="all")
    fluid.io.save_inference_model(folder + "/model", ["image", "word"], [scores], executor)


def _resumed(folder):
    def by_state(executor, program):
        fluid.set_program_state(program, fluid.load_program_state(folder + "/prefix"))

    loads = {
        "load": lambda executor, program: fluid.load(program, folder + "/prefix", executor),
        "state": by_state,
        "files": lambda executor, program: fluid.io.load_persistables(executor, folder + "/files"),
        "joined": lambda executor, program: fluid.io.load_params(
            executor, folder + "/joined", filename="all"
        ),
    }
    found = {}
    for name, load in loads.items():
        with _fresh():
            loss = _model()[0]
            fluid.optimizer.Adam(L.piecewise_decay([4], [0.1, 0.01])).minimize(loss)
            executor = _start()
            load(executor, fluid.default_main_program())
            found[name] = _losses(executor, loss)
    with _fresh():
        program, feeds, results = fluid.io.load_inference_model(folder + "/model", executor)
        found["model"] = feeds, executor.run(program, {name: _batch(0)[name] for name in feeds}, results)
    return found


def checkpoints():
    with _fresh(), tempfile.TemporaryDirectory() as own:
        loss, scores = _model()
        fluid.optimizer.Adam(L.piecewise_decay([4], [0.1, 0.01])).minimize(loss)
        executor = _start()
        _losses(executor, loss)
        _save_all(executor, scores, own)
        if paddle.__version__.startswith("1."):
            _save_all(executor, scores, _shared("fluid"))
        return {
            "own": _resumed(own),
            "old": _resumed(_shared("fluid")),
            "files": sorted(os.listdir(own + "/model")),
        }


def metrics():
    scores, labels = np.random.RandomState(0).rand(20, 2), np.random.RandomState(1).randint(0, 2, (20, 1))
    both, area = fluid.metrics.CompositeMetric(), fluid.metrics.Auc("area")
    both.add_metric(fluid.metrics.Precision())
    both.add_metric(fluid.metrics.Recall())
    both.update(scores[:, :1], labels)
    area.update(scores, labels)
    accuracy, chunks, edits = (
        fluid.metrics.Accuracy(),
        fluid.metrics.ChunkEvaluator(),
        fluid.metrics.EditDistance("e"),
    )
    mean = fluid.average.WeightedAverage()
    accuracy.update(0.9, 1)
    accuracy.reset()
    for count in (1, 3):
        accuracy.update(np.array([1 / count]), count)
        chunks.update(np.array([4]), np.array([5]), np.array([count]))
        edits.update(np.array([[0.0], [count]]), np.array([2]))
        mean.add(count, count)
    return [one.eval() for one in (both, area, accuracy, chunks, edits, mean)]
