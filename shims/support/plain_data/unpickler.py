"""An unpickler for arrays, scalars and standard containers, which runs none of the file's code."""

import _compat_pickle
import argparse
import collections
import importlib
import pickle
import types
from typing import Any, Callable, Dict, Iterable, List, Set, Tuple

from shims.support.plain_data import attribute_dicts, limits, python2
from shims.support.plain_data.limits import MAX_DEPTH, NotPlainData, PastLimit, UnknownName

# A real pickle names these, as the default of a `defaultdict` or the type of an option, and never calls them.
_ONLY_NAMED = (object, bool, int, float, str, list, tuple, dict)
_COLLECTIONS = (set, frozenset, dict, collections.deque)
_HAVE_ATTRIBUTES = (argparse.Namespace, types.SimpleNamespace, collections.OrderedDict)


def _encode(text: str, encoding: str) -> bytes:
    if type(text) is not str or encoding not in ("latin1", "latin-1"):
        raise NotPlainData("a codec other than latin1")
    return text.encode("latin1")


def todays_name(module: str, name: str) -> Tuple[str, str]:
    """The protocols before 3 write the names of Python 2."""
    if (module, name) in _compat_pickle.NAME_MAPPING:
        return _compat_pickle.NAME_MAPPING[module, name]
    if module == "pathlib._local":  # as Python 3.13 writes it
        return "pathlib", name
    return _compat_pickle.IMPORT_MAPPING.get(module, module), name


def _then_measured(step: Callable[[Any], None]) -> Callable[[Any], None]:
    def measured_step(unpickler: "PlainUnpickler") -> None:
        step(unpickler)
        unpickler._measure(unpickler.stack[-1], unpickler.stack[-1])

    return measured_step


class PlainUnpickler(python2.Unpickler):
    """A subclass allows more through `names`, `find_other` and `is_own`."""

    names = {
        "argparse": "Namespace",
        "builtins": "bool bytearray bytes complex dict float frozenset int list object set slice str tuple",
        "collections": "Counter OrderedDict defaultdict deque",
        "datetime": "date datetime timedelta",
    }
    #: The size of the whole file, where the pickle is only a part of it.
    file_bytes = 0

    def __init__(self, file: Any, **options: Any) -> None:
        self._source = limits.CountedFile(file)
        super().__init__(self._source, **options)
        table: Any = self.dispatch
        for name in ("TUPLE", "TUPLE1", "TUPLE2", "TUPLE3"):
            table[getattr(pickle, name)[0]] = _then_measured(table[getattr(pickle, name)[0]])
        self.dispatch: Any = limits.CountedSteps(table)
        self._dict_classes: Set[type] = set()
        self._claimed = 0
        self._arrays: Any = None
        # By id: depth, unfolded size, and the object, which must stay alive for its id to stay unique.
        self._nested: Dict[int, Tuple[int, int, object]] = {}

    def find_class(self, module: str, name: str) -> Any:
        module, name = todays_name(module, name)
        if name in self.names.get(module, "").split():
            return getattr(importlib.import_module(module), name)
        found = self._numpy().find(module, name) if module.split(".")[0] == "numpy" else None
        stand_ins = {("_codecs", "encode"): _encode, ("copyreg", "_reconstructor"): self._bare_instance}
        found = found or stand_ins.get((module, name)) or self._dict_class(module, name)
        return found or self.find_other(module, name)

    def load(self) -> Any:
        loaded = super().load()
        if self._arrays is not None:
            self._arrays.check_complete()
        return loaded

    def find_other(self, module: str, name: str) -> Any:
        raise UnknownName(f"{module}.{name}")

    def is_own(self, target: object) -> bool:
        """Whether a subclass lets this object take its state and items in the ordinary way."""
        return False

    def claim(self, size: int) -> None:
        """Before building something of this many bytes."""
        self._claimed += size
        backed = max(self._source.count, self.file_bytes)
        if self._claimed > limits.FREE_BYTES + limits.MAX_GROWTH * backed:
            raise PastLimit(f"{self._claimed:,} bytes of memory with only {backed:,} bytes of data")

    def check_call(self, function: Any, args: Any) -> None:
        """Refuse the calls with which a few bytes would fill the memory or never end."""
        if type(args) is not tuple:
            raise NotPlainData("a call whose arguments are no tuple")
        kind = function if isinstance(function, type) else type(None)
        if kind in _ONLY_NAMED or kind.__module__ == "numpy" or (kind in self._dict_classes and args):
            raise NotPlainData(f"a call of {kind.__name__}")
        if issubclass(kind, (bytes, bytearray)) and args:
            if not isinstance(args[0], (str, bytes)):
                raise NotPlainData("bytes of a given length")
            if args[1:] not in ((), ("latin1",), ("latin-1",)):
                raise NotPlainData("a codec other than latin1")
        if issubclass(kind, (*_COLLECTIONS, tuple)):
            for items in args:
                self.dispatch.take(len(items) if hasattr(type(items), "__len__") else 0)
        self.dispatch.take(len(args))
        self.claim(sum(len(value) for value in args if isinstance(value, (str, bytes))))

    def _dict_class(self, module: str, name: str) -> Any:
        found = attribute_dicts.find(module, name)
        if found:
            self._dict_classes.add(found)
        return found

    def _bare_instance(self, kind: Any, base: object, state: Any) -> Any:
        """How the protocols before 2, Python 2's default among them, make an instance."""
        if kind is argparse.Namespace and state is None:
            return argparse.Namespace()
        if kind not in self._dict_classes or type(state) is not dict:
            raise NotPlainData(f"an instance of {getattr(kind, '__name__', 'no class')}")
        self.dispatch.take(len(state))
        instance = dict.__new__(kind)
        dict.update(instance, state)
        return instance

    def _numpy(self) -> Any:
        if self._arrays is None:
            from shims.support.plain_data.arrays import Arrays

            self._arrays = Arrays(self.claim)
        return self._arrays

    def _measure(self, holder: Any, items: Iterable[Any]) -> None:
        """Hashing a tuple and freeing an array recurse with no check, so too deep a one ends the process."""
        depth = size = 0
        for item in items:
            if id(item) in self._nested:
                inner = self._nested[id(item)]
                depth, size = max(depth, inner[0]), size + inner[1]
            elif type(item) is tuple:
                depth, size = depth or 1, size + len(item)
            size += 1
        if depth >= MAX_DEPTH:
            raise PastLimit(f"more than {MAX_DEPTH:,} levels of nesting")
        if size > limits.MAX_STEPS:
            raise PastLimit(f"a tuple that unfolds to more than {limits.MAX_STEPS:,} items")
        if depth or type(holder) is not tuple:
            self._nested[id(holder)] = depth + 1, size if isinstance(holder, (tuple, slice)) else 0, holder

    def load_mark(self) -> None:
        if len(self.metastack) >= MAX_DEPTH:
            raise PastLimit(f"more than {MAX_DEPTH:,} levels of nesting")
        super().load_mark()

    def load_bytearray8(self) -> None:
        self.load_binbytes8()  # the original step fills the claimed length with zeros before it reads
        self.stack[-1] = bytearray(self.stack[-1])

    def load_reduce(self) -> None:
        self._call(super().load_reduce)

    def load_newobj(self) -> None:
        if not isinstance(self.stack[-2], type):  # a namespace could offer any allowed function as `__new__`
            raise NotPlainData("an instance of something that is no class")
        self._call(super().load_newobj)

    def _call(self, step: Callable[[], None]) -> None:
        function, args = self.stack[-2:]
        self.check_call(function, args)
        step()
        if function is slice:
            self._measure(self.stack[-1], args)

    def load_newobj_ex(self) -> None:
        # torch.Tensor would take a raw address that way.
        raise NotPlainData("a call of a class with keywords")

    def _instantiate(self, kind: Any, args: Any) -> None:
        raise NotPlainData("an instance of an old-style class")

    def get_extension(self, code: int) -> None:
        raise NotPlainData(f"the pickle extension {code}")  # its cache would bypass `find_class`

    def load_build(self) -> None:
        """Unchecked, this step could set attributes of an allowed class or function."""
        target, state = self.stack[-2:]
        if self._arrays is not None and self._arrays.awaits_state(target):
            self.restore_bytes()
            self._arrays.set_state(target, self.stack.pop())
            if type(state) is tuple and type(state[-1]) is list:
                self.dispatch.take(len(state[-1]))
                self._measure(target, state[-1])
            return
        for attributes in state if type(state) is tuple else [state]:
            if isinstance(attributes, dict):
                self.dispatch.take(len(attributes))
                _refuse_special_methods(attributes)
        if type(target) is attribute_dicts.AttributeDict:
            self.stack.pop()  # its items are its attributes
        elif (type(target) in _HAVE_ATTRIBUTES or type(target) in self._dict_classes) and type(state) is dict:
            vars(target).update(self.stack.pop())
        elif self.is_own(target):
            super().load_build()
        else:
            raise NotPlainData(f"a change to the state of a {type(target).__name__}")

    def load_setitem(self) -> None:
        value, key = self.stack.pop(), self.stack.pop()
        self._set_items([key, value])

    def load_setitems(self) -> None:
        self._set_items(self.pop_mark())

    def _set_items(self, items: List[Any]) -> None:
        """A file may not write into an array, a tensor or a storage by index."""
        target = self.stack[-1]
        if not (isinstance(target, dict) or self.is_own(target)):
            raise NotPlainData(f"a change to an item of a {type(target).__name__}")
        kind: Any = dict if type(target) in self._dict_classes else type(target)
        for index in range(0, len(items), 2):
            kind.__setitem__(target, items[index], items[index + 1])

    def load_append(self) -> None:
        self._check_addition(self.stack[-2], list, collections.deque)
        super().load_append()

    def load_appends(self) -> None:
        self._check_addition(self.metastack[-1][-1], list, collections.deque)
        super().load_appends()

    def load_additems(self) -> None:
        self._check_addition(self.metastack[-1][-1], set)
        super().load_additems()

    def _check_addition(self, target: object, *kinds: type) -> None:
        """These steps call the target's `append`, `extend` or `add`, which the file may have set itself."""
        if type(target) in kinds:
            return
        if not self.is_own(target) or {"append", "extend", "add"} & set(getattr(target, "__dict__", ())):
            raise NotPlainData(f"an addition to a {type(target).__name__}")


def _refuse_special_methods(attributes: Dict[Any, Any]) -> None:
    """Pickle and copy look `__setstate__` and `__reduce_ex__` up on the instance, and would call them."""
    for name, value in dict.items(attributes):
        if isinstance(name, str) and name.startswith("__") and callable(value):
            raise NotPlainData(f"an attribute {name} that can be called")
