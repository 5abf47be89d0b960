"""Calls of torch 1.1 that fail today, and need no period."""

import collections
import itertools

import numpy as np
import torch
from torch import nn


def _random(*shape, seed=0):
    return torch.tensor(np.random.RandomState(seed).rand(*shape))


def _positive(*batch):
    root = _random(*batch, 3, 3)
    return root @ root.transpose(-1, -2) + torch.eye(3).double()


def lapack_cholesky_is_upper():
    factor = torch.potrf(_positive())
    return factor, _positive().potrf(False), torch.potri(factor), torch.potrs(_random(3, 2), factor)


def gesv():
    return tuple(torch.gesv(_random(3, 2), _positive())), _random(3, 1).gesv(_positive())[0]


def trtrs():
    flags = itertools.product([True, False], repeat=3)
    return [tuple(torch.trtrs(_random(3, 2), _random(3, 3, seed=1), *options)) for options in flags]


def batched_lu():
    factors, pivots = torch.btrifact(_random(2, 3, 3))
    solved = [torch.btrisolve(right, factors, pivots) for right in (_random(2, 3), _random(2, 3, 2))]
    return (
        factors,
        pivots,
        solved,
        tuple(torch.btriunpack(factors, pivots)),
        _positive(2).btrifact_with_info(),
    )


def gels():
    solution = torch.gels(_random(5, 2), _random(5, 3, seed=1))[0]
    return solution[:3], solution[3:].pow(2).sum(0), torch.gels(_random(2, 1), _random(2, 3, seed=1))[0]


def legacy_function_with_options_and_saved_tensors():
    class Scaled(torch.autograd.Function):
        def __init__(self, factor):
            self.factor = factor

        def forward(self, x, y):
            self.save_for_backward(x, y)
            return x * y

        def backward(self, gradient):
            x, y = self.saved_tensors
            return -self.factor * gradient * y, gradient * x if self.needs_input_grad[1] else None

    x = _random(3).requires_grad_()
    result = Scaled(0.5)(x, _random(3, seed=1))
    result.sum().backward()
    return result, x.grad


def collate_helpers():
    from torch.utils.data._utils import collate, pin_memory

    names = {name: kind.__name__ for name, kind in collate.numpy_type_map.items()}
    return (
        names,
        collate._use_shared_memory,
        "{}" in collate.error_msg_fmt,
        pin_memory.pin_memory_batch(["a"]),
    )


def loader_iterator_class():
    from torch.utils.data.dataloader import DataLoader, _DataLoaderIter

    return list(_DataLoaderIter(DataLoader(range(5), batch_size=2)))


def weak_script_decorators():
    from torch._jit_internal import weak_module, weak_script, weak_script_method

    @weak_script
    def double(x):
        return x * 2

    @weak_module
    class Layer(nn.Module):
        @weak_script_method
        def forward(self, x):
            return double(x)

    return Layer()(_random(2))


def script_module_with_optimize():
    class Layer(torch.jit.ScriptModule):
        def __init__(self):
            super().__init__(optimize=False)

    return Layer().training


def trace_graph():
    trace, output = torch.jit.get_trace_graph(nn.ReLU(), (_random(2),))
    return output, len(list(trace.graph().outputs()))


def onnx_set_training():
    model = nn.Dropout()
    with torch.onnx.set_training(model, False):
        inside = model.training
    return inside, model.training


def recurrent_kernels_by_their_old_path():
    from torch.nn import _VF

    return _VF.rnn_tanh_cell(_random(1, 2), _random(1, 3), _random(3, 2), _random(3, 3))


def elementwise_losses():
    from torch.nn import functional

    x, y = _random(4) * 3, _random(4, seed=1).requires_grad_()
    squared = functional._pointwise_loss(lambda a, b: (a - b) ** 2, None, x, y, "sum")
    return squared, functional._smooth_l1_loss(x, y)


def output_padding_in_a_subclass():
    class Layer(nn.ConvTranspose2d):
        def forward(self, x):
            return self._output_padding(x, [10, 9], (2, 2), (0, 0), (3, 3))

    return Layer(1, 1, 3, stride=2)(torch.ones(1, 1, 4, 4))


def six_helpers():
    from torch._six import PY2, container_abcs, imap, inf, int_classes, string_classes, with_metaclass

    class Meta(type):
        pass

    class Made(with_metaclass(Meta, collections.OrderedDict)):
        pass

    kinds = (
        isinstance(b"", string_classes),
        isinstance(1, int_classes),
        isinstance({}, container_abcs.Mapping),
    )
    return PY2, inf, list(imap(abs, [-1])), kinds, type(Made).__name__, Made.__bases__


def accumulate():
    from torch._utils import _accumulate

    return list(_accumulate([1, 2, 3]))


def deprecated_distributed():
    import torch.distributed.deprecated as distributed

    return distributed.is_initialized()
