"""Changes in torch that no patch undoes."""

from shims.support.releases import release_day
from shims.tables import caveat


def _caveat(changed: str, summary: str, advice: str, *apis: str) -> None:
    caveat("torch", changed, release_day("torch", changed), summary, advice, apis)


_caveat(
    "1.2",
    "Comparisons give bool tensors, not `uint8`, and a NumPy bool array indexes as a mask, not as 0 and 1",
    "Add `.byte()` where a mask is printed, saved, checked for its dtype or multiplied as a matrix.",
)
_caveat(
    "1.7",
    "Among equal values, `argmax`, `argmin`, `max` and `min` pick the first; on the CPU it was often the last",
    "Expect other indices where there are ties, and a gradient that is shared between equal maxima.",
    "torch.argmax",
    "torch.argmin",
)
_caveat(
    "1.7",
    "`binary_cross_entropy` caps a term at 100, not 27.6",
    "Clamp the input to 1e-12 for the old cap.",
    "torch.nn.functional.binary_cross_entropy",
    "torch.nn.BCELoss",
)
_caveat(
    "1.8",
    "`multinomial` and `Categorical` draw other numbers from the same seed, as do most CUDA kernels",
    "Compare statistics over several seeds, not single runs.",
    "torch.multinomial",
    "torch.distributions.Categorical",
    "torch.utils.data.WeightedRandomSampler",
)
_caveat(
    "1.7",
    "On Ampere and later GPUs, convolutions round to TensorFloat-32",
    "Set `torch.backends.cudnn.allow_tf32 = False`.",
)
_caveat(
    "1.9",
    "Each loader worker seeds NumPy differently; before, all workers drew the same NumPy numbers",
    "Augmentation through `np.random` is now more varied than the author's was.",
    "torch.utils.data.DataLoader(num_workers=)",
)
_caveat(
    "1.10",
    "Where the two arguments of `torch.max` or `torch.min` are equal, each gets half of the gradient",
    "The second got all of it. Write `torch.where(a > b, a, b)` for the old gradient.",
)
_caveat(
    "1.12",
    "`cosine_similarity` applies `eps` to each norm, not to their product",
    "Results differ only for vectors shorter than about 1e-4.",
    "torch.nn.functional.cosine_similarity",
    "torch.nn.CosineSimilarity",
)
_caveat(
    "2.13",
    "Named tensors are gone: `names`, `rename`, `refine_names`, `align_to`",
    "Use `permute` and `unsqueeze`, or einops.",
    "torch.Tensor.refine_names",
    "torch.Tensor.align_to",
    "torch.Tensor.align_as",
)
caveat(
    "torch",
    "2.0",
    release_day("torch", "2.0"),
    "Code that checks `torch.__version__` for 1.x refuses to run, since shims leaves the version true",
    "Remove the check, or install the torch that it asks for.",
    apis=["torch.__version__"],
    symptoms=["assert torch.__version__ ... AssertionError"],
)
