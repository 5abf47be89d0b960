"""Compares the importable names and signatures of the 2019 and 2021 releases with today's.

python -m tools.api_diff LIBRARY                what today's release lacks
python -m tools.api_diff --uncovered LIBRARY    what it still lacks under shims
python -m tools.api_diff --table                write the counts to docs/coverage.md
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

from shims import libraries
from tools import stacks

SURVEY = Path(__file__).with_name("api_survey.py")
LIBRARIES = [name for name in libraries.DATED if name not in ("tensorflow", "keras", "paddle")]
TABLE = stacks.ROOT / "docs" / "coverage.md"
TABLE_HEADING = "## Counts\n"


def survey(stack: str, action: str, subject: object, out: Path, *flags: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [str(word) for word in (stacks.python_of(stack), SURVEY, action, subject, out, *flags)]
        done = subprocess.run(command, cwd=folder, env=stacks.environment(), input=b"", capture_output=True)
    if not out.exists():
        raise RuntimeError(f"the survey of {subject} on {stack} failed:\n{done.stderr.decode()[-2000:]}")


def old_entries(library: str) -> Path:
    def fill(folder: Path) -> None:
        folder.mkdir()
        merged: dict[str, tuple[bool, list[str]]] = {}
        for stack in ("y2019", "y2021"):
            survey(stack, "list", library, folder / stack)
            for entry, (public, keywords) in json.loads((folder / stack).read_text()).items():
                was_public, earlier = merged.get(entry, (False, []))
                merged[entry] = public or was_public, sorted({*keywords, *earlier})
        (folder / "entries.json").write_text(json.dumps(merged))

    recipe = (SURVEY.read_text().split("def find(")[0], stacks.STACKS["y2019"], stacks.STACKS["y2021"])
    return stacks.cached(f"api-{library}", recipe, fill) / "entries.json"


def missing(library: str, with_shims: bool) -> dict[str, bool]:
    """Whether each missing entry was public. A missing module or class stands for all that was in it."""
    stack = "today-torch" if library.startswith("torch") else "today-science"
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "missing.json")
        survey(stack, "check", old_entries(library), out, *(["shims"] if with_shims else []))
        return json.loads(out.read_text())


def report(entries: dict[str, bool]) -> str:
    lines = []
    for heading, wanted in (("public", True), ("internal", False)):
        by_module: dict[str, list[str]] = {}
        for entry, public in sorted(entries.items()):
            module, _, path = entry.partition(":")
            class_is_gone = "." in path and f"{module}:{path.split('.')[0]}" in entries
            if public == wanted and not class_is_gone:
                by_module.setdefault(module + (" (gone)" if module in entries else ""), []).append(path)
        lines += [f"# {heading}", *(f"{module}: {' '.join(paths)}" for module, paths in by_module.items())]
    return "\n".join(lines)


def write_table() -> None:
    lines = ["", "| Library | Modules | Names | Class members | Keywords |", "|---|---|---|---|---|"]
    for library in LIBRARIES:
        gone, still_gone = missing(library, False), missing(library, True)
        counts = {kind: [0, 0] for kind in ("module", "name", "member", "keyword")}
        for entry in (entry for entry, public in gone.items() if public):
            module, _, path = entry.partition(":")
            kind = "keyword" if "(" in path else "member" if "." in path else "name" if path else "module"
            if kind != "member" or f"{module}:{path.split('.')[0]}" not in gone:
                counts[kind][0] += entry not in still_gone
                counts[kind][1] += 1
        lines.append(
            f"| {library} | " + " | ".join(f"{back} of {total}" for back, total in counts.values()) + " |"
        )
    TABLE.write_text(TABLE.read_text().split(TABLE_HEADING)[0] + TABLE_HEADING + "\n".join(lines) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    choice = parser.add_mutually_exclusive_group(required=True)
    choice.add_argument("library", nargs="?", choices=LIBRARIES)
    choice.add_argument("--table", action="store_true")
    parser.add_argument("--uncovered", action="store_true")
    options = parser.parse_args()
    if options.table:
        write_table()
    else:
        print(report(missing(options.library, options.uncovered)))


if __name__ == "__main__":
    main()
