"""Changes in torch that no patch undoes."""

from shims.tables import caveat

caveat(
    "torch",
    "1.2",
    summary="Comparisons give bool tensors, not `uint8`, and a NumPy bool array indexes as a mask, not as 0 and 1",
    advice="Add `.byte()` where a mask is printed, saved, checked for its dtype or multiplied as a matrix.",
)
caveat(
    "torch",
    "1.5",
    summary="Optimizers no longer add the weight decay to `.grad` itself",
    advice="The steps are the same. Gradients that are logged after a step, or not zeroed, lack that term.",
)
caveat(
    "torch",
    "1.6",
    summary="`uniform_`, `normal_` and `bernoulli_` fill a transposed tensor in another order",
    advice="Fill a contiguous tensor and copy it, to get the same numbers from a seed.",
)
caveat(
    "torch",
    "1.8",
    summary="`sort`, `topk` and `median` give other positions among equal values",
    advice="The values are the same. The order among equals was never defined.",
)
caveat(
    "torch",
    "1.8",
    summary="On a GPU, a seed gives other numbers than it did, and equal values other positions",
    advice="Compare statistics over several seeds, not single runs.",
    apis=["torch.cuda.manual_seed", "torch.cuda.manual_seed_all"],
)
caveat(
    "torch",
    "1.10",
    summary="Linear and cubic `interpolate` to a side of one pixel takes the middle, not the first pixel",
    advice="Pass `align_corners=True` for that call to get the first.",
)
caveat(
    "torch",
    "2.0",
    summary="Code that checks `torch.__version__` for 1.x refuses to run, since shims leaves the version true",
    advice="Remove the check, or install the torch that it asks for.",
    apis=["torch.__version__"],
    symptoms=["assert torch.__version__ ... AssertionError"],
)
caveat(
    "torch",
    "2.7",
    summary="On the CPU, dropout, `bernoulli_`, `exponential_` and `multinomial` no longer draw from MKL, as "
    "they did in torch 2.0 to 2.6",
    advice="Where only one of the two stacks is among them, compare statistics over several seeds, not single runs.",
)
caveat(
    "torch",
    "2.7",
    summary="`randint` over a range of 2**28 to 2**32 takes two numbers from the generator, not one",
    advice="A seed that is drawn this way differs, and so does all that is drawn after it.",
)
caveat(
    "torch",
    "2.13",
    summary="Named tensors are gone: `names`, `rename`, `refine_names`, `align_to`",
    advice="Use `permute` and `unsqueeze`, or einops.",
    apis=["torch.Tensor.refine_names", "torch.Tensor.align_to", "torch.Tensor.align_as"],
    gone=True,
)
