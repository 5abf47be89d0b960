"""`shims list`: each patch, and whether it holds in this environment."""

from argparse import ArgumentParser, Namespace
from typing import (
    List,
)

from shims.cli import output
from shims.core import registry, settings
from shims.core.record import Caveat
from shims.diagnosis import catalog

EPILOG = """\
The column HERE says what `shims run` would do in this environment:
  on             the patch holds for the installed version, and is applied
  off            it holds, and waits for --enable or --as-of
  disabled       it holds, but SHIMS_DISABLE names it
  other version  it is for other versions of the framework
  not installed  the framework is not installed

examples:
  shims list
  shims list "torch-*"
  shims list --as-of requirements.txt

The exit code is 1 if no patch matches.
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("globs", nargs="*", metavar="GLOB", help="a name, a glob or a framework")
    parser.add_argument(
        "--as-of",
        action="append",
        metavar="PERIOD",
        help="list for code of this date, pins or requirements file, with the changes that no patch can undo",
    )


def main(options: Namespace) -> int:
    patterns = settings.split_names(" ".join(options.globs)) or ["all"]
    patches = [
        patch
        for patch in catalog.load()
        if settings.matches(patch.name, patterns)
        or settings.normal_name(patch.framework) in patterns
        or patch.name.split("-")[0] in patterns
    ]
    period = catalog.current_period(options.as_of)
    frameworks = {patch.framework for patch in patches}
    caveats = [
        caveat
        for caveat in registry.caveats
        if period
        and catalog.matters(caveat, period)
        and (caveat.framework in frameworks or patterns == ["all"])
    ]
    records = [catalog.brief(patch, period) for patch in patches]
    if options.json:
        output.as_json({"patches": records, "caveats": [catalog.caveat_record(caveat) for caveat in caveats]})
    elif records:
        rows = [
            [patch.name, patch.kind, patch.versions or "any", record["state"], patch.summary]
            for patch, record in zip(patches, records)
        ]
        output.table([["NAME", "KIND", "VERSIONS", "HERE", "SUMMARY"], *rows], cut=True)
        _print_caveats(caveats)
    if not records:
        output.complain(catalog.no_such_patch(" ".join(options.globs)))
    return 0 if records else 1


def _print_caveats(caveats: List[Caveat]) -> None:
    if caveats:
        output.line()
        output.line("Changes since then that no patch can undo:")
    for caveat in caveats:
        output.line()
        output.paragraph(f"{caveat.framework} {caveat.changed}: {caveat.summary}", "  ")
        output.paragraph(caveat.advice, "    ")
