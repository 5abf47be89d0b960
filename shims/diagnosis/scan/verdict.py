"""What will stop a project here, what may change its numbers, and the commands to type."""

import os
from typing import Any, Dict, Iterator, List, Set

from shims.diagnosis import advice, catalog
from shims.diagnosis.scan.obstacles import Obstacle, place_name
from shims.diagnosis.scan.survey import Survey
from shims.project import Project, files, imports
from shims.support import shell

# The order in which obstacles are told: a run meets its imports first.
_FIRST = ("not installed", "too new", "unknown import", "hidden folder", "Python 2", "lost API")


def report(root: str) -> Dict[str, Any]:
    project = Project(root)
    survey = Survey(project)
    obstacles = survey.obstacles.all(survey.period)
    enabled = {each.cure for each in obstacles} - {"", "install"}
    findings = survey.findings(enabled)
    obstacles += dict.fromkeys(_lost(findings))
    obstacles.sort(key=lambda each: (*_FIRST, each.kind).index(each.kind))
    skipped = [{"file": survey.obstacles.relative(path), "reason": why} for path, why in survey.problems]
    skipped += [_unread_requirement(problem, survey) for problem in project.reading.problems]
    needs_install = any(each.cure == "install" for each in obstacles)
    return {
        "root": root,
        "files": survey.files,
        "lines": survey.lines,
        "can_run": not any(each.fatal and each.cure not in enabled for each in obstacles),
        "obstacles": [each._asdict() for each in obstacles],
        "findings": findings,
        "skipped": skipped,
        "date": survey.period.date or None,
        "as_of": survey.as_of or None,
        "as_of_reason": survey.reason,
        "scripts": survey.obstacles.scripts,
        "install": _install_command(project) if needs_install else None,
        "command": _run_command(survey, enabled),
    }


def _lost(findings: List[Dict[str, Any]]) -> Iterator[Obstacle]:
    """One for each API that is gone and does not come back, at its surest use."""
    lost = [
        each
        for each in findings
        if each["change"] == "removed" and not (each["covered"] or each["guarded"])
        if each["affects_installed"] is not False
    ]
    seen = set()
    for each in sorted(lost, key=lambda each: not each["certain"]):
        is_a_package = any(other["api"].startswith(each["api"] + ".") for other in lost[:200])
        if each["api"] not in seen and not is_a_package:
            seen.add(each["api"])
            subject = f"{each['api']} ({place_name(each['file'], each['cell'], each['line'])})"
            cure = "install" if advice.install_avoids(each["framework"], each["version"]) else ""
            yield Obstacle("lost API", subject, each["certain"], each["detail"].rstrip("."), cure)


def _unread_requirement(problem: str, survey: Survey) -> Dict[str, str]:
    place, _, reason = problem.partition(": ")
    path, _, line = place.rpartition(":")
    if not line.isdigit():
        return {"file": survey.obstacles.relative(place), "reason": reason}
    return {"file": survey.obstacles.relative(path), "reason": f"line {line}: {reason}"}


def _install_command(project: Project) -> str:
    is_here = os.path.samefile(project.folder, os.curdir)
    return shell.command("shims", "install", *([] if is_here else ["--project", shell.path(project.folder)]))


def _run_command(survey: Survey, enabled: Set[str]) -> str:
    options = ["--as-of", survey.as_of] if survey.as_of not in ("", catalog.layer.period) else []
    options += ["--enable", ",".join(sorted(enabled))] if enabled else []
    scripts = [path for path in survey.obstacles.scripts if path.endswith(".py")]
    return shell.command("shims", "run", *options, *(_program(scripts[0]) if scripts else ["SCRIPT"]))


def _program(script: str) -> List[str]:
    """A file with relative imports runs only as a module."""
    parts = os.path.splitext(shell.relative(script))[0].split(os.sep)
    try:
        is_relative = any(name[0] == "." for name, _, _ in imports.in_source(files.pieces_of(script)[0][1]))
    except files.Unreadable:
        is_relative = False
    return (
        ["-m", ".".join(parts)] if is_relative and all(map(str.isidentifier, parts)) else [shell.path(script)]
    )
