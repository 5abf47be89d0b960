"""Rewrites shims/release_dates.py from the upload times on PyPI: python -m tools.release_dates"""

import json
import re
import textwrap
import urllib.request

from shims.libraries import DATED
from tools.stacks import ROOT

# CPython is not on PyPI. These are the "final" dates in each version's release schedule PEP.
PYTHON = (
    "2.7=2010-07-03 3.4=2014-03-16 3.5=2015-09-13 3.6=2016-12-23 3.7=2018-06-27 3.8=2019-10-14 "
    "3.9=2020-10-05 3.10=2021-10-04 3.11=2022-10-24 3.12=2023-10-02 3.13=2024-10-07 3.14=2025-10-07 "
    "3.15=2026-10-01"
)
# Its micro releases changed the API.
BY_MICRO = {("opencv-python", (4, 5))}
# Releases that PyPI no longer lists, with the day of their release notes.
WITHDRAWN: dict[str, dict[tuple[int, ...], str]] = {"paddlepaddle": {(2, 0): "2021-01-28"}}
HEADER = '''"""The day on which each minor version first appeared. Written by tools/release_dates.py."""

RELEASE_DATES = {
'''


def first_uploads(distribution: str) -> str:
    with urllib.request.urlopen(f"https://pypi.org/pypi/{distribution}/json") as reply:
        releases = json.load(reply)["releases"]
    days = dict(WITHDRAWN.get(distribution, {}))
    for version, files in releases.items():
        if files and re.fullmatch(r"\d+(\.\d+)+(\.post\d+)?", version):
            numbers = tuple(int(part) for part in version.split(".")[:3] if part.isdigit())
            day = min(file["upload_time"][:10] for file in files)
            for key in {numbers[:2], numbers if (distribution, numbers[:2]) in BY_MICRO else numbers[:2]}:
                days[key] = min(day, days.get(key, day))
    return " ".join(f"{'.'.join(map(str, key))}={day}" for key, day in sorted(days.items()) if day >= "2015")


def main() -> None:
    text = HEADER
    for framework, library in DATED.items():
        dates = PYTHON if framework == "python" else first_uploads(library.distributions[0])
        lines = textwrap.indent(textwrap.fill(dates, 100, break_on_hyphens=False), " " * 8)
        text += f'    "{framework}": """\n{lines}\n    """,\n'
    (ROOT / "shims" / "release_dates.py").write_text(text + "}\n")


if __name__ == "__main__":
    main()
