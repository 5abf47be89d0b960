"""Reads what uv answers: the releases that it chose, or its reason for refusing."""

import re
from typing import Dict, NamedTuple, Tuple

from packaging import tags
from packaging.version import InvalidVersion, Version

from shims.core.requirements.manifests import load_toml

_THIS_PYTHON = {str(tag) for tag in tags.sys_tags()}
_FAILED_BUILD = re.compile(r"Failed to (?:download and )?build `([^`]+)`")


class Refused(Exception):
    """These requirements cannot be had. The text says why."""

    def __init__(self, output: str) -> None:
        super().__init__(_reason(output))
        build = _FAILED_BUILD.search(output)
        #: The package that did not build, or "".
        self.unbuilt = re.split(r"[^\w.-]", build.group(1))[0] if build else ""
        #: The name and version of each release that uv passed over for its metadata.
        self.invalid = re.findall(r"(?:Metadata for|The structure of) `([\w.-]+)` \(v([\w.+!]+)\)", output)


class Release(NamedTuple):
    name: str
    version: str
    #: The day of its first upload, or "" if the index gives none.
    day: str = ""
    #: The tags of its wheels for the Python that was asked about.
    wheels: Tuple[str, ...] = ()
    url: str = ""
    #: The packages that asked for it.
    via: Tuple[str, ...] = ()

    @property
    def has_wheel_here(self) -> bool:
        return any(str(tag) in _THIS_PYTHON for text in self.wheels for tag in tags.parse_tag(text))

    @property
    def is_compiled(self) -> bool:
        return bool(self.wheels) and not any(text.endswith("-any") for text in self.wheels)

    def is_after(self, version: str) -> bool:
        try:
            return Version(self.version) > Version(version)
        except InvalidVersion:
            return False


Releases = Dict[str, Release]


def in_lock(text: str) -> Releases:
    found = {}
    for package in load_toml(text).get("packages", []):
        wheels = package.get("wheels", [])
        uploads = [file.get("upload-time") for file in (*wheels, package.get("sdist", {}))]
        names = [wheel.get("name") or wheel.get("url") or wheel["path"] for wheel in wheels]
        vcs = package.get("vcs")
        url = f"git+{vcs['url']}@{vcs['commit-id']}" if vcs else package.get("archive", {}).get("url", "")
        url += f"#subdirectory={vcs['subdirectory']}" if vcs and "subdirectory" in vcs else ""
        found[package["name"]] = Release(
            package["name"],
            package.get("version", "0"),
            min((str(upload)[:10] for upload in uploads if upload), default=""),
            tuple("-".join(name.rpartition(".whl")[0].split("-")[-3:]) for name in names),
            url,
        )
    return found


def in_list(text: str) -> Releases:
    rows = re.findall(r"(?m)^([\w.-]+)(?:==(\S+)| @ \S+)(?:.*# via (.*))?", text)
    return {name: Release(name, version or "0", via=tuple(via.split(", "))) for name, version, via in rows}


def gist(text: str) -> str:
    """uv's message on one line, from its first error on."""
    start = re.search(r"(?m)^\s*(error:|×)", text)
    return " ".join(re.sub(r"error:|cause:|[×├╰─▶│]", " ", text[start.start() if start else 0 :]).split())[
        :600
    ]


def _reason(text: str) -> str:
    build = _FAILED_BUILD.search(text)
    if build:
        errors = re.findall(r"(?m)^\s*((?:\w+Error|.*\berror): (?!Failed to).*)", text)
        return f"{build.group(1)} does not build" + (f" ({errors[-1].strip()[:150]})" if errors else "")
    cause = gist(text).partition("Because ")[2] or gist(text)
    return re.split(r" and you require|, we can conclude| hint:", cause)[0][:200]
