"""Layers of one's own inside `nn.TransformerEncoder` and `nn.TransformerDecoder`."""

from typing import Any, Callable, List

import shims
from shims.tables import Edits


def _encode(stack: Any, src: Any, mask: Any = None, src_key_padding_mask: Any = None) -> Any:
    return _run(stack, src, src_mask=mask, src_key_padding_mask=src_key_padding_mask)


def _decode(
    stack: Any,
    tgt: Any,
    memory: Any,
    tgt_mask: Any = None,
    memory_mask: Any = None,
    tgt_key_padding_mask: Any = None,
    memory_key_padding_mask: Any = None,
) -> Any:
    return _run(
        stack,
        tgt,
        memory,
        tgt_mask=tgt_mask,
        memory_mask=memory_mask,
        tgt_key_padding_mask=tgt_key_padding_mask,
        memory_key_padding_mask=memory_key_padding_mask,
    )


def _run(stack: Any, output: Any, *memory: Any, **masks: Any) -> Any:
    for layer in stack.layers:
        output = layer(output, *memory, **masks)
    return output if stack.norm is None else stack.norm(output)


def _is_old(layer: Any) -> bool:
    code = getattr(getattr(layer, "forward", None), "__code__", None)
    takes_any_keyword = 0x08
    if code is None or code.co_flags & takes_any_keyword:
        return False
    return not any(name.endswith("is_causal") for name in code.co_varnames)


@shims.patch(
    "torch-transformer-layers",
    framework="torch",
    versions=">=2.0",
    kind="restore",
    symptoms=[
        "forward() got an unexpected keyword argument 'is_causal'",
        "forward() got an unexpected keyword argument 'tgt_is_causal'",
    ],
    cause="The stacks now pass `is_causal` to each layer, and read attributes of torch's own layers.",
    change="Layers that do not take `is_causal` are run one after the other, with the masks as given.",
)
def transformer_layers(torch: Any, edits: Edits) -> None:
    """`TransformerEncoder` and `TransformerDecoder` run layers that do not take `is_causal`."""

    def allow_old_layers(cls: Any, old_forward: Callable[..., Any]) -> None:
        wrapped: List[bool] = []

        def forward(original: Any, stack: Any, *args: Any, **kwargs: Any) -> Any:
            if not any(map(_is_old, stack.layers)):
                return original(stack, *args, **kwargs)
            plain = {name: value for name, value in kwargs.items() if not name.endswith("is_causal")}
            return old_forward(stack, *args, **plain)

        def init(original: Any, stack: Any, *args: Any, **kwargs: Any) -> None:
            original(stack, *args, **kwargs)
            if type(stack).forward is cls.forward and any(map(_is_old, stack.layers)):
                edits.fired(f"{cls.__name__} with layers that do not take is_causal", "2.0")
                if not wrapped:  # until now, no forward pass had to pay for it
                    wrapped.append(True)
                    edits.wrap(cls, "forward", forward, in_place=True)

        edits.wrap(cls, "__init__", init)

    allow_old_layers(torch.nn.TransformerEncoder, _encode)
    allow_old_layers(torch.nn.TransformerDecoder, _decode)
