"""The distributions for which "the release of the project's day" is not the whole rule."""

from fnmatch import fnmatchcase
from typing import Container, Dict, Tuple

#: They must fit this machine, so the environment's release is kept, and a missing one is the newest.
FRAMEWORKS = ("torch", "tensorflow", "paddlepaddle")
_BUILT_FOR_TORCH = """
    flash-attn deepspeed torch-scatter torch-sparse torch-cluster torch-spline-conv pyg-lib pytorch3d detectron2
    mmcv-full horovod apex
""".split()
#: Compiled against a framework or released in step with it, and so treated alike.
PART_OF = {
    **dict.fromkeys("torchvision torchaudio torchcodec triton xformers bitsandbytes".split(), "torch"),
    **dict.fromkeys(_BUILT_FOR_TORCH, "torch"),
    **dict.fromkeys("keras tf-keras tensorflow-text tensorflow-io".split(), "tensorflow"),
}
#: The author's Python had wheels for these. Their sources take many minutes to build, and then often fail.
ONLY_AS_WHEELS = (*FRAMEWORKS, *"numpy scipy pandas scikit-learn scikit-image pillow h5py tokenizers".split())
#: A framework's other dependencies are never hidden by older ones. These are, within the range that it declares.
DATED_UNDER_A_FRAMEWORK = "numpy scipy pandas pillow h5py networkx fsspec matplotlib pyyaml".split()
#: What shims itself imports.
NEEDED_BY_SHIMS = "cloudpickle importlib-metadata packaging six tomli uv zipp".split()

#: Released together, and untested with each other's later releases.
FAMILY = (
    "transformers tokenizers huggingface-hub datasets accelerate peft diffusers sentence-transformers".split()
)
#: Other libraries import these wherever they find them, so the layer must not leave a broken one in sight.
IMPORTED_IF_PRESENT = """
    scipy pandas scikit-learn scikit-image matplotlib h5py pyarrow numba numexpr bottleneck opencv-python
    opencv-python-headless transformers datasets accelerate peft
""".split()
#: Pure Python, but tied to the interpreter's insides or to today's servers, and of no weight for results.
FOLLOW_PYTHON = """
    boto3 botocore s3transfer cloudpickle joblib pip pytest pluggy requests urllib3 setuptools six typing-extensions
    smart-open wheel
""".split()
#: Old certificates no longer open today's servers.
ALWAYS_NEWEST = ("certifi",)
#: Old sources build best with the oldest tools that know this Python.
BUILD_TOOLS = ("setuptools", "wheel", "packaging", "cython", "pip", "setuptools-scm", "flit-core")
#: If one of these must move, it moves at least this far. The OpenCV releases before 4.6 that have wheels for
#: today's Pythons return the later shapes already, from methods that cannot be patched.
FIRST_TO_MOVE_TO = {
    f"opencv{contrib}-python{headless}": "4.6"
    for contrib in ("", "-contrib")
    for headless in ("", "-headless")
}
#: Later releases are compiled against one old release of torch.
LAST_THAT_RUNS = {"torchtext": "0.6.0"}

_NEVER = {
    "part of Python": """
        argparse asyncio configparser contextvars dataclasses enum enum34 functools32 futures importlib ipaddress
        logging pathlib pickle pickle5 python statistics subprocess32 typing uuid wsgiref os sys re json math random
        time glob shutil collections itertools copy csv tkinter backports-weakref backports-zoneinfo
    """,
    "part of the author's system": """
        pkg-resources apturl brlapi command-not-found cupshelpers dbus-python distro-info language-selector pycairo
        pycups pygobject python-apt python-debian systemd-python ubuntu-* ufw unattended-upgrades xkit cloud-init
        conda conda-* anaconda-* navigator-updater mkl mkl-* intel-openmp pip wincertstore cudatoolkit cudnn
    """,
    "it comes with the framework": "nvidia-*-cu1* tensorflow-estimator tensorflow-tensorboard functorch",
}


def must_fit_the_machine(name: str) -> bool:
    return name in FRAMEWORKS or name in PART_OF


def is_built_for_a_framework(name: str) -> bool:
    """Its wheels are not on the index, since each fits one build of torch."""
    return name in _BUILT_FOR_TORCH


def first_that_runs(installed: Container[str]) -> Dict[str, Tuple[str, str]]:
    """With the reason. Earlier releases install, and then fail for a cause that no patch can remove."""
    first = {"soundfile": ("0.12", "first that brings libsndfile")}
    if not ("torch-scatter" in installed and "torch-sparse" in installed):
        first["torch-geometric"] = "2.3", "first wheel that needs no torch-sparse"
    return first


def why_never(name: str) -> str:
    """Why this name is not taken from the index, or ""."""
    return next(
        (why for why, names in _NEVER.items() if any(fnmatchcase(name, n) for n in names.split())), ""
    )
