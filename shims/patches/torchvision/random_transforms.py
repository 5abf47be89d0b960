"""The generator behind the random transforms, and the order of their draws."""

from shims.patches.torchvision.images import CLASSES, PIPELINE
from shims.support.torch_compilers import guard
from shims.tables import Meaning, table

table(
    "torchvision-python-flips",
    "torchvision",
    [
        Meaning(
            CLASSES + ":Random{Horizontal,Vertical}Flip.forward", ".old.draws:flip", PIPELINE, in_place=True
        )
    ],
    changed="0.7",
    function=guard,
    summary="Random flips follow `random.seed`.",
    cause="Flips drew from Python's `random` until torchvision 0.7, so `random.seed(n)` kept an image and "
    "its mask together.",
    change="For old code they draw from `random`.",
    apis=[f"{CLASSES}.RandomHorizontalFlip", f"{CLASSES}.RandomVerticalFlip"],
)

_PYTHON_DRAWS = {
    "RandomApply.forward": "apply_some",
    "RandomGrayscale.forward": "gray",
    "RandomCrop.get_params": "crop",
    "RandomResizedCrop.get_params": "resized_crop",
    "RandomRotation.get_params": "angle",
    "RandomAffine.get_params": "affine",
    "RandomPerspective.forward": "distort",
    "RandomPerspective.get_params": "corners",
    "RandomErasing.forward": "erase",
}

table(
    "torchvision-python-random",
    "torchvision",
    [
        Meaning(f"{CLASSES}:{method}", f".old.draws:{old}", PIPELINE, in_place=True)
        for method, old in _PYTHON_DRAWS.items()
    ],
    changed="0.8",
    function=guard,
    summary="Random crops, rotations, warps and erasing follow `random.seed`.",
    cause="The transforms drew from Python's `random` until torchvision 0.8. Code that calls "
    "`random.seed(n)` before an image and again before its mask now crops the two differently.",
    change="For old code they draw from `random`, in the old order.",
    limits="`RandomResizedCrop` changed within torchvision 0.2, and draws as 0.2.1 did.",
    apis=sorted({f"{CLASSES}.{method.partition('.')[0]}" for method in _PYTHON_DRAWS}),
)

table(
    "torchvision-erasing-ratio",
    "torchvision",
    [Meaning(f"{CLASSES}:RandomErasing.get_params", ".old.draws:erased_rectangle", PIPELINE, in_place=True)],
    ">=0.8",
    changed="0.9",
    function=guard,
    summary="`RandomErasing` draws its aspect ratio on a linear scale.",
    cause="Since torchvision 0.9 the scale is logarithmic, so fewer rectangles are tall.",
    change="For old code the same seed erases the same rectangles.",
    apis=[f"{CLASSES}.RandomErasing"],
)

table(
    "torchvision-color-jitter",
    "torchvision",
    [
        Meaning(
            f"{CLASSES}:ColorJitter.get_params",
            ".old.draws:color_transform",
            PIPELINE,
            in_place=True,
            versions=">=0.9",
        ),
        Meaning(f"{CLASSES}:ColorJitter.forward", ".old.draws:jitter", PIPELINE, in_place=True),
    ],
    ">=0.7",
    changed="0.9",
    function=guard,
    summary="`ColorJitter.get_params` returns a transform.",
    symptoms=["ColorJitter.get_params ... 'tuple' object is not callable"],
    cause="`get_params` returned a transform, which code applied to every frame of a clip. Since "
    "torchvision 0.9 it returns numbers.",
    change="Old code gets the transform, and `ColorJitter` draws as it did in the period.",
    apis=[f"{CLASSES}.ColorJitter"],
)

table(
    "torchvision-random-choice",
    "torchvision",
    [Meaning(f"{CLASSES}:RandomChoice.__call__", ".old.draws:choose", PIPELINE, in_place=True)],
    changed="0.11",
    function=guard,
    summary="A seeded `RandomChoice` picks what it did.",
    cause="torchvision 0.11 went from `random.choice` to `random.choices`, which picks otherwise from a seed.",
    change="For old code it is `random.choice`.",
    apis=[f"{CLASSES}.RandomChoice"],
)
