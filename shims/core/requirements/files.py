"""Requirements files, conda environments, the tables that pip and conda print, and packaging files."""

import json
import os
import re
from typing import Iterator, List, Optional, Tuple

from shims.core.errors import SettingError
from shims.core.requirements import manifests
from shims.core.requirements.lines import PATCHED, Stated, normal_name, parse_line

MAX_BYTES = 4 << 20
MAX_LINE = 20_000
MAX_FILES = 50

_INCLUDE = re.compile(r"(-r|-c|--requirement|--constraint)[ =]?(?:file:)?(.+)")
_INDEX = re.compile(r"(?:^| )((?:-i|-f|--index-url|--extra-index-url|--find-links)[ =]?\S*[/.]\S*)")
_COMMAND = re.compile(r"[!%$]? ?(?:sudo )?(?:python[0-9.]* -m )?(pip[0-9.]*|conda|mamba) install (.*)")
_OPTIONS_WITH_A_VALUE = """
    -c --channel -n --name -p --prefix -f --find-links -i --index-url --extra-index-url -r --requirement
    --constraint --file -t --target --trusted-host --no-binary --only-binary --global-option --install-option
    --config-settings --default-timeout --timeout --upgrade-strategy --root --python-version --platform
""".split()
_HEADING = re.compile(
    r"(?i)[-=*_~+|: ]+|@explicit|(?:package|name)\W+version\b.*|[\w ]+:"
    r"|requirements?|dependencies|packages|libraries|prerequisites|environment"
)


class Reading:
    """What some files state."""

    def __init__(self) -> None:
        self.requirements: List[Stated] = []
        #: Options that name another index, each with its place.
        self.indexes: List[Tuple[str, str]] = []
        #: What could not be read. Each message starts with its place.
        self.problems: List[str] = []
        self.files: List[str] = []

    def add_file(self, path: str, optional: bool = False) -> None:
        if os.path.realpath(path) in self.files:
            return
        try:
            if len(self.files) >= MAX_FILES:
                raise SettingError(f"{path} is past the limit of {MAX_FILES} files that include each other")
            self.files.append(os.path.realpath(path))
            text = read_text(path)
            entries = manifests.entries(path, text)
            if entries is None:
                self._add_lines(path, text, optional)
            for entry, is_extra in entries or ():
                self.add_line(entry, path, os.path.dirname(path), optional=optional or is_extra)
        except SettingError as error:
            self.problems.append(str(error))

    def _add_lines(self, path: str, text: str, optional: bool) -> None:
        before = len(self.requirements)
        for number, line, conda in _lines(path, text):
            is_at_top = len(self.requirements) == before
            if not (is_at_top and _is_title(line)):
                self.add_line(line, f"{path}:{number}", os.path.dirname(path), conda, optional)

    def add_line(
        self, line: str, place: str, folder: str, conda: bool = False, optional: bool = False
    ) -> None:
        """`folder` is where the files that the line includes are looked for."""
        if line.startswith("```"):  # pasted from a README
            return
        self.indexes += [(option, place) for option in _INDEX.findall(line)]
        line = re.sub(r"^(?:[-*+•]|[0-9]+[.)]) ", "", line).replace("`", "")
        line = line.replace("|", " ").strip() if line.startswith("|") else line
        include, command = _INCLUDE.fullmatch(line), _COMMAND.fullmatch(line)
        if command:
            for word in _operands(command.group(2)):
                self.add_line(word, place, folder, "pip" not in command.group(1), optional)
        elif include:
            self._include(include.group(2).strip("'\" "), place, folder, optional or "-c" in include.group(1))
        elif line and not _HEADING.fullmatch(line) and not re.match(r"-(?!e|-editable)", line):
            try:
                stated = parse_line(_without_quotes(line), place, conda)
            except ValueError:
                self.problems.append(f"{place}: cannot read {line[:80]!r} as a requirement")
            else:
                self.requirements += [stated._replace(optional=optional)] if stated else []

    def _include(self, name: str, place: str, folder: str, optional: bool) -> None:
        path = os.path.join(folder, name)
        if "://" in name:
            self.problems.append(f"{place}: {name} is an address, and only files are read")
        elif os.path.exists(path) and not os.path.isfile(path):  # a pipe may never end
            self.problems.append(f"{place}: {path} is not a regular file")
        else:
            self.add_file(path, optional)


def read(path: str) -> Reading:
    reading = Reading()
    reading.add_file(path)
    return reading


def read_text(path: str) -> str:
    try:
        if os.path.isdir(path):
            raise OSError("it is a folder; name the requirements file in it")
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise SettingError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from None
    if len(data) > MAX_BYTES:
        raise SettingError(f"{path} is past the limit of {MAX_BYTES >> 20} MB for a requirements file")
    return data.decode(json.detect_encoding(data), "replace")


def is_install_command(line: str) -> bool:
    return bool(_COMMAND.fullmatch(line))


def _without_quotes(line: str) -> str:
    line = line.rstrip(",; ")
    return line[1:-1] if line[:1] in ("'", '"') and line[-1] == line[0] else line


def _is_title(line: str) -> bool:
    """Prose that pins nothing."""
    words = line.split()
    is_prose = len(words) > 1 and not re.search(r"[<>=@;/\[]|^-|^\S+ v?[0-9]| install |^\W", line)
    return is_prose and normal_name(words[0]) not in PATCHED


def _operands(arguments: str) -> Iterator[str]:
    """The packages that an install command names."""
    arguments = re.sub(r" ?(==|>=|<=|~=) ?", r"\1", re.split(r"&&|\|| > |; ", arguments)[0])
    words = [word.strip("'\"") for word in re.findall(r"""'[^']*'|"[^"]*"|\S+""", arguments)]
    for before, word in zip(["", *words], words):
        if word and word[0] != "-" and before not in _OPTIONS_WITH_A_VALUE:
            yield word


def _lines(path: str, text: str) -> Iterator[Tuple[int, str, bool]]:
    """Each line's number, its text, and whether it is a conda package."""
    is_environment = re.search(r"(?m)^dependencies ?:[ \t]*(?:\[.*|#.*)?\s*(?:^\s*[-#]|\Z|^\w+:)", text)
    lines = _joined(path, text)
    if is_environment or path.lower().endswith((".yml", ".yaml")):
        return _in_environment(lines)
    return ((number, line, False) for number, _, line in lines)


def _joined(path: str, text: str) -> Iterator[Tuple[int, int, str]]:
    """Number, indentation and text, without comments, and with continued lines as one."""
    begun = ""
    for number, line in enumerate([*text.replace("\ufeff", "").splitlines(), ""], 1):
        if len(begun) + len(line) > MAX_LINE:
            raise SettingError(f"{path}:{number}: the line is past the limit of {MAX_LINE} characters")
        # A hash for each wheel of a release would pass the limit.
        whole = begun + re.sub(r"(^| )#.*|--hash[= ]\S+", "", " ".join(line.split()))
        begun = whole[:-1].strip() + " " if whole.endswith("\\") else ""
        if whole.strip() and not begun:
            yield number, len(line) - len(line.lstrip()), whole.strip()


def _in_environment(lines: Iterator[Tuple[int, int, str]]) -> Iterator[Tuple[int, str, bool]]:
    """The items under `dependencies:`. No YAML loader is needed for these two levels."""
    section = ""
    pip_indent: Optional[int] = None
    for number, indent, text in lines:
        key = re.match(r"(\w+) ?:(?!:)(.*)", text) if not indent else None
        section, text = key.groups() if key else (section, text)
        if section != "dependencies":
            continue
        if pip_indent is not None and indent <= pip_indent:
            pip_indent = None
        if re.match(r"- ?pip ?:", text):
            pip_indent = indent
        text = re.sub(r"^- ?(pip ?:)?", "", text).strip()
        items = re.split(r",(?! ?[<>=!~])", text.strip("[]")) if text[:1] == "[" else [text]
        yield from ((number, item.strip(), pip_indent is None) for item in items if item.strip())
