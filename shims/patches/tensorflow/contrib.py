"""Serves `tensorflow.contrib`. Each package's names are offered at any depth of its private modules."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, List, Union

import shims
from shims.support import module_views, tf1_extra
from shims.tables import Edits, called_by_old_code, placeholder, would_die

_ROOTS = ("tensorflow.contrib", "tensorflow.examples")
_V1 = "tensorflow:compat.v1"
_PYTHON = "tensorflow.python"
_OWN_LAYERS = ".layers .norms .weights .layer_parts .framework"
# Where each package's names are today, first one first. A leading dot is old/contrib.
_SOURCES = {
    "slim": f"tf_slim {_OWN_LAYERS} .moved:framework",
    "layers": f"tf_slim.layers {_OWN_LAYERS}",
    "framework": ".moved:framework tf_slim.ops.variables tf_slim.ops.arg_scope "
    "tf_slim.ops.framework_ops .framework",
    "losses": "tf_slim.losses",
    "metrics": "tf_slim.metrics",
    "training": ".hparams tf_slim.training.training tf_slim.training.evaluation",
    "rnn": f".rnn {_PYTHON}.ops.rnn_cell_impl {_V1}.nn",
    "crf": ".crf",
    "seq2seq": ".sequence_losses .attention .attention_cell .decoder_helpers .decoding .beam_search",
    "legacy_seq2seq": ".sequence_losses:legacy .legacy_seq2seq",
    "data": f"{_V1}.data.experimental {_V1}.data",
    "distributions": f"{_V1}.distributions",
    "eager": ".moved:eager",
    "learn": ".moved:learn .vocabulary",
    "opt": ".scipy_optimizer",
    "summary": ".moved:summary",
    "tpu": f"{_V1}.estimator.tpu {_V1}.tpu",
    "cluster_resolver": f"{_V1}.distribute.cluster_resolver",
    "util": ".moved:util",
    "lookup": f".moved:lookup {_PYTHON}.ops.lookup_ops",
    "signal": f"{_V1}.signal",
    "autograph": f"{_V1}.autograph",
    "stateless": f"{_PYTHON}.ops.stateless_random_ops",
    "keras": f"{_V1}.keras",
    "graph_editor": f"{_PYTHON}.ops.op_selector",
}
# The tf-slim package that holds a contrib package's private modules.
_SLIM_PACKAGES = {"slim": "tf_slim", "layers": "tf_slim.layers", "framework": "tf_slim.ops"}
_FOLDERS = ("python", "ops", "api", "slim", "layers", "keras")
_GONE = (
    "it is not among the parts of tf.contrib that are rebuilt (see `shims show tf-contrib`). "
    "The last TensorFlow with tf.contrib is 1.15."
)


@shims.patch(
    "tf-contrib",
    framework="tensorflow",
    changed="2.0",
    implied_by={"keras": "2.3"},
    symptoms=["No module named 'tensorflow.contrib'", "has no attribute 'contrib'"],
    apis=[
        "tensorflow.contrib." + name
        for name in """
            layers rnn slim framework losses metrics crf data lookup signal util
            seq2seq legacy_seq2seq summary tpu opt.ScipyOptimizerInterface learn.preprocessing
            training distributions eager cluster_resolver autograph stateless keras learn.ModeKeys
        """.split()
    ],
    cause="TensorFlow 2 dropped `tf.contrib`.",
    change="`layers`, `slim`, `framework`, `losses` and `metrics` come from tf-slim. These are rebuilt, with their "
    "old variable names: `rnn`, `legacy_seq2seq`, `seq2seq` (attention, helpers, basic and beam decoders), `crf`, "
    "`HParams`, `opt.ScipyOptimizerInterface`, `learn`'s `VocabularyProcessor`, and `tpu` with `use_tpu=False`. "
    "`summary`, `data`, `lookup` and others that moved into TensorFlow are found there. Any other name can be "
    "imported, and raises `shims.UnsupportedError` when it is called.",
    limits="Without tf-slim, from the extra `ml-shims[tf1]`, `layers` and `slim` have only `arg_scope`, the variable "
    "helpers, initializers, regularizers, and the dense, convolution, pooling, dropout and normalization layers; the "
    "rest says what to install. `cudnn_rnn` and the estimators of `learn` do not come back. A saved vocabulary "
    "that names a tokenizer of your own loads only from SHIMS_TRUST.",
)
def contrib(tensorflow: Any, edits: Edits) -> None:
    """`tf.contrib`: layers, slim, rnn, seq2seq, summary and more."""

    class Package(ModuleType):
        def __getattr__(self, name: str) -> Any:
            if name == "__all__":
                # Without the sources' own imports, whose `tf` would replace the importer's.
                public = (name for name in dir(self) if name[0] != "_")
                return [name for name in public if not _is_an_import(_find(self.__name__, name))]
            value = None if name.startswith("__") else _find(self.__name__, name)
            if value is not None:
                edits.fired(f"{self.__name__}.{name}")
                return value
            return _stand_in(self.__name__, name)

        def __dir__(self) -> List[str]:
            return sorted({name for source in _sources(self.__name__) for name in dir(source)})

        def __setattr__(self, name: str, value: object) -> None:
            if not isinstance(value, Package):  # the module `arg_scope` must not hide the function
                super().__setattr__(name, value)

        def __call__(self, *args: object, **kwargs: object) -> None:
            placeholder(self.__name__, _reason(self.__name__))()

    def build(name: str) -> Any:
        def fill(module: Any) -> None:
            module.__class__ = Package
            edits.provide_module(name + ".*", build)

        is_class = name.rpartition(".")[2].lstrip("_")[:1].isupper()
        if name in _ROOTS:
            return fill if called_by_old_code() else None
        # Code that tries to import a package that is gone has a fallback, which a stand-in would keep it from.
        return (
            None
            if is_class or (_package(name) not in _SOURCES and not would_die(ModuleNotFoundError))
            else fill
        )

    for root in _ROOTS:
        edits.provide_module(root, build)
    module_views.Layout("tensorflow", {":contrib": _ROOTS[0]}).show(edits)
    edits.on_import("tensorflow.python.autograph.core.config", _keep_from_autograph)


def _keep_from_autograph(config: Any, edits: Edits) -> None:
    """It rewrites what a cell calls, unless that is part of TensorFlow, as contrib was."""
    edits.set(config, "CONVERSION_RULES", (config.DoNotConvert("shims"), *config.CONVERSION_RULES))


def _is_an_import(value: object) -> bool:
    return isinstance(value, ModuleType) or getattr(value, "__module__", "") in ("typing", "collections")


def _stand_in(module: str, name: str) -> Any:
    """A class or a module that raises when it is called. Code that checks for the name is told it is missing."""
    path = f"{module}.{name}"
    provided = module == _ROOTS[0] and name in _SOURCES or name in _FOLDERS
    if name.startswith("__") or not provided and not would_die(AttributeError):
        raise AttributeError(f"module {module!r} has no attribute {name!r}. {_reason(path)}")
    return placeholder(path, _reason(path)) if name.lstrip("_")[:1].isupper() else import_module(path)


def _reason(path: str) -> Union[str, Exception]:
    needs_slim = "tf_slim" in _SOURCES.get(_package(path), "") and find_spec("tf_slim") is None
    return tf1_extra.missing("tf_slim") if needs_slim else _GONE


def _package(module: str) -> str:
    return module.split(".")[2] if module.startswith(_ROOTS[0] + ".") else ""


def _find(module: str, name: str) -> Any:
    if _package(module) in _SLIM_PACKAGES and name in _FOLDERS:
        return None
    for source in _sources(module):
        if hasattr(source, name):
            return getattr(source, name)
    return _slim_module(f"{module}.{name}")


def _sources(module: str) -> Any:
    closest = _slim_module(module)
    if closest is not None:
        yield closest
    for target in _SOURCES.get(_package(module), "").split():
        name, _, path = target.partition(":")
        if not name.startswith("tf_slim") or find_spec("tf_slim"):
            source = import_module(name, f"{__package__}.old.contrib")
            for attribute in filter(None, path.split(".")):
                source = getattr(source, attribute)
            yield source


def _slim_module(module: str) -> Any:
    """tf-slim's copy of a private module, such as `slim.python.slim.nets.vgg`."""
    package = _SLIM_PACKAGES.get(_package(module))
    inner = [part for part in module.split(".")[3:] if part not in _FOLDERS]
    if module.endswith(".layers.layers"):
        inner = ["layers"]
    try:
        return import_module(".".join([package, *inner])) if package and inner else None
    except ModuleNotFoundError:
        return None
