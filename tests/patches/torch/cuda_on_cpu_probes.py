"""Code that is written for a GPU. test_cuda_on_cpu.py has what each probe must return."""

import copy
import importlib.util
import io
import os
import pickle
import warnings
import weakref

import numpy as np
import torch
from torch import nn


def _error_of(action):
    try:
        action()
    except (AssertionError, ImportError, RuntimeError) as error:
        return f"{type(error).__name__}: {error}"


def _shares(first, second):
    return first.data_ptr() == second.data_ptr()


def every_way_to_the_gpu_copies():
    array = np.ones(2, dtype=np.float32)
    host, there = torch.from_numpy(array), torch.zeros(1, device="cuda")
    moved = [
        host.cuda(),
        host.cuda(0, non_blocking=True),
        host.cuda(there.device),
        host.to("cuda:1"),
        host.to(0),
        host.to(device=torch.device("cuda"), dtype=torch.float32),
        host.to(there),
        host.to(there.device),
        host.to((there + 1).device),
        host.to(there.get_device()),
        host.type_as(there),
        host.type(torch.cuda.FloatTensor),
        host.type("torch.cuda.FloatTensor"),
        host.pin_memory(),
        torch.cuda.FloatTensor(array),
        torch.as_tensor(array, device="cuda"),
        torch.as_tensor(host, device="cuda"),
        getattr(torch, "asarray", torch.as_tensor)(array, device="cuda"),
    ]
    for tensor in moved:
        tensor += 1
    return array, {tensor.sum().item() for tensor in moved} == {4}


def every_way_back_copies():
    there = torch.ones(2).cuda()
    result = there * 1
    back = [there.cpu(), there.to("cpu"), there[:].to(torch.device("cpu")), there.type(torch.FloatTensor)]
    return [_shares(each, there) for each in back], _shares(result.cpu(), result)


def a_move_to_the_same_side_is_the_tensor():
    host, there = torch.ones(2), torch.ones(2, device="cuda")
    model = nn.Linear(2, 2).cuda().double()
    made = torch.zeros_like(there), there.new_ones(1), torch.cuda.LongTensor([1]), there[0], there.clone()
    weights = model.weight, copy.deepcopy(model).weight, nn.Linear(1, 1).to(there.device).weight
    return (
        host.cpu() is host and host.to(host.device) is host and torch.as_tensor(host) is host,
        [each.cuda() is each and each.to(there.device) is each for each in (there, *made, *weights)],
    )


def gradients_cross_and_leaves_stay_leaves():
    host = torch.ones(2, requires_grad=True)
    computed = (torch.ones(2).cuda() * 2).requires_grad_()
    (host.cuda() * computed.to("cuda")).sum().cpu().backward()
    return host.grad, computed.cuda().grad, host.cuda().is_leaf


def a_parameter_that_is_moved_alone_is_not_trained():
    model = nn.Module()
    model.lost = nn.Parameter(torch.zeros(1)).cuda()
    model.kept = nn.Parameter(torch.zeros(1).cuda()).cuda()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        model.doubtful = nn.Parameter(torch.ones(1) * 2).cuda()
    return list(model.state_dict()), ["taken to be on the host" in str(each.message) for each in caught]


def a_module_keeps_its_ties_and_leaves_its_old_state():
    model = nn.Sequential(nn.Linear(1, 1), nn.Linear(1, 1))
    weight = model[1].weight = model[0].weight
    before = model.state_dict()["0.weight"].fill_(1)
    model.to("cuda")
    weight.data.add_(1)
    return model[1].weight is weight, before.item(), model[0].weight.item()


def subclasses_and_lazy_modules():
    class Image(torch.Tensor):
        pass

    host = torch.ones(2).as_subclass(Image)
    there = host.cuda()
    stays = there.cuda() is there and there.type(torch.cuda.FloatTensor) is there
    return type(there).__name__, _shares(host, there), stays, nn.LazyLinear(3).cuda()(there).shape


def factories():
    like = torch.ones(2)
    made = [
        torch.arange(2, device=0),
        torch.eye(1, device="cuda"),
        torch.full((1,), 3.0, device="cuda"),
        torch.linspace(0, 1, 2, device="cuda"),
        torch.tensor([4], device="cuda"),
        torch.ones_like(like, device="cuda"),
        like.new_full((1,), 5, device="cuda"),
        torch.sparse_coo_tensor([[0]], [6], device="cuda").cuda().to_dense(),
    ]
    return made, torch.zeros(1, pin_memory=True).is_pinned(), like.is_pinned()


def later_factories():
    return torch.fft.rfftfreq(2, device="cuda"), nn.BatchNorm1d(1, device="cuda").weight


def memory_is_freed_and_forgets_its_side():
    for _ in range(300):  # later storages get the addresses of earlier ones
        torch.ones(1).cuda()
    results = [torch.ones(1) * 2 for _ in range(300)]
    array = np.ones(1)
    watched = weakref.ref(array)
    torch.from_numpy(array).cuda()
    del array
    return any(each.cuda() is each for each in results), watched() is None


def tensor_types():
    there = torch.cuda.DoubleTensor(2, 3)
    kinds = isinstance(there, torch.cuda.DoubleTensor), isinstance(torch.ones(1), torch.cuda.FloatTensor)
    return list(there.shape), str(there.dtype), kinds, pickle.loads(pickle.dumps(torch.cuda.ByteTensor))([7])


def default_type():
    array = np.ones(1)
    torch.set_default_tensor_type("torch.cuda.DoubleTensor")
    try:
        made = [torch.ones(1), torch.as_tensor(array)]
    finally:
        torch.set_default_tensor_type(torch.FloatTensor)
    made[1] += 1
    return str(made[0].dtype), [each.cuda() is each for each in made], array


def default_device():
    array = np.ones(1)
    with torch.device("cuda"):
        made = [torch.ones(1), torch.as_tensor(array), nn.Linear(1, 1).weight]
    made[1] += 1
    return [each.cuda() is each for each in made], array


def seeding_both_alike_gives_one_stream():
    torch.manual_seed(1)
    expected = torch.rand(4)
    torch.manual_seed(1)
    torch.cuda.manual_seed(1)
    return torch.equal(torch.cat([torch.rand(2, device="cuda"), torch.rand(2)]), expected)


def seeding_the_gpu_leaves_the_cpu_alone():
    torch.manual_seed(1)
    expected = torch.rand(2)
    torch.manual_seed(1)
    draws = []
    for _ in range(2):
        torch.cuda.manual_seed_all(2)
        draws.append(torch.randn(2, device="cuda"))
    state = torch.cuda.get_rng_state()
    draws.append(torch.rand(2, device="cuda"))
    torch.cuda.set_rng_state(state)
    again = torch.rand(2, device="cuda")
    return torch.equal(torch.rand(2), expected), torch.equal(*draws[:2]), torch.equal(draws[2], again)


def generators():
    made = [torch.Generator(device="cuda").manual_seed(3) for _ in range(2)]
    draws = [torch.randn(2, device="cuda", generator=each) for each in made]
    return torch.equal(*draws), isinstance(torch.default_generator, torch.Generator)


def streams_events_and_memory():
    stream, start = torch.cuda.Stream(), torch.cuda.Event(enable_timing=True)
    start.record()
    with torch.cuda.stream(stream), torch.cuda.device(0):
        batch = torch.ones(1).cuda()
    torch.cuda.current_stream().wait_stream(stream)
    batch.record_stream(torch.cuda.current_stream())
    end = torch.cuda.Event(enable_timing=True)
    end.record(stream)
    torch.cuda.synchronize(batch.device)
    torch.cuda.reset_max_memory_allocated()
    torch.cuda.empty_cache()
    return (
        start.elapsed_time(end) > 0,
        isinstance(stream, torch.cuda.Stream),
        torch.cuda.max_memory_allocated() == 0,
        torch.cuda.get_device_properties(0).total_memory > 2**20,
    )


def memory_statistics():
    torch.cuda.reset_peak_memory_stats()
    return torch.cuda.memory_stats()["allocated_bytes.all.peak"]


def a_script_may_hide_the_gpu():
    seen = torch.cuda.is_available(), torch.cuda.device_count()
    os.environ["CUDA_VISIBLE_DEVICES"] = "-1"
    hidden = torch.cuda.is_available(), torch.cuda.device_count()
    del os.environ["CUDA_VISIBLE_DEVICES"]
    return seen, hidden


def a_branch_goes_to_the_cpu_and_a_check_passes():
    there = torch.ones(1).cuda()
    assert there.is_cuda and (there + 1).is_cuda, "it must be on the GPU"
    assert there.device.type == "cuda"
    if not there.is_cuda:
        raise ValueError("it must be on the GPU")
    if there.device.type != "cuda":
        raise ValueError("it must be on the GPU")
    return "kernel" if there.is_cuda else "plain", "kernel" if there.device.type == "cuda" else "plain"


def checkpoints():
    file = io.BytesIO()
    torch.save(torch.ones(2).cuda(), file)
    loaded = []
    for place in "cuda:0", torch.device("cuda"), {"cpu": "cuda:1"}, lambda storage, _: storage.cuda(0):
        file.seek(0)
        loaded.append(torch.load(file, map_location=place))
    return [each.cuda() is each and each.sum().item() for each in loaded]


def data_parallel():
    host = -torch.ones(4, 1)
    model = nn.DataParallel(nn.Sequential(nn.ReLU(inplace=True), nn.BatchNorm1d(1)), device_ids=[0, 1])
    vars(model)["src_device_obj"] = torch.device("cuda:0")  # as in a pickle from a GPU
    outputs = model(host), nn.parallel.data_parallel(model.module, host, range(2))
    parts = nn.parallel.scatter(host, [0, 1])
    by_hand = nn.parallel.parallel_apply(nn.parallel.replicate(nn.Tanh(), [0, 1]), parts)
    is_whole = torch.equal(nn.parallel.gather(by_hand, 0), host.tanh())
    return next(iter(model.state_dict())), host.sum(), [each.abs().sum() for each in outputs], is_whole


def cuda_autocast_is_exact():
    layer, batch = nn.Linear(3, 3).cuda(), torch.rand(1, 3).cuda()
    with torch.cuda.amp.autocast():
        output = layer(batch)
    return torch.equal(output, layer(batch))


def autocast_is_exact():
    layer, batch = nn.Linear(3, 3).cuda(), torch.tensor([[0.5, 0.25, 3.0]]).cuda()
    outputs = []
    for context in torch.cuda.amp.autocast(), torch.autocast("cuda"), torch.autocast(batch.device.type):
        with context:
            outputs += [layer(batch), layer(batch.half())]
    return [torch.equal(each, layer(batch)) for each in outputs]


def the_scaler_skips_a_bad_step():
    weight = torch.ones(1, device="cuda", requires_grad=True)
    optimizer, scaler = torch.optim.SGD([weight], lr=0.25), torch.cuda.amp.GradScaler(8, growth_interval=2)
    for factor in 1, float("inf"), float("inf"), 1, 1:
        optimizer.zero_grad()
        scaler.scale(weight * factor).backward()
        scaler.step(optimizer)
        scaler.update()
    return weight.item(), scaler.state_dict()["scale"]


def half_precision():
    points = torch.tensor([[0.0, 0.0], [3.0, 4.0]]).cuda().half()
    distances = torch.cdist(points, points)
    return distances[0], str(distances.dtype), str(nn.Linear(2, 1).cuda().half()(points).dtype)


def _scripted(x):
    return (
        torch.zeros(2, device=x.device) + torch.ones_like(x).to(x.device) + torch.cdist(x[None], x[None])[0]
    )


def _compiled(x):
    return x.to("cuda") + torch.zeros(2, device="cuda") + torch.ones(2).cuda()


def torchscript():
    there, file = torch.ones(2).cuda(), io.BytesIO()
    torch.jit.save(torch.jit.script(_scripted), file)
    file.seek(0)
    return torch.jit.load(file, map_location="cuda")(there)


def compiled():
    return torch.compile(_compiled, backend="eager")(torch.ones(2).cuda())


def what_needs_a_real_gpu_is_named():
    from torch.utils import cpp_extension

    errors = {
        "UnsupportedError: fused.act, a custom CUDA kernel": cpp_extension.load("fused", ["a.cu"]).act,
        "UnsupportedError: fused, a custom CUDA extension": lambda: cpp_extension.load("fused", ["a.cu"]),
        "ModuleNotFoundError: No module named 'flash_attn'. flash-attn": lambda: __import__("flash_attn.ops"),
        "ModuleNotFoundError: No module named 'deepspeed'. DeepSpeed": lambda: __import__("deepspeed"),
        "this call needs a real GPU": torch.cuda.cudart,
    }
    if hasattr(torch.cuda, "CUDAGraph"):
        errors["UnsupportedError: a CUDA graph"] = torch.cuda.CUDAGraph
    wrong = [_error_of(action) for text, action in errors.items() if text not in str(_error_of(action))]
    return wrong, importlib.util.find_spec("deepspeed") is None
