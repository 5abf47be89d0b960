"""Uses of the standard library that worked in 2019."""

import importlib
import io
import os
import sys
import tempfile
from pathlib import Path


def _folder(files):
    folder = Path(tempfile.mkdtemp(dir=".")).resolve()
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return str(folder)


def _error(function, *args):
    try:
        function(*args)
    except (ImportError, ValueError, TypeError) as error:
        return type(error).__name__


def collections_classes():
    from collections import Iterable, Mapping

    return isinstance([], Iterable), isinstance([], Mapping)


def getargspec():
    import inspect

    spec = inspect.getargspec(lambda a, b=1, *rest, **named: 0)
    return spec, spec.keywords, inspect.formatargspec(*spec), _error(inspect.getargspec, lambda *, a: 0)


def getargspec_of_a_library_that_has_become_keyword_only():
    import inspect

    from matplotlib.patches import Ellipse

    spec = inspect.getargspec(Ellipse.__init__)
    return spec.args, spec.defaults


def formatargspec_with_annotations():
    import inspect

    def function(a: int, b: str = "x", *, c, d=2) -> list:
        pass

    return inspect.formatargspec(*inspect.getfullargspec(function))


def gcd():
    from fractions import Fraction, gcd

    return gcd(12, 18), gcd(4, -6), gcd(-4, 0), gcd(1.5, 1), str(gcd(Fraction(1, 2), Fraction(1, 3)))


def clock_is_processor_time():
    import time

    return time.process_time() <= time.clock() <= time.process_time()


def imp_loads_source_again_in_place():
    import imp

    folder = _folder({"first.txt": "a = 1", "second.py": "b = 2"})
    first = imp.load_source("settings", folder + "/first.txt")
    second = imp.load_source("settings", folder + "/second.py")
    return first is second, second.a, second.b, os.path.basename(second.__file__)


def imp_finds_modules_and_packages():
    import imp

    folder = _folder(
        {"single.py": "a = 1", "tools/__init__.py": "from . import part", "tools/part.py": "b = 2"}
    )
    found = [imp.find_module(name, [folder]) for name in ("single", "tools")]
    single, tools = (imp.load_module(name, *place) for name, place in zip(("single", "tools"), found))
    return single.a, tools.part.b, [place[2] for place in found], _error(imp.find_module, "absent")


def find_module_on_a_finder():
    import pkgutil

    ((finder, name, _),) = pkgutil.iter_modules([_folder({"plugin.py": "a = 1"})])
    return finder.find_module(name).load_module(name).a, finder.find_module("absent")


def find_loader():
    import pkgutil

    return [
        (find("colorsys") is not None, find("absent"))
        for find in (importlib.find_loader, pkgutil.find_loader, pkgutil.get_loader)
    ]


def hook_with_only_find_module():
    import json

    class Finder:
        def find_module(self, name, path=None):
            return self if name == "moved_json" else None

        def load_module(self, name):
            return sys.modules.setdefault(name, json)

    sys.meta_path.append(Finder())
    return importlib.import_module("moved_json") is json, json.__spec__.name


def ast_constants():
    import ast

    class Numbers(ast.NodeVisitor):
        def visit_Num(self, node):
            seen.append(node.n)

    seen, tree = [], ast.parse("[1, 2.5, 'a', b'b', True, None, ...]", mode="eval")
    kinds = ast.Num, ast.Str, ast.Bytes, ast.NameConstant, ast.Ellipsis
    Numbers().visit(tree)
    built = ast.fix_missing_locations(ast.Expression(ast.Str(s="text")))
    matches = [[isinstance(node, kind) for kind in kinds] for node in tree.body.elts]
    return matches, seen, eval(compile(built, "", "eval"))


def base64_aliases():
    import base64

    return base64.decodestring(base64.encodestring(b"abc")).decode()


def configparser_aliases():
    import configparser

    parser = configparser.SafeConfigParser()
    parser.readfp(io.StringIO("[a]\nb = 1"))
    return parser.getint("a", "b")


def html_unescape():
    import html.parser

    return html.parser.HTMLParser().unescape("&lt;a&gt;")


def unittest_aliases():
    import unittest

    with unittest.TestCase().assertRaisesRegexp(AssertionError, "1 != 2") as caught:
        unittest.TestCase().assertEquals(1, 2)
    return str(caught.exception)


def linux_distribution():
    import platform

    return len(platform.linux_distribution()), len(platform.dist())


def cgi_functions():
    import cgi

    header = 'attachment; FileName="a; b.zip"; size=3'
    return cgi.escape("<'\">"), cgi.escape("<'\">", True), cgi.parse_header(header)


def image_headers():
    import imghdr

    from PIL import Image

    found = []
    for kind in "JPEG", "PNG", "GIF", "TIFF", "BMP", "PPM", "WEBP":
        Image.new("RGB", (2, 2)).save("picture", kind)
        found.append(imghdr.what("picture"))
    return found, imghdr.what(None, b"text")


def pipes_quote():
    import pipes

    return pipes.quote("a b")


def thread_is_alive():
    import threading

    return threading.current_thread().isAlive(), threading.Thread().isAlive()


def json_encoding():
    import json

    return json.loads("[1]", encoding="utf-8")


def random_seed_of_a_numpy_integer():
    import random

    import numpy

    random.seed(numpy.int64(7))
    return random.random(), random.Random(numpy.int32(-7)).random()


def assignment_to_a_constant():
    import ast

    tree = ast.parse("[1, 'a']", mode="eval")
    for node in tree.body.elts:
        if isinstance(node, ast.Num):
            node.n += 1
        else:
            node.s = "b"
    return eval(compile(tree, "", "eval"))
