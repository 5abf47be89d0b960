"""Changes in torchvision that no patch undoes."""

from shims.support.releases import release_day
from shims.tables import caveat


def _caveat(changed: str, summary: str, advice: str, *apis: str) -> None:
    caveat("torchvision", changed, release_day("torchvision", changed), summary, advice, apis)


_caveat(
    "0.5",
    "`affine` shears by another formula",
    "The old one also stretched the image. Expect slightly other pixels where `shear` is not 0.",
    "torchvision.transforms.RandomAffine(shear=)",
)
_caveat(
    "0.8",
    "`functional.perspective` defaults to bilinear, and `RandomPerspective` draws from torch's generator",
    "Pass `interpolation=Image.BICUBIC`, and seed with `torch.manual_seed`.",
    "torchvision.transforms.functional.perspective",
    "torchvision.transforms.RandomPerspective",
)
_caveat(
    "0.9",
    "`RandomErasing` draws its aspect ratio on a logarithmic scale",
    "The same seed erases other rectangles, which are less often wide.",
    "torchvision.transforms.RandomErasing",
)
