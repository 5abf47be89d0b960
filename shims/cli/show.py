"""`shims show`: all that one patch's record says."""

from argparse import ArgumentParser, Namespace
from typing import (
    Any,
    Dict,
)

from shims.cli import output
from shims.core import registry, settings
from shims.core.record import Patch
from shims.diagnosis import catalog, symptoms

EPILOG = """\
examples:
  shims show torch-worker-init-fn
  shims show tf-cell-deepcopy --json

The exit code is 1 if no patch has this name.
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="a patch's name, as `shims list` gives it")


def main(options: Namespace) -> int:
    catalog.load()
    patch = registry.patches.get(settings.normal_name(options.name))
    if patch is None:
        output.complain(catalog.no_such_patch(options.name))
        return 1
    record = _record(patch)
    if options.json:
        output.as_json(record)
        return 0
    output.paragraph(f"{patch.name}: {patch.summary}", indent="  ")
    output.line()
    output.fields(
        [
            ("Kind", patch.kind),
            ("Versions", f"{patch.framework} {patch.versions or 'of any version'}"),
            ("Here", record["reason"]),
            ("Symptom", "\n".join(record["symptoms"])),
            ("Cause", record["cause"]),
            ("Change", record["change"]),
            ("Limits", patch.limits),
            ("Before", patch.before),
            ("After", patch.after),
            ("Reference", record["reference"]),
            ("Run", record["command"]),
            ("File", patch.file),
        ]
    )
    if patch.rows:
        output.line()
        rows = [[row["api"], row["removed"] or patch.changed, row["effect"]] for row in record["rows"]]
        output.table([["API", "SINCE", "WITH SHIMS"], *rows], "  ")
    return 0


def _record(patch: Patch) -> Dict[str, Any]:
    found = list(symptoms.of(patch))
    # Rows of names have thousands of symptoms, all alike.
    of_rows = [each.phrase for each in found if each.row]
    phrases = [each.phrase for each in found if not each.row] + of_rows[:1]
    return dict(
        catalog.brief(patch, catalog.current_period()),
        symptoms=phrases,
        cause=catalog.cause(patch),
        change=catalog.change(patch),
        reference=catalog.reference(patch),
        **{key: getattr(patch, key) for key in ("limits", "before", "after", "changed", "date")},
        command=catalog.command(patch),
        file=patch.file,
        apis=patch.apis,
        rows=[{"api": row.label, "removed": row.removed, "effect": row.effect} for row in patch.rows],
    )
