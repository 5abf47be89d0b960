import argparse
import json
import os
import sys
from pathlib import Path

import pytest

from shims.support.shapes import hints, size_sources

LINES = [f"word{number}" for number in range(847)]


@pytest.fixture
def hinted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(hints, "MAX_SECONDS", 60)
    os.mkdir("data")

    def run(name, content, *arguments):
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        monkeypatch.setattr(sys, "argv", ["train.py", *(arguments or ["--data", "data"])])
        return "\n".join(hints.size_hints(847, 547, "run/model"))

    return run


@pytest.mark.parametrize(
    "name, content, fact",
    [
        (
            "a.json",
            '{"model": {"vocab_size": 847}}',
            "checkpoint's 847 may come from model.vocab_size in data/a.json",
        ),
        ("a.json", '{"classes": "547"}'.encode("utf-16"), "model's 547 may come from classes in"),
        ("a.json", '{"vocab_size": 847, // grown\n}', "vocab_size in data/a.json, line 1"),
        ("a.yaml", "model:\r\n  n_words: '847'  # all\r\n", "n_words in data/a.yaml, line 2"),
        ("a.txt", "Namespace(lr=0.1, vocab_size=847)", "vocab_size in"),
        ("a.cfg", "--num_classes 547", "num_classes in"),
        ("size.txt", "847\n", "holds that number"),
        ("vocab.en", "\n".join(LINES), "data/vocab.en, which has 847 lines"),
        ("words.txt", "\r".join(LINES) + "\r\r", "847 lines that are not blank"),
        ("vocab.txt", "\n".join(LINES[:-2]), "845 lines, plus 2"),
        ("ids.json", json.dumps({word: number for number, word in enumerate(LINES)}), "847 entries"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_finds_one_source(hinted, name, content, fact):
    (line,) = hinted("data/" + name, content).splitlines()
    assert fact in line


@pytest.mark.parametrize(
    "content",
    ["a: 8470\nb: 0.847\nc: 847.5\n# d: 847\ne: v847", "the 847\nof 547", b"\0size: 847", "[" * 100_000],
    ids=["other numbers", "word counts", "binary", "nested"],
)
def test_finds_nothing(hinted, content):
    assert hinted("data/a.txt", content) == ""


def test_names_caches_and_options(hinted):
    os.mkfifo("data/cache.pkl")  # opening it would block
    found = hinted("data/info", '{"vocab_size": 847}', "--info=data/info", "--vocab_size", "547", "data")
    assert "--vocab_size on the command line" in found and "may be stale: data/cache.pkl" in found


def test_a_folder_of_samples_hides_neither_the_settings_nor_the_cache(hinted):
    for number in range(1500):
        Path(f"data/{number}.json").touch()
    Path("data/cache.pkl").touch()
    found = hinted("data/corpus-info.json", '{"vocab_size": 847}')
    assert "vocab_size in data/corpus-info.json" in found and "data/cache.pkl" in found


def test_a_prefix_on_the_command_line(hinted):
    assert "data/vocab.en" in hinted("data/vocab.en", "\n".join(LINES), "--vocab_prefix=data/vocab")


def test_nesting_and_depth_have_limits(hinted):
    nested = '{"a": ' * (size_sources.MAX_NESTING + 1) + "847" + "}" * (size_sources.MAX_NESTING + 1)
    os.makedirs("data/one/two")
    assert hinted("data/a.json", nested) == hinted("data/one/two/a.yaml", "vocab_size: 847") == ""
    assert hinted("data/one/a.yaml", "vocab_size: 847")


@pytest.mark.parametrize("module, limit", [(hints, "MAX_SECONDS"), (size_sources, "MAX_SETTINGS_BYTES")])
def test_limits(hinted, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0)
    assert hinted("data/a.yaml", "vocab_size: 847") == ""


class Defaults:
    NUM_CLASSES = 547


@pytest.mark.parametrize(
    "make, fact",
    [
        (lambda: argparse.Namespace(lr=0.1, num_classes=547), "model's 547 may come from cfg.num_classes in"),
        (lambda: {"model": {"head": {"n": 847}}}, "checkpoint's 847 may come from cfg.model.head.n in"),
        (lambda: {"names": ["cat"] * 547}, "cfg.names in test_hints.py, which has 547 entries"),
        (Defaults, "cfg.NUM_CLASSES in"),
    ],
)
def test_finds_a_setting_of_the_running_program(hinted, make, fact):
    cfg = make()
    assert fact in hinted("data/a.txt", "") and cfg
