"""What a project's code imports, and which of those modules are its own."""

import ast
import os
import re
import sys
import sysconfig
from importlib.machinery import PathFinder
from typing import Dict, Iterator, List, NamedTuple, Set, Tuple

from shims.core import versions
from shims.project import distributions, files, old_calls

#: A file past this size is searched as text, since its syntax tree would fill the memory.
MAX_PARSED_BYTES = 1 << 20
_IMPORT_LINE = re.compile(
    rb"(?m)^([ \t]*)(?:from +(\w[\w.]*) +import\b|import +([\w., ]{1,500})(?:$|[#;\r]))"
)
_IMPORTED = re.compile(rb"(\w[\w.]*)(?: +as +\w+)?")
_IS_SCRIPT = re.compile(rb"(?m)^if.{1,20}__main__|^\S.{0,200}(?:\.parse_(?:known_)?args\(|app\.run\()")
_ASSERTS_A_RELEASE = re.compile(rb"""(?m)^assert (\w+)\.__version__ ?== ?['"](\d[\d.]*)['"] *(?:$|[,#\r])""")
_CATCHES = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
ONCE_STANDARD = """
    BaseHTTPServer ConfigParser Cookie HTMLParser Queue SimpleHTTPServer SocketServer StringIO Tkinter UserDict
    __builtin__ __main__ _winreg aifc asynchat asyncore audioop cPickle cStringIO cgi cgitb chunk commands
    cookielib copy_reg crypt distutils dummy_threading exceptions formatter httplib imghdr imp lib2to3 md5 msvcrt
    nntplib parser pipes sets smtpd sndhdr sre_compile sre_constants sre_parse sunau symbol telnetlib thread
    tkFileDialog tkMessageBox urllib2 urlparse uu winreg xdrlib xmlrpclib
""".split()


class Import(NamedTuple):
    #: In full: `from a.b import c` gives "a.b.c".
    name: str
    file: str
    #: The code goes on without it.
    guarded: bool
    #: It runs only when a function is called.
    deferred: bool


class Code:
    def __init__(self, root: str, sources: List[str], problems: List[Tuple[str, str]]) -> None:
        self._root = os.path.normpath(root)
        self.libraries: Dict[str, List[Import]] = {}
        #: The top-level names that are imported from the project itself.
        self.own: Set[str] = set()
        self.scripts: List[str] = []
        #: Those of `own` that a script in a subfolder finds only if the project's folder is on the path.
        self.from_the_top: Set[str] = set()
        #: The libraries whose later releases would refuse the code, by top-level name.
        self.ceilings: Dict[str, old_calls.Ceiling] = {}
        #: The release that the code asserts of a library, and the file that does, by top-level name.
        self.asserted: Dict[str, Tuple[str, str]] = {}
        #: Every word in the names that the project imports from itself.
        self._mentioned: Set[str] = set()
        #: For each name of a module or a folder of modules, the folders that have one.
        self._places: Dict[str, Set[str]] = {}
        self._updated: Set[str] = set()
        for path in sources:
            self._note_places(path)
        for path in sources:
            try:
                self._read(path)
            except files.Unreadable as problem:
                problems.append((path, str(problem)))
        for name in self._updated:
            self.ceilings.pop(name, None)

    def is_imported(self, path: str) -> bool:
        """Whether other code of the project may import this file."""
        stem = os.path.splitext(os.path.basename(path))[0]
        return stem == "__init__" or stem in self._mentioned

    def _note_places(self, path: str) -> None:
        part = os.path.splitext(path)[0] if path.endswith(".py") else os.path.dirname(path)
        while part and os.path.normpath(part) != self._root and os.path.dirname(part) != part:
            part, name = os.path.split(part)
            self._places.setdefault(name, set()).add(part or os.curdir)

    def _read(self, path: str) -> None:
        for cell, source in files.pieces_of(path):
            if cell is None and _IS_SCRIPT.search(source):
                self.scripts.append(path)
            imported: Set[str] = set()
            for name, guarded, deferred in in_source(source):
                top = name.partition(".")[0]
                if not top or self._is_own(name, path):
                    self.own.update([top] if top else [])
                    if (
                        self.scripts[-1:] == [path]
                        and b"sys.path" not in source
                        and self._is_above(top, path)
                    ):
                        self.from_the_top.add(top)
                    self._mentioned.update(name.split("."))
                elif top in self.libraries or not is_standard(top):
                    self.libraries.setdefault(top, []).append(Import(name, path, guarded, deferred))
                    imported.update([] if guarded else [top])
            for module, release in _ASSERTS_A_RELEASE.findall(source):
                if module.decode() in imported:
                    self.asserted.setdefault(module.decode(), (release.decode(), path))
            self._updated |= old_calls.needs_a_later_release(source, imported)
            for top, ceiling in old_calls.ceilings(source, imported):
                found = ceiling._replace(reason=f"{path} {ceiling.reason}")
                self.ceilings[top] = min(self.ceilings.get(top, found), found, key=_strictest_first)

    def _is_above(self, name: str, script: str) -> bool:
        places = self._places.get(name, ())
        return self._root in places and (os.path.dirname(script) or os.curdir) not in places

    def _is_own(self, name: str, importer: str) -> bool:
        """Scripts add any folder to `sys.path`, so only a well-known name needs a closer look."""
        top, _, rest = name.partition(".")
        if top not in self._places or not distributions.providing(name):
            return top in self._places
        beside = os.path.dirname(importer) or os.curdir
        for folder in self._places[top]:
            module = os.path.join(folder, top)
            is_top_level = folder == self._root or not _is_package(folder)
            is_near = folder == self._root or (beside + os.sep).startswith(folder + os.sep)
            if _is_package(module):
                if is_top_level or (folder == beside and importer in self.scripts):
                    return True
            elif os.path.isfile(module + ".py"):
                if is_top_level and is_near and os.path.normpath(module + ".py") != importer:
                    return True
            elif os.path.normpath(module) in self._places.get(rest.partition(".")[0], ()):
                return True
        return False


def _strictest_first(ceiling: old_calls.Ceiling) -> Tuple[Tuple[int, ...], bool]:
    return versions.release(ceiling.version), not ceiling.is_certain


def _is_package(folder: str) -> bool:
    return os.path.isfile(os.path.join(folder, "__init__.py"))


def is_standard(name: str) -> bool:
    """Whether this or an earlier Python comes with the module."""
    if name in ONCE_STANDARD or name in getattr(sys, "stdlib_module_names", sys.builtin_module_names):
        return True
    folder = sysconfig.get_path("stdlib")
    return bool(PathFinder.find_spec(name, [folder, os.path.join(folder, "lib-dynload")]))


def in_source(source: bytes) -> List[Tuple[str, bool, bool]]:
    if len(source) <= MAX_PARSED_BYTES:
        try:
            return list(in_tree(files.parse(source)))
        except files.Unreadable:
            pass
    return [
        (name.group(1).decode(), False, bool(indent))
        for indent, module, listed in _IMPORT_LINE.findall(source)
        for name in filter(
            None, (_IMPORTED.fullmatch(part.strip()) for part in (module or listed).split(b","))
        )
    ]


def in_tree(tree: ast.AST) -> Iterator[Tuple[str, bool, bool]]:
    """Each imported name, and whether it is guarded and deferred. A relative one starts with a dot."""
    pending: List[Tuple[ast.AST, bool, bool]] = [(tree, False, False)]
    while pending:
        node, guarded, deferred = pending.pop()
        if isinstance(node, ast.Import):
            yield from ((alias.name, guarded, deferred) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * bool(node.level) + (node.module or "")
            yield from ((f"{module}.{alias.name}", guarded, deferred) for alias in node.names)
        deferred = deferred or isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
        protected = vars(node)["body"] if _goes_on_without(node) else []
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                pending.append((child, guarded or child in protected, deferred))


def _goes_on_without(node: ast.AST) -> bool:
    if isinstance(node, ast.If):  # TYPE_CHECKING, and the likes of is_wandb_available()
        test = node.test.func if isinstance(node.test, ast.Call) else node.test
        return getattr(test, "id", getattr(test, "attr", "")).endswith(("TYPE_CHECKING", "_available"))
    for handler in node.handlers if isinstance(node, ast.Try) else ():
        caught = {getattr(part, "id", "") for part in ast.walk(handler.type)} if handler.type else _CATCHES
        if caught & _CATCHES:
            return not any(isinstance(statement, ast.Raise) for statement in handler.body)
    return False
