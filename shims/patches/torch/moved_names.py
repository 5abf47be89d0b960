"""Names and private helpers that moved or went, outside the areas that have a table of their own."""

from shims.tables import Argument, Module, Name, Unsupported, table

_GRADCHECK = "torch.autograd.gradcheck"
_NO_THNN = "the THNN kernels are gone; use the function of the same name in torch.nn.functional"

table(
    "torch-moved-names",
    "torch",
    [
        Name("torch:Assert", "torch:_assert", removed="1.8"),
        Name("torch:set_deterministic", "torch:use_deterministic_algorithms", removed="1.10"),
        Name("torch:is_deterministic", "torch:are_deterministic_algorithms_enabled", removed="1.10"),
        Name("torch._utils:_accumulate", "itertools:accumulate", removed="2.3"),
        Name("torch._jit_internal:weak_module", ".old.moved_names:unchanged", removed="1.2"),
        Name("torch._jit_internal:weak_script", ".old.moved_names:unchanged", removed="1.2"),
        Name("torch._jit_internal:weak_script_method", ".old.moved_names:unchanged", removed="1.2"),
        Name("torch.jit:get_trace_graph", ".old.moved_names:get_trace_graph", removed="1.4"),
        Argument("torch.jit:ScriptModule.__init__", "optimize", removed="1.4"),
        Name(f"{_GRADCHECK}:zero_gradients", ".old.moved_names:zero_gradients", removed="1.9"),
        Name(f"{_GRADCHECK}:iter_tensors", f"{_GRADCHECK}:_iter_tensors", removed="1.9"),
        Name("torch.autograd.function:traceable", ".old.moved_names:unchanged", removed="2.4"),
        Argument(
            "torch.autograd.profiler:profile.__init__",
            "use_cuda",
            removed="2.14",
            adapt=".old.moved_names:use_cuda",
        ),
        Name(
            "torch.cuda.amp.grad_scaler:_MultiDeviceReplicator",
            "torch.amp.grad_scaler:_MultiDeviceReplicator",
            removed="2.3",
        ),
        Name(
            "torch.cuda.amp.grad_scaler:_refresh_per_optimizer_state",
            "torch.amp.grad_scaler:_refresh_per_optimizer_state",
            removed="2.3",
        ),
        Name("torch.distributions.utils:_finfo", ".old.moved_names:finfo", removed="1.1"),
        Name("torch.hub:_download_url_to_file", "torch.hub:download_url_to_file", removed="1.12"),
        Argument("torch.hub:load", "github", removed="1.7", renamed="repo_or_dir", in_place=True),
        Name("torch.utils.model_zoo:_download_url_to_file", "torch.hub:download_url_to_file", removed="1.1"),
        Name("torch.utils.model_zoo:HASH_REGEX", "torch.hub:HASH_REGEX", removed="1.1"),
        Name("torch.utils.model_zoo:urlparse", "urllib.parse:urlparse", removed="1.1"),
        Name("torch.onnx:set_training", ".old.moved_names:set_training", removed="1.6"),
        Argument("torch.onnx:export", "example_outputs", removed="1.11", in_place=True),
        Argument("torch.onnx:export", "enable_onnx_checker", removed="1.11", in_place=True),
        Argument("torch.onnx:export", "strip_doc_string", removed="1.11", in_place=True),
        Argument("torch.onnx:export", "_retain_param_name", removed="1.11", in_place=True),
        Unsupported("torch.onnx:_optimize_trace", "the passes that it ran are gone", removed="1.13"),
        Module("torch.distributed.deprecated", "torch.distributed", removed="1.2"),
        Module("torch._thnn", ".old.empty", removed="1.3"),
        Unsupported("torch._thnn:type2backend", _NO_THNN, removed="1.3"),
        Module("torch.utils.ffi", ".old.empty", removed="1.12"),
        Unsupported(
            "torch.utils.ffi:create_extension", "port it to torch.utils.cpp_extension", removed="1.12"
        ),
        Unsupported("torch.utils.ffi:_wrap_function", "port it to torch.utils.cpp_extension", removed="1.12"),
        Module("torch.utils.serialization", ".old.empty", removed="1.0", versions="<2.7"),  # the name is back
        Unsupported(
            "torch.utils.serialization:load_lua", "read .t7 files with the torchfile package", removed="1.0"
        ),
    ],
    summary="Moved names and private helpers, such as `_accumulate`, `zero_gradients` and `weak_module`",
    cause="They were renamed, made private, or lost their purpose.",
    change="Each points to its successor, or to a small function that does what it did.",
)
