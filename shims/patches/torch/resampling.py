"""Where `grid_sample` and `interpolate` place their pixels."""

from typing import Any

from shims.patches.torch.tensors import Args, Kwargs, argument, is_plain
from shims.support.torch_compilers import guard
from shims.tables import Call, Meaning, table

_ALIGN_CORNERS = {"grid_sample": 4, "affine_grid": 2}


def _aligned(call: Call, *args: Any, **kwargs: Any) -> Any:
    position = _ALIGN_CORNERS[call.name]
    if argument(args, kwargs, position, "align_corners") is None:
        call.fired(f"{call.name}(align_corners=True)")
        args, kwargs["align_corners"] = args[:position], True
    return call(*args, **kwargs)


table(
    "torch-align-corners",
    "torch",
    [Meaning("torch.nn.functional:{grid_sample,affine_grid}", _aligned, in_place=True)],
    changed="1.4",
    function=guard,
    scan_rows=False,
    summary="`grid_sample` and `affine_grid` align corners by default.",
    symptoms=["Default grid_sample and affine_grid behavior has changed to align_corners=False"],
    cause="torch 1.4 moved the coordinates -1 and 1 from the centres of the corner pixels to their edges. Its "
    "warning names 1.3, which only announced the change.",
    change="Old code that does not pass `align_corners` gets True.",
    apis=[
        "torch.nn.functional.grid_sample(!align_corners)",
        "torch.nn.functional.affine_grid(!align_corners)",
    ],
)


def _gives_a_fractional_size(args: Args, kwargs: Kwargs) -> bool:
    scale = argument(args, kwargs, 2, "scale_factor")
    if scale is None or argument(args, kwargs, 5, "recompute_scale_factor") is not None:
        return False
    factors = scale if isinstance(scale, (list, tuple)) else [scale] * 3
    if not any(factor % 1 for factor in factors):
        return False
    shape = getattr(argument(args, kwargs, 0, "input"), "shape", None)
    if not isinstance(shape, tuple) or any(type(side) is not int for side in shape):
        return True  # it is being traced, for inputs of any size
    return any(side * factor % 1 for side, factor in zip(shape[2:], factors))


def _by_the_sizes(call: Call, *args: Any, **kwargs: Any) -> Any:
    call.fired("interpolate(recompute_scale_factor=True)")
    if len(args) > 5:
        return call(*args[:5], True, *args[6:], **kwargs)
    return call(*args, **dict(kwargs, recompute_scale_factor=True))


table(
    "torch-interpolate-scale",
    "torch",
    [
        Meaning(
            "torch.nn.functional:interpolate",
            _by_the_sizes,
            "torch.nn",
            _gives_a_fractional_size,
            in_place=True,
        )
    ],
    changed="1.6",
    function=guard,
    scan_rows=False,
    summary="`interpolate` and `Upsample` place pixels by the ratio of the sizes.",
    cause="Pixels were placed by the ratio of the rounded sizes. Since torch 1.6 they are placed by the "
    "factor itself, which differs when the size times the factor is not whole.",
    change="Old code that passes a fractional `scale_factor` gets `recompute_scale_factor=True`.",
    apis=["torch.nn.functional.interpolate(!size)", "torch.nn.functional.upsample"],
)


# A side of one pixel was taken at -0.5. There the first pixel has this weight, and the second has the rest.
_FIRST_PIXEL = {"linear": 1.0, "bilinear": 1.0, "trilinear": 1.0, "bicubic": 1.09375}


def _weighs_unaligned_pixels(args: Args, kwargs: Kwargs) -> bool:
    return argument(args, kwargs, 3, "mode") in _FIRST_PIXEL and not argument(
        args, kwargs, 4, "align_corners"
    )


def _from_the_first_pixel(call: Call, input: Any, *args: Any, **kwargs: Any) -> Any:
    result = call(input, *args, **kwargs)
    if not is_plain(result) or kwargs.get("antialias") or any(type(side) is not int for side in result.shape):
        return result
    shrunk = [dim for dim in range(2, result.dim()) if result.size(dim) == 1 < input.size(dim)]
    if not shrunk:
        return result
    call.fired("interpolate takes a side of one pixel from the first")
    weight = _FIRST_PIXEL[argument(args, kwargs, 2, "mode")]
    for dim in shrunk:
        edge = input.narrow(dim, 0, 1)
        input = (edge if weight == 1 else weight * edge + (1 - weight) * input.narrow(dim, 1, 1)).expand_as(
            input
        )
    return call(input, *args, **kwargs)


table(
    "torch-interpolate-one-pixel",
    "torch",
    [
        Meaning(
            "torch.nn.functional:interpolate",
            _from_the_first_pixel,
            "torch.nn",
            _weighs_unaligned_pixels,
            in_place=True,
        )
    ],
    changed="1.10",
    scan_rows=False,
    summary="Linear and cubic `interpolate` to a side of one pixel takes the first pixel.",
    cause="Since torch 1.10 it takes the middle.",
    change="Old code gets the first.",
    limits="Not in scripted or traced code.",
)
