"""The libraries that shims has patches for. Read at start-up, so it holds data only."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Dict, Optional

    Catchers = Dict[str, Callable[[Dict[str, Any]], bool]]


class Library:
    """name           what is imported; shims/release_dates.py has its release days under this name
    distributions  the names under which it is installed, the usual one first
    folder         its folder in shims/patches
    prefix         the first word of its patches' names
    packages       other top-level packages that are part of it
    partner        a library that is released together with it, so that a pin of one dates the other
    catchers       its functions that swallow any error and go on, each with a test of its local variables
    dated          false if shims only helps its old releases run: a period then judges it like any package
    """

    def __init__(
        self,
        name: str,
        distributions: str = "",
        folder: str = "",
        prefix: str = "",
        packages: str = "",
        partner: str = "",
        catchers: "Optional[Catchers]" = None,
        dated: bool = True,
    ) -> None:
        self.name, self.folder, self.dated = name, folder or name, dated
        self.prefix = prefix or self.folder
        self.distributions = (distributions or name).split()
        self.packages = [name, *packages.split()]
        self.partner, self.catchers = partner, catchers or {}


def _scores_a_failed_candidate(variables: "Dict[str, Any]") -> bool:
    """A search goes on after a failed fit, unless what was refused is the same in every candidate."""
    candidate = variables.get("parameters")
    if not candidate or variables.get("error_score") == "raise":
        return False
    error = sys.exc_info()[1]
    if type(error).__name__ != "InvalidParameterError":
        return True
    return any(
        f"The '{name.rpartition('__')[2]}' parameter" in str(error)
        or isinstance(value, list)  # of a pipeline's steps, say
        or hasattr(value, "get_params")
        for name, value in candidate.items()
    )


LIBRARIES = {
    library.name: library
    for library in (
        Library("python"),
        Library("numpy"),
        Library("scipy"),
        Library("pandas"),
        Library("sklearn", "scikit-learn sklearn", catchers={"_fit_and_score": _scores_a_failed_candidate}),
        Library("skimage", "scikit-image"),
        Library("PIL", "pillow pillow-simd", folder="pillow"),
        Library(
            "cv2",
            "opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless opencv "
            "py-opencv",
            folder="opencv",
        ),
        Library("matplotlib", "matplotlib matplotlib-base", packages="mpl_toolkits"),
        Library("yaml", "pyyaml"),
        Library("h5py"),
        Library("networkx"),
        Library("google.protobuf", "protobuf", folder="protobuf"),
        Library(
            "torch", "torch pytorch pytorch-cpu pytorch-gpu", packages="functorch", partner="torchvision"
        ),
        Library("torchvision", "torchvision torchvision-cpu", partner="torch"),
        Library(
            "tensorflow",
            "tensorflow tensorflow-cpu tensorflow-gpu tensorflow-base tensorflow-macos tensorflow-rocm "
            "intel-tensorflow nvidia-tensorflow tf-nightly",
            prefix="tf",
            packages="tensorflow_core",
        ),
        Library("keras", "keras keras-gpu", packages="tf_keras"),
        Library("paddle", "paddlepaddle paddlepaddle-gpu"),
        Library("numba", dated=False),
        Library("pyarrow", dated=False),
        *(
            Library(name, distribution, folder="huggingface", prefix="hf", dated=False)
            for name, distribution in (
                ("transformers", "transformers"),
                # It refuses its dependencies while it is being imported.
                ("transformers.utils.versions", "transformers"),
                ("pytorch_transformers", "pytorch-transformers"),
                ("pytorch_pretrained_bert", "pytorch-pretrained-bert"),
                ("tokenizers", "tokenizers"),
                ("huggingface_hub", "huggingface-hub"),
            )
        ),
    )
}
DATED = {name: library for name, library in LIBRARIES.items() if library.dated}

# Installed packages that only pass on a call which someone else asked for.
CARRIERS = (
    "cloudpickle",
    "dask",
    "decorator",
    "dill",
    "distributed",
    "joblib",
    "loky",
    "six",
    "tqdm",
    "wrapt",
)
