"""Paddle 2 code for a GPU. Each probe fails or differs on a machine without one."""

import os

import numpy as np
import paddle
from paddle.distributed import fleet


def places():
    made = [
        paddle.CUDAPlace(1),
        paddle.CUDAPinnedPlace(),
        paddle.set_device("gpu:0"),
        *paddle.static.cuda_places(),
    ]
    tensors = [paddle.to_tensor([1.0], place=place) for place in [*made, "gpu"]]
    return [sum(tensors).item(), tensors[0].to("gpu").place.is_cpu_place()]


def questions():
    core = paddle.base.core
    asked = [
        paddle.is_compiled_with_cuda(),
        paddle.device.is_compiled_with_cuda(),
        core.is_compiled_with_cuda(),
    ]
    counts = [paddle.device.cuda.device_count(), core.get_cuda_device_count()]
    os.environ["CUDA_VISIBLE_DEVICES"] = "-1"
    counts.append(paddle.device.cuda.device_count())
    del os.environ["CUDA_VISIBLE_DEVICES"]
    return [asked, counts, paddle.get_cuda_rng_state()]


def a_transfer_is_a_copy():
    weight = paddle.ones([1])
    best = weight.cpu()
    back = best.cuda()
    weight.add_(weight)
    back.scale_(5.0)
    return [best.item(), weight.cuda() is weight, best.cpu() is best, weight.pin_memory().item()]


def runtime():
    paddle.device.cuda.synchronize()
    paddle.device.synchronize()
    config = paddle.inference.Config()
    config.enable_use_gpu(100, 0)
    return [paddle.device.cuda.max_memory_allocated(), config.use_gpu()]


def one_process_of_a_fleet_in_mixed_precision():
    paddle.set_device(f"gpu:{paddle.distributed.ParallelEnv().dev_id}")
    fleet.init(is_collective=True)
    net = paddle.nn.Linear(1, 1, paddle.nn.initializer.Constant(1.0), bias_attr=False)
    net.to("gpu")
    sgd = paddle.optimizer.SGD(0.25, parameters=net.parameters())
    net, sgd = paddle.amp.decorate(net, sgd, level="O2")
    model, sgd = paddle.DataParallel(fleet.distributed_model(net)), fleet.distributed_optimizer(sgd)
    scaler = paddle.amp.GradScaler()
    with paddle.amp.auto_cast(level="O2"):
        loss = model(paddle.full([1, 1], 1 + 2**-16)).sum()
    scaled = scaler.scale(loss)
    scaled.backward()
    scaler.minimize(sgd, scaled)
    return net.weight.item()


def a_static_program():
    paddle.enable_static()
    try:
        with paddle.static.program_guard(paddle.static.Program()):
            total = paddle.static.data("x", [2]).sum()
            run = paddle.static.Executor(paddle.CUDAPlace(0)).run
            return run(feed={"x": np.ones(2, "float32")}, fetch_list=[total])[0]
    finally:
        paddle.disable_static()
