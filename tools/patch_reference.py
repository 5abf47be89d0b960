"""Writes the patch reference from the patch records: docs/patches.md, and a page per framework beside it.

python -m tools.patch_reference            writes the pages
python -m tools.patch_reference --check    fails if one is stale
"""

import argparse
import re
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from shims import ShimsWarning
from shims.core import loading, registry
from shims.core.record import KINDS, Caveat, Patch
from shims.core.versions import release
from shims.diagnosis import advice
from shims.libraries import LIBRARIES

DOCS = Path(__file__).resolve().parent.parent / "docs"
NOTICE = "<!-- Written from the patch records by `python -m tools.patch_reference`. Edit those, not this. -->"
INTRODUCTION = """\
`shims list` says which patches hold in your environment, and `shims show NAME` prints one of them.

| Kind | What it does | On |
|---|---|---|
| repair | Turns a crash, a hang or a silent failure into the right result or a clear error | by default |
| restore | Brings back something that was removed | by default |
| period | Gives working code an older meaning | with `--as-of`, or by name |
| opt-in | Trades something away | only by name |

A caveat is a change of meaning that no patch can undo. `shims list --as-of` gives those that concern a period."""


def prose(text: str) -> str:
    """Markdown would take `<locals>` for a tag, and `*` for emphasis, outside code."""
    parts = re.split(r"(`[^`]*`)", " ".join(text.split()))
    return "".join(part if part[:1] == "`" else re.sub(r"([<*])", r"\\\1", part) for part in parts)


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in (heading, *rows)]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:]])


def block(label: str, text: str) -> str:
    return f"**{label}**\n\n```text\n{text.strip()}\n```"


def section(patch: Patch) -> Iterator[str]:
    yield f"## {patch.name}"
    yield prose(patch.summary.rstrip(".")) + "."
    versions = f"{patch.framework} `{patch.versions}`" if patch.versions else f"any {patch.framework}"
    option = advice.option_for(patch)
    switch = f"on with `{option[0]} {option[2]}`" if option else "on by default"
    if patch.kind == "period":
        switch = f"on for code older than {patch.changed} ({patch.date})"
    yield f"*{patch.kind}*, for {versions}, {switch}."
    if patch.symptoms:
        yield block("Symptoms", "\n".join(patch.symptoms))
    for label, text in (("Cause", patch.cause), ("Change", patch.change), ("Limits", patch.limits)):
        if text:
            yield f"**{label}.** {prose(text)}"
    yield from (
        block(label, text) for label, text in (("Before", patch.before), ("After", patch.after)) if text
    )
    if patch.reference:
        yield f"**Reference.** {patch.reference}"
    # Rows with the same fate share a line, or a page would have thousands.
    groups: dict[tuple[str, str], list[str]] = {}
    for row in patch.rows:
        key = row.removed or patch.changed, prose(row.effect)
        groups.setdefault(key, []).append(f"`{row.label}`")
    if groups:
        ordered = sorted(groups.items(), key=lambda group: release(group[0][0]))
        rows = ([since, effect, ", ".join(apis)] for (since, effect), apis in ordered)
        yield table(["Since", "With shims", "API"], rows)


def page(title: str, patches: Sequence[Patch], caveats: Sequence[Caveat]) -> Iterator[str]:
    yield f"# Patches for {title}"
    rows = ([f"[{patch.name}](#{patch.name})", patch.kind, prose(patch.summary)] for patch in patches)
    yield table(["Patch", "Kind", "Summary"], rows)
    for patch in patches:
        yield from section(patch)
    if caveats:
        yield "## Caveats"
        yield "No patch undoes these changes. A run under a period reports those with a name, if it meets them."
        rows = (
            [
                f"{c.changed} ({c.date})",
                prose(c.summary),
                prose(c.advice),
                f"`{c.name}`" if c.is_watched else "",
            ]
            for c in caveats
        )
        yield table(["Since", "What changed", "What to do", "Reported as"], rows)


def pages() -> dict[str, str]:
    """The text of each page, by its path under docs/. Installed plugins are left out."""
    with warnings.catch_warnings(record=True) as problems:
        warnings.simplefilter("always", ShimsWarning)
        for name in LIBRARIES:
            loading.load_library(name)
    broken = [str(problem.message) for problem in problems if problem.category is ShimsWarning]
    if broken:
        sys.exit("\n".join(broken))
    parts, index = {}, []
    for folder in dict.fromkeys(library.folder for library in LIBRARIES.values()):
        names = [name for name, library in LIBRARIES.items() if library.folder == folder]
        patches = [patch for _, patch in sorted(registry.patches.items()) if patch.framework in names]
        caveats = [caveat for caveat in registry.caveats if caveat.framework in names]
        caveats.sort(key=lambda caveat: (release(caveat.changed), caveat.summary))
        if patches or caveats:
            parts[f"patches/{folder}.md"] = list(page(folder, patches, caveats))
            counts = [sum(patch.kind == kind for patch in patches) for kind in KINDS]
            counts += [sum(len(patch.rows) for patch in patches), len(caveats)]
            index.append([f"[{folder}](patches/{folder}.md)", *(str(count or "") for count in counts)])
    overview = table(["Library", *KINDS, "Table rows", "Caveats"], index)
    parts["patches.md"] = ["# Patch reference", INTRODUCTION, overview]
    return {path: "\n\n".join([NOTICE, *blocks]) + "\n" for path, blocks in parts.items()}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a page is stale")
    parser.add_argument("--docs", type=Path, default=DOCS, help="the folder of the docs")
    options = parser.parse_args()
    wanted = {options.docs / path: text for path, text in pages().items()}
    present = {
        path: path.read_text(encoding="utf-8")
        for path in (*options.docs.glob("patches.md"), *options.docs.glob("patches/*.md"))
    }
    left_over = [path for path, text in present.items() if path not in wanted and text.startswith(NOTICE)]
    stale = [path for path, text in wanted.items() if present.get(path) != text]
    if options.check:
        for path in stale + left_over:
            print(f"{path} is stale: run `python -m tools.patch_reference`", file=sys.stderr)
        return int(bool(stale or left_over))
    for path in left_over:
        path.unlink()
    for path in stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(wanted[path], encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
