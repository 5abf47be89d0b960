"""The day on which a project's code last changed, from git."""

import ast
import re
from typing import Iterator, List, Set, Tuple

from shims.core.git import git
from shims.project import files, imports

MAX_COMMITS = 40
_CODE = ("*.py", "*.ipynb", "*.pyx", "*.cu", "*.cpp", ":!setup.py", ":!docs/", ":!doc/", ":!*version*.py")
_CHANGE = re.compile(rb":\d+ \d+ (\w+) (\w+) (\w+)\t(?:.*\t)?(.*)")


def last_change_of_code(folder: str) -> Tuple[str, str]:
    """The day and the reason for it, or two empty strings. Text, comments and layout do not count."""
    options = ["--no-merges", "--raw", "--no-abbrev", "-M100%", "--date=short", "--format=%x00%ad %H"]
    log = git(folder, "log", f"-{MAX_COMMITS}", *options, "--", *_CODE)
    day = commit = ""
    for entry in log.split(b"\0")[1:]:
        day, commit = entry.partition(b"\n")[0].decode().split()
        if any(_changes_code(folder, *change) for change in _CHANGE.findall(entry)):
            break
    if not day:
        return "", ""
    if git(folder, "rev-parse", "--is-shallow-repository").strip() == b"true":
        return day, f"commit {commit[:7]} of a shallow clone; `git fetch --unshallow` may show an earlier day"
    return day, f"the last commit that changed code, {commit[:7]}"


def _changes_code(folder: str, before: bytes, after: bytes, status: bytes, path: bytes) -> bool:
    if before == after or status == b"D":
        return False
    if status == b"A":
        return True
    old, new = (git(folder, "cat-file", "blob", blob.decode()) for blob in (before, after))
    (old_code, old_imports), (new_code, new_imports) = _meaning(old, path), _meaning(new, path)
    return not new or old_code != new_code or not new_imports <= old_imports


def _meaning(source: bytes, path: bytes) -> Tuple[object, Set[str]]:
    """The code apart from its imports, which formatters sort and prune, and the imports."""
    if path.endswith(b".py") and len(source) <= imports.MAX_PARSED_BYTES:
        try:
            tree = files.parse(source)
            imported = {name for name, _, _ in imports.in_tree(tree)}
            return _without_layout(tree), imported
        except (files.Unreadable, RecursionError):
            pass
    return b"".join(source.split()), set()


def _without_layout(tree: ast.AST) -> str:
    """Formatters also indent docstrings, and drop the `u` before a string."""
    for node in ast.walk(tree):
        if isinstance(getattr(node, "body", None), list):
            vars(node)["body"] = list(_statements(vars(node)["body"]))
        if hasattr(node, "kind"):
            vars(node)["kind"] = None
    return ast.dump(tree)


def _statements(body: List[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        is_text = isinstance(statement, ast.Expr) and type(statement.value).__name__ in ("Constant", "Str")
        if not (is_text or isinstance(statement, (ast.Import, ast.ImportFrom))):
            yield statement
