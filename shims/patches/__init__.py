"""The frameworks that shims has patches for. Read at start-up, so it holds data only."""

# import name: (folder here, first word of its patches' names, distributions that provide it)
FRAMEWORKS = {
    "python": ("python", "python", "python"),
    "numpy": ("numpy", "numpy", "numpy"),
    "scipy": ("scipy", "scipy", "scipy"),
    "pandas": ("pandas", "pandas", "pandas"),
    "sklearn": ("sklearn", "sklearn", "scikit-learn sklearn"),
    "skimage": ("skimage", "skimage", "scikit-image"),
    "PIL": ("pillow", "pillow", "pillow pillow-simd"),
    "matplotlib": ("matplotlib", "matplotlib", "matplotlib matplotlib-base"),
    "yaml": ("yaml", "yaml", "pyyaml"),
    "h5py": ("h5py", "h5py", "h5py"),
    "networkx": ("networkx", "networkx", "networkx"),
    "google.protobuf": ("protobuf", "protobuf", "protobuf"),
    "torch": ("torch", "torch", "torch pytorch pytorch-cpu pytorch-gpu"),
    "torchvision": ("torchvision", "torchvision", "torchvision torchvision-cpu"),
    "tensorflow": (
        "tensorflow",
        "tf",
        "tensorflow tensorflow-cpu tensorflow-gpu tensorflow-base tensorflow-macos tensorflow-rocm "
        "intel-tensorflow nvidia-tensorflow tf-nightly",
    ),
    "keras": ("keras", "keras", "keras keras-gpu"),
    "paddle": ("paddle", "paddle", "paddlepaddle paddlepaddle-gpu"),
}
# These have a `_standby.py`; see core/standby.py.
STANDBY = ("numpy",)

# The modules that the files in python/ are named after, so that start-up need not list that folder.
# With each, the first minor release of Python 3 in which one of its default patches holds.
PYTHON_NAMES = {
    "ast": 14,
    "asyncio": 11,
    "base64": 9,
    "cgi": 8,
    "collections": 10,
    "distutils": 0,
    "fractions": 9,
    "importlib": 12,
    "inspect": 11,
    "locale": 12,
    "logging": 13,
    "platform": 8,
    "time": 8,
}
PYTHON_OTHERS = {
    "argparse": 14,
    "configparser": 12,
    "dataclasses": 11,
    "html": 9,
    "pdb": 0,
    "pkgutil": 12,
    "unittest": 12,
}
# These may be missing from any release.
PYTHON_MODULES = """
    audioop cgi distutils imghdr imp pipes pkg_resources sre_compile sre_constants sre_parse
""".split()
