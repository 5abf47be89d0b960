"""The text helpers of `tf.contrib.learn.preprocessing`. Attributes keep their names, so old files load."""

import collections
import copyreg
import io
import pickle
import re
from typing import Any, Iterable, Iterator, List

import numpy as np
import tensorflow.compat.v1 as tf

from shims.support import trust as _trust

# An acronym, the first word of a name in camel case, or a plain word.
TOKENIZER_RE = re.compile("|".join([r"[A-Z]{2,}(?![a-z])", r"[A-Z][a-z]+(?=[A-Z])", r"[\w'-]+"]))
_OLD_PACKAGE = "tensorflow.contrib.learn.python.learn.preprocessing"


def tokenizer(iterator: Iterable[str]) -> Iterator[List[str]]:
    return map(TOKENIZER_RE.findall, iterator)


class CategoricalVocabulary:
    """Numbers categories from 1 as they come. Once it is frozen, a new one is 0."""

    def __init__(self, unknown_token: Any = "<UNK>", support_reverse: bool = True) -> None:
        self._unknown_token, self._support_reverse, self._freeze = unknown_token, support_reverse, False
        self._freq: Any = collections.defaultdict(int)
        self._number([])

    def _number(self, categories: List[Any]) -> None:
        self._reverse_mapping = [self._unknown_token, *categories]
        self._mapping = {category: number for number, category in enumerate(self._reverse_mapping)}

    def __len__(self) -> int:
        return len(self._mapping)

    def freeze(self, freeze: bool = True) -> None:
        self._freeze = freeze

    def get(self, category: Any) -> int:
        if not self._freeze and category not in self._mapping:
            self._mapping[category] = len(self)
            if self._support_reverse:
                self._reverse_mapping.append(category)
        return self._mapping.get(category, 0)

    def add(self, category: Any, count: int = 1) -> None:
        if self.get(category):
            self._freq[category] = self._freq.get(category, 0) + count

    def trim(self, min_frequency: int, max_frequency: int = -1) -> None:
        """Keeps what lies strictly between the two, and numbers it anew, commonest first."""
        counts, ceiling = self._freq, max_frequency if max_frequency > 0 else float("inf")
        kept = [category for category in counts if min_frequency < counts[category] < ceiling]
        kept.sort(key=lambda category: (-counts[category], isinstance(category, str), category))
        self._freq = {category: counts[category] for category in kept}
        self._number(kept)

    def reverse(self, class_id: int) -> Any:
        if not self._support_reverse:
            raise ValueError("this vocabulary was made with support_reverse=False")
        return self._reverse_mapping[class_id]


class VocabularyProcessor:
    def __init__(
        self,
        max_document_length: int,
        min_frequency: int = 0,
        vocabulary: Any = None,
        tokenizer_fn: Any = None,
    ) -> None:
        self.max_document_length, self.min_frequency = max_document_length, min_frequency
        self.vocabulary_, self._tokenizer = vocabulary or CategoricalVocabulary(), tokenizer_fn or tokenizer

    def fit(self, raw_documents: Any, unused_y: Any = None) -> "VocabularyProcessor":
        for word in (word for words in self._tokenizer(raw_documents) for word in words):
            self.vocabulary_.add(word)
        if self.min_frequency > 0:
            self.vocabulary_.trim(self.min_frequency)
        self.vocabulary_.freeze()
        return self

    def transform(self, raw_documents: Any) -> Iterator[Any]:
        length = self.max_document_length
        for words in self._tokenizer(raw_documents):
            ids = [self.vocabulary_.get(word) for _, word in zip(range(length), words)]
            yield np.array(ids + [0] * (length - len(ids)), np.int64)

    def fit_transform(self, raw_documents: Any, unused_y: Any = None) -> Iterator[Any]:
        return self.fit(raw_documents).transform(raw_documents)

    def reverse(self, documents: Any) -> Iterator[str]:
        return (" ".join(map(self.vocabulary_.reverse, ids)) for ids in documents)

    def save(self, filename: str) -> None:
        data = pickle.dumps(self, 3)  # the newest that each Python of TensorFlow 1 reads
        with tf.gfile.GFile(filename, "wb") as file:
            file.write(data)

    @classmethod
    def restore(cls, filename: str) -> Any:
        with tf.gfile.GFile(filename, "rb") as file:
            return _Reader(file.read(), filename).load()


# Files name these by their old places, and so load with or without shims.
tokenizer.__module__ = VocabularyProcessor.__module__ = f"{_OLD_PACKAGE}.text"
CategoricalVocabulary.__module__ = f"{_OLD_PACKAGE}.categorical_vocabulary"
_HARMLESS = {
    **{
        (each.__module__, each.__name__): each
        for each in (tokenizer, VocabularyProcessor, CategoricalVocabulary)
    },
    **{(module, "int"): int for module in ("builtins", "__builtin__")},
    ("collections", "defaultdict"): collections.defaultdict,
    ("__builtin__", "object"): object,
    ("copy_reg", "_reconstructor"): vars(copyreg)["_reconstructor"],
}


class _Reader(pickle.Unpickler):
    def __init__(self, data: bytes, path: str) -> None:
        super().__init__(io.BytesIO(data), encoding="utf-8")
        self.path = path

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) in _HARMLESS:
            return _HARMLESS[module, name]
        if not _trust.why_trusted(self.path):
            raise pickle.UnpicklingError(
                f"{self.path} names {module}.{name}, which could run code. {_trust.how_to_trust(self.path)}"
            )
        return super().find_class(module, name)
