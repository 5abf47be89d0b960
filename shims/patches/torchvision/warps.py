"""The geometry and the filters of rotations, affine and perspective transforms."""

import math
from typing import Any, List

from shims.patches.torchvision.images import CLASSES, FUNCTIONS, PIPELINE
from shims.support.torch_compilers import guard
from shims.tables import DECLINED, Call, Default, Meaning, Retry, asking_frame, table

_BICUBIC = 3
_CENTER = 6
_MATRIX = f"{FUNCTIONS}:_get_inverse_affine_matrix"


def _about_the_old_center(call: Call, img: Any, *args: Any, **kwargs: Any) -> Any:
    from PIL.Image import Image

    if isinstance(img, Image) and (args[_CENTER] if len(args) > _CENTER else kwargs.get("center")) is None:
        call.fired("affine turns about its old centre")
        args, kwargs["center"] = args[:_CENTER], [side / 2 + 0.5 for side in img.size]
    return call(img, *args, **kwargs)


def _with_the_center_moved(call: Call, center: Any, *args: Any, **kwargs: Any) -> Any:
    frame = asking_frame()
    if any(center) and frame and frame.f_code.co_name == "affine":  # for a tensor, the centre is the origin
        call.fired("affine turns about its old centre")
        center = [place + 0.5 for place in center]
    return call(center, *args, **kwargs)


table(
    "torchvision-affine-center",
    "torchvision",
    [
        Meaning(f"{FUNCTIONS}:affine", _about_the_old_center, PIPELINE, in_place=True, versions=">=0.12"),
        Meaning(_MATRIX, _with_the_center_moved, PIPELINE, in_place=True, versions="<0.12"),
    ],
    changed="0.8",
    function=guard,
    summary="`affine` turns a PIL image about its old centre.",
    cause="Until torchvision 0.8 the image turned about a point half a pixel below and right of its centre.",
    change="Old code that passes no `center` gets that point.",
    apis=[f"{CLASSES}.RandomAffine", f"{FUNCTIONS}.affine"],
)


def _with_the_old_shear(
    call: Call, center: Any, angle: float, shift: Any, scale: float, shear: Any, **kwargs: Any
) -> Any:
    """Each axis was turned by the angle plus its own shear, and kept its length."""
    shears = shear if isinstance(shear, (list, tuple)) else [shear, 0]
    if kwargs or not any(shears):
        return call(center, angle, shift, scale, shear, **kwargs)
    call.fired("affine shears by its old formula")
    first, second = (math.radians(angle + each) for each in shears)
    size = scale * math.cos(first - second)
    matrix: List[float] = []
    for row, middle in zip(
        [(math.cos(first), math.sin(first)), (-math.sin(second), math.cos(second))], center
    ):
        x, y = (entry / size for entry in row)
        matrix += [x, y, middle - x * (center[0] + shift[0]) - y * (center[1] + shift[1])]
    return matrix


table(
    "torchvision-shear",
    "torchvision",
    [
        Meaning(
            _MATRIX,
            _with_the_old_shear,
            # Not the automatic augmentations, which came later.
            f"{FUNCTIONS} {CLASSES}.transforms torchvision.datasets torch.nn torch.utils.data",
            in_place=True,
        )
    ],
    changed="0.5",
    function=guard,
    summary="`affine` shears by its old formula.",
    cause="Until torchvision 0.5 a shear also squeezed the image.",
    change="Old code gets that transform.",
    apis=[f"{CLASSES}.RandomAffine(shear=)"],
)


def _with_a_float_angle(call: Call, img: Any, angle: Any, *args: Any, **kwargs: Any) -> Any:
    if not hasattr(angle, "__float__"):
        return DECLINED
    call.fired(f"an angle of type {type(angle).__name__}")
    return call(img, float(angle), *args, **kwargs)


table(
    "torchvision-numpy-angles",
    "torchvision",
    [
        Retry(
            FUNCTIONS + ":{rotate,affine}",
            TypeError,
            "Argument angle should be int or float",
            _with_a_float_angle,
            removed="0.8",
            in_place=True,
        )
    ],
    changed="0.8",
    summary="`rotate` and `affine` take any number as the angle.",
    cause="torchvision 0.8 began to check the type, which refuses `np.random.choice([0, 90])`.",
    change="For old code, the angle is converted to a float.",
)


def _bicubic_for_pillow(call: Call, img: Any, *args: Any, **kwargs: Any) -> Any:
    from PIL.Image import Image

    if isinstance(img, Image) and len(args) < 3 and "interpolation" not in kwargs:
        call.fired(f"perspective(interpolation={_BICUBIC})")
        kwargs["interpolation"] = _BICUBIC
    return call(img, *args, **kwargs)


table(
    "torchvision-perspective-filter",
    "torchvision",
    [
        Default(f"{CLASSES}:RandomPerspective.__init__", "interpolation", _BICUBIC),
        Meaning(f"{FUNCTIONS}:perspective", _bicubic_for_pillow, in_place=True),
    ],
    changed="0.8",
    summary="`RandomPerspective` and `perspective` interpolate bicubically",
    cause="torchvision 0.8 made the default bilinear.",
    change="Old code that passes no `interpolation` gets bicubic.",
)
