"""Seeds. The same keyword gave one stream of numbers before 0.19 and another after, so it takes a period."""

import sys
import threading
from types import SimpleNamespace
from typing import Any, Callable, Dict, Optional

from shims.tables import Argument, Call, Edits, Meaning, table, written_before

# The place, its public package, and the keyword that became `rng`.
SEEDED = [
    ("data._binary_blobs:binary_blobs", "data.binary_blobs", "seed"),
    ("draw._random_shapes:random_shapes", "draw.random_shapes", "random_seed"),
    ("feature.brief:BRIEF.__init__", "feature.BRIEF", "sample_seed"),
    ("measure.fit:ransac", "measure.ransac", "random_state"),
    ("morphology._skeletonize:medial_axis", "morphology.medial_axis", "random_state"),
    ("restoration.deconvolution:unsupervised_wiener", "restoration.unsupervised_wiener", "random_state"),
    ("segmentation._quickshift:quickshift", "segmentation.quickshift", "random_seed"),
    ("transform.hough_transform:probabilistic_hough_line", "transform.probabilistic_hough_line", "seed"),
    ("util.noise:random_noise", "util.random_noise", "seed"),
]
RANSAC_SEED_POSITION = 10

table(
    "skimage-seed-keywords",
    "skimage",
    [
        Argument("skimage." + place, keyword, "0.23", renamed="rng", public="skimage." + public)
        for place, public, keyword in SEEDED
    ],
    changed="0.23",
    summary="`seed`, `random_seed`, `sample_seed` and `random_state` stand for `rng`",
    symptoms=["seed keyword not in allowed keywords"],
    cause="scikit-image renamed them. They drew other numbers before 0.19, and only a period says which are meant.",
)


def _as_generator(call: Call, keyword: str, draws: Any) -> Dict[str, Any]:
    return {"rng" if call.release >= (0, 21) else keyword: draws}


def random_noise(call: Call, image: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    from shims.patches.skimage.old.draws import OldDraws

    options = {**dict(zip(("mode", "seed", "clip"), args)), **kwargs}
    seed = options.pop("seed", None)
    if "rng" in options or isinstance(seed, np.random.Generator):
        return call(image, *args, **kwargs)
    call.fired("skimage.util.random_noise drew from NumPy's global generator")
    if seed is not None:
        np.random.seed(seed)
    draws = OldDraws(None)
    noisy = call(image, **_as_generator(call, "seed", draws), **options)
    if options.get("mode", "").lower() in ("salt", "pepper", "s&p"):
        # It drew twice even when a probability was 0 or 1, and later draws depend on that.
        np.random.random_sample((2 - draws.uniform_draws, np.size(image)))
    return noisy


table(
    "skimage-global-noise",
    "skimage",
    [Meaning("skimage.util.noise:random_noise", random_noise, public="skimage.util.random_noise")],
    changed="0.19",
    summary="`random_noise` draws from NumPy's global generator, so `np.random.seed` fixes it",
)


def binary_blobs(call: Call, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.skimage.old.draws import OldDraws

    seed = args[4] if len(args) > 4 else kwargs.pop("seed", None)
    if seed is None:
        return call(*args, **kwargs)
    call.fired("skimage.data.binary_blobs drew from a RandomState")
    return call(*args[:4], **kwargs, **_as_generator(call, "seed", OldDraws(seed)))


def ransac(call: Call, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.skimage.old.draws import DrawsWithReplacement, OldDraws

    kwargs.update(zip(("random_state", "initial_inliers"), args[RANSAC_SEED_POSITION:]))
    seed = kwargs.pop("random_state", None)
    draws = (DrawsWithReplacement if written_before("skimage", "0.16") else OldDraws)(seed)
    call.fired("skimage.measure.ransac drew from a RandomState")
    result = call(*args[:RANSAC_SEED_POSITION], **kwargs, **_as_generator(call, "random_state", draws))
    if isinstance(draws, DrawsWithReplacement):
        draws.take_back_last_draw()
    return result


def unseeded(seed: Optional[int]) -> Callable[..., Any]:
    """The meaning of a function that took no seed, and always used this one."""

    def with_old_draws(call: Call, *args: Any, **kwargs: Any) -> Any:
        from shims.patches.skimage.old.draws import OldDraws

        call.fired(f"{call.api} drew from a RandomState")
        return call(*args, **{**_as_generator(call, "random_state", OldDraws(seed)), **kwargs})

    return with_old_draws


def remember_seed(call: Call, brief: Any, *args: Any, **kwargs: Any) -> None:
    call(brief, *args, **kwargs)
    brief._old_seed = args[4] if len(args) > 4 else kwargs.get("sample_seed", 1)


def brief_pattern(call: Call, brief: Any, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.skimage.old.draws import OldDraws

    if vars(brief).get("_old_seed") is None:
        return call(brief, *args, **kwargs)
    call.fired("skimage.feature.BRIEF drew its pattern from a RandomState")
    name = "sample_seed" if call.release < (0, 21) else "rng"
    before = getattr(brief, name)
    setattr(brief, name, OldDraws(brief._old_seed))
    try:
        return call(brief, *args, **kwargs)
    finally:
        setattr(brief, name, before)


def _has_no_rng(args: Any, kwargs: Dict[str, Any]) -> bool:
    return "rng" not in kwargs


table(
    "skimage-old-draws",
    "skimage",
    [
        Meaning("skimage." + place, function, when=_has_no_rng, public="skimage." + public)
        for place, public, function in (
            ("data._binary_blobs:binary_blobs", "data.binary_blobs", binary_blobs),
            ("feature.brief:BRIEF.__init__", "feature.BRIEF", remember_seed),
            ("feature.brief:BRIEF.extract", "feature.BRIEF.extract", brief_pattern),
            ("measure.fit:ransac", "measure.ransac", ransac),
            ("morphology._skeletonize:medial_axis", "morphology.medial_axis", unseeded(0)),
            (
                "restoration.deconvolution:unsupervised_wiener",
                "restoration.unsupervised_wiener",
                unseeded(None),
            ),
        )
    ],
    changed="0.19",
    summary="`ransac`, `BRIEF`, `binary_blobs`, `medial_axis` and `unsupervised_wiener` draw their old numbers",
    cause="scikit-image 0.19 went over from NumPy's `RandomState` to its `Generator`.",
)


class _NumPyOfQuickshift(threading.local):
    """Stands for NumPy in the compiled module, which takes only an integer and seeds a Generator itself."""

    draws: Any = None

    def __getattr__(self, name: str) -> Any:
        if name == "random" and self.draws is not None:
            return SimpleNamespace(default_rng=self.draws)
        return getattr(sys.modules["numpy"], name)


_quickshift_numpy = _NumPyOfQuickshift()


def quickshift(call: Call, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.skimage.old.draws import OldDraws

    call.fired("skimage.segmentation.quickshift drew from a RandomState")
    _quickshift_numpy.draws = OldDraws
    try:
        return call(*args, **kwargs)
    finally:
        _quickshift_numpy.draws = None


def replace_numpy(skimage: Any, edits: Edits) -> None:
    edits.on_import(
        "skimage.segmentation._quickshift_cy",
        lambda module, edits: edits.set(module, "np", _quickshift_numpy),
    )


table(
    "skimage-quickshift-ties",
    "skimage",
    [
        Meaning(
            "skimage.segmentation._quickshift:quickshift",
            quickshift,
            when=_has_no_rng,
            public="skimage.segmentation.quickshift",
        )
    ],
    function=replace_numpy,
    changed="0.19",
    summary="A seed gives `quickshift` the same noise with which to break ties",
)


def every_trial(call: Call, inliers: int, samples: int, drawn: int, probability: float) -> Any:
    if probability != 1:
        return call(inliers, samples, drawn, probability)
    call.fired("skimage.measure.ransac(stop_probability=1) does not stop early")
    return float("inf")


table(
    "skimage-ransac-trials",
    "skimage",
    [
        Meaning(
            "skimage.measure.fit:_dynamic_max_trials",
            every_trial,
            through="skimage",
            public="skimage.measure.ransac",
        )
    ],
    changed="0.20",
    summary="`ransac` runs all its trials by default",
    limits="With a `stop_probability` below 1 it stops by today's count.",
)
