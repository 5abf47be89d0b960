"""Loaders that build plain data, and build other objects only from a trusted file."""

from typing import Any, Dict

import yaml
from yaml.constructor import ConstructorError

from shims.support import trust
from shims.tables import Edits

from . import plain_objects

MAX_NESTING = 150
MAX_CHARACTERS = 1 << 30
MAX_MAPPING_ENTRIES = 10_000_000
PYTHON_TAG = "tag:yaml.org,2002:python/"
# What `yaml.add_constructor` and its kin fill.
_REGISTRIES = "yaml_constructors yaml_multi_constructors yaml_implicit_resolvers yaml_path_resolvers".split()


class YAMLLoadWarning(RuntimeWarning):
    pass


def loader_for(stream: Any, edits: Edits) -> type:
    """Made for each load, so that it has the tags that the program has registered by then."""
    reason = trust.why_trusted(stream) if hasattr(stream, "read") else ""  # a str is text, not a path
    edits.fired(
        f"loaded in full: {reason}" if reason else "yaml.load without a Loader read plain data", "6.0"
    )
    namespace: Dict[str, Any] = {
        name: {**getattr(yaml.FullLoader, name), **getattr(yaml.Loader, name)} for name in _REGISTRIES
    }
    if reason:
        return type("TrustingLoader", (yaml.UnsafeLoader,), namespace)
    prefixes = {
        prefix: constructor
        for prefix, constructor in namespace["yaml_multi_constructors"].items()
        if not (prefix or "").startswith(PYTHON_TAG)
    }
    namespace["yaml_multi_constructors"] = {PYTHON_TAG: _construct_plain, **prefixes}
    return type("PlainLoader", (_LimitedLoader,), namespace)


class _LimitedLoader(yaml.SafeLoader):
    """Based on SafeLoader, so that no method that looks up a name or calls it is within reach."""

    def __init__(self, stream: Any) -> None:
        super().__init__(stream)
        self.shims_source, self.nesting = stream, 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.nesting += 1
        if self.nesting > MAX_NESTING or self.index > MAX_CHARACTERS:
            raise yaml.composer.ComposerError(
                problem=f"the document is over {MAX_NESTING} levels deep or {MAX_CHARACTERS} characters long",
                problem_mark=self.get_mark(),
            )
        node = super().compose_node(parent, index)
        self.nesting -= 1
        return node

    def flatten_mapping(self, node: Any) -> None:
        super().flatten_mapping(node)
        if len(node.value) > MAX_MAPPING_ENTRIES:
            raise _error(node, f"a mapping has over {MAX_MAPPING_ENTRIES} entries")


def _error(node: Any, problem: str) -> ConstructorError:
    return ConstructorError(problem=problem, problem_mark=node.start_mark)


def _construct_plain(loader: Any, suffix: str, node: Any) -> Any:
    kind, _, name = suffix.partition(":")
    try:
        if kind == "name":
            return plain_objects.named(name)
        if kind not in ("object", "object/apply", "object/new"):
            raise plain_objects.NotPlain
        build = plain_objects.builder(name)
        if isinstance(node, yaml.SequenceNode):
            return build({"args": loader.construct_sequence(node, deep=True)})
        fields = loader.construct_mapping(node, deep=True)
        return build({"state": fields} if kind == "object" else fields)
    except plain_objects.NotPlain:
        source = loader.shims_source
        advice = trust.how_to_trust(source if hasattr(source, "read") else None)
        raise _error(
            node, f"the YAML asks for {name} (!!python/{kind}), which can run code. {advice}"
        ) from None
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise _error(node, f"cannot build {name}: {error}") from error


def construct_for_full_loader(loader: Any, node: Any, edits: Edits) -> Any:
    source = loader.shims_source
    reason = trust.why_trusted(source) if hasattr(source, "read") else ""
    if not reason:
        value = _construct_plain(loader, node.tag[len(PYTHON_TAG) :], node)
        edits.fired("FullLoader read an object that is plain data")
        return value
    edits.fired(f"loaded in full: {reason}")
    unsafe = yaml.UnsafeLoader("")
    unsafe.yaml_constructors = loader.yaml_constructors
    unsafe.constructed_objects = loader.constructed_objects  # so that aliases keep their identity
    return unsafe.construct_object(node, deep=True)
