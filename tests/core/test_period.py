import datetime
import os

import pytest

from shims import SettingError, ShimsWarning
from shims.core import period, period_text, requirements, versions


@pytest.mark.parametrize(
    "version_range, version, expected",
    [
        (">=2.1", "2.1.0a0+git123", True),
        ("<2.1", "2.1.0a0+git123", False),
        (">=1.1,<2", "1.15.5-custom", True),
        (">=1.7", "0.0.0", True),
        ("<2", "0.0.0", False),
        ("==1.15.*", "1.15.5", True),
        ("==1.15", "1.15.0", True),
        ("!=1.15", "1.15.0", False),
        ("~=1.4.1", "1.5", False),
        (">1.9", "1.10", True),
        (">=1", "unknown", False),
        ("", "unknown", True),
    ],
)
def test_the_gate(version_range, version, expected):
    assert versions.holds(version_range, version) is expected


@pytest.mark.parametrize(
    "given, expected",
    [
        (2019, "2019-07-01"),
        ("2019-06", "2019-06-15"),
        (datetime.date(2019, 6, 3), "2019-06-03"),
        ("torch == 1.1.0, numpy==1.16.4 python=3.7", "torch==1.1,numpy==1.16.4,python==3.7"),
        ("2019,tensorflow<2", "2019-07-01,tensorflow==1.999"),
        ("Scikit_Learn>=0.20,<0.22", "scikit-learn==0.20"),
        ("tensorflow-gpu[a,b]==1.15.*", "tensorflow-gpu==1.15"),
    ],
)
def test_written_periods(given, expected):
    assert str(period_text.parse([given])) == expected == str(period_text.parse([expected]))


@pytest.mark.parametrize(
    "given", ["2019-13", "last year", "torch", "torch==one", "missing.txt", "2019,2020", "19", "2091"]
)
def test_an_unreadable_period_is_named(given):
    with pytest.raises(SettingError, match=given.split(",")[-1].split()[0]):
        period_text.parse([given])


def test_a_release_has_its_own_day_though_an_older_line_came_out_later():
    assert (
        period.release_date("tensorflow", (2,))
        == "2019-09-30"
        < period.release_date("tensorflow", (1, 15, 5))
    )


PIP = """# 模型
--index-url https://example.org/simple
-e git+https://example.org/x.git#egg=x
-r more.txt
numpy[extra] >= 1.16, < 1.20  # a range
Pillow==6.0.0 \\
    --hash=sha256:abc
scipy
pandas==0.23; sys_platform == "win32"
pandas==0.25.3; sys_platform != "win32"
tool==weird-version
local @ file:///tmp/build/work
https://example.org/torch-1.1.0-cp37-cp37m-linux_x86_64.whl
"""
CONDA = """name: paper
channels:
  - pytorch
dependencies:
  - python=3.7.3=h0371630_0
  - pytorch::pytorch=1.1
  - numpy 1.16.*
  - _libgcc_mutex=0.1=main
  - pip:
    - "Pillow==6.0.0"
    - pandas==0.25.3
    - -r more.txt
prefix: C:\\envs\\paper
"""


@pytest.mark.parametrize("text", [PIP, CONDA], ids=["pip", "conda"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk"])
def test_files_as_people_save_them(tmp_path, text, encoding):
    (tmp_path / "more.txt").write_text("tensorflow-gpu==1.12\n-r main file")
    (tmp_path / "main file").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    read = period_text.parse([tmp_path / "main file", "numpy==1.14"])
    pins = {name: read.pin(name) for name in ("torch", "numpy", "PIL", "pandas", "tensorflow", "scipy")}
    assert list(pins.values()) == [(1, 1), (1, 14), (6,), (0, 25, 3), (1, 12), None]


@pytest.mark.parametrize(
    "content, message",
    [
        ("numpy==1.16\ntorch is great", r"file:2: cannot read"),
        ("torch==1.1\ntorch==1.7", "two different pins"),
        ("-r gone.txt", "gone.txt"),
        ("x" * (requirements.MAX_LINE + 1), "limit"),
        ("\n" * (requirements.MAX_BYTES + 1), "limit"),
    ],
    ids=["prose", "conflict", "include", "line", "size"],
)
def test_a_bad_file_is_refused_with_its_place(tmp_path, content, message):
    (tmp_path / "file").write_text(content)
    with pytest.raises(SettingError, match=message):
        period_text.parse([tmp_path / "file"])


def test_an_included_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "file").write_text("-r pipe")
    with pytest.raises(SettingError, match=r"file:1: .*pipe is not a regular file"):
        period_text.parse([tmp_path / "file"])


def test_a_file_that_sets_no_period_says_so(tmp_path):
    (tmp_path / "file").write_text("torch\nrequests==2.0")
    with pytest.warns(ShimsWarning, match="pins no library"):
        period_text.parse([tmp_path / "file"])


POETRY = '[tool.poetry.dependencies]\npython = "^3.7"\npillow = {version = "^6.2.2", extras = ["x"]}\n'
FORMS = {
    "address": "Pillow==6.2.2+simd -f https://example.org/wheels.html",
    "import name": "PIL==6.2.2",
    "bullet": "- pillow==6.2.2",
    "fenced": "```text\npillow==6.2.2\n```",
    "conda list": "# Name Version Build Channel\njpeg 9b h0_2\npillow  6.2.2  py37_0  https://example.org/main",
    "conda list with pip": "pillow 7.0.0 py36_0\nPillow 6.2.2 <pip>",
    "conda export": "@EXPLICIT\nhttps://example.org/linux-64/pillow-6.2.2-py37_0.tar.bz2",
    "conda brackets": "dependencies:\n  - pillow[version='6.2.2',build=py37_0]",
    "conda and pip": "dependencies:\n- pip:\n  - pillow==6.2.2\n- pillow=7.1.2=py37_0",
    "tag": "-e git+https://example.org/a/imaging.git@v6.2.2#egg=pillow",
    "named tag": "pillow @ git+https://example.org/a/imaging@6.2.2",
    "range and pin": "pillow>=5.0\npillow==6.2.2",
    "two ranges": "pillow<7\npillow>=6.2.2",
    "continued": "pillow>=6.2.2,\\\n  <7",
    "split": 'pillow==8.1; python_version >= "3.8"\npillow==6.2.2; python_version < "3.8"\npython==3.7',
    "split by age": 'torch==2.1\npillow==5.4; python_version < "3.8"\npillow==6.2.2; python_version >= "3.8"',
    "only for a later Python": 'python==3.7\npillow==6.2.2; python_version >= "3.8"',
    "marker and hash": 'pillow==6.2.2 ; os_name != "java" \\\n --hash=sha256:ab \\\n --hash=sha256:cd',
    "pip list": "Package Version Location\n------- ------- ---\nPillow  6.2.2\npaper   0.1     /code/paper",
    "title": "What the paper needs\n====\n\npillow==6.2.2",
    "table": "| Package | Version |\n|---|---|\n| Pillow | 6.2.2 |",
    "command": "pip install -U 'pillow == 6.2.2' -i https://example.org/simple six",
    "Pipfile": '[packages]\npillow = "==6.2.2"\nsix = "*"',
    "Pipfile.lock": '{"default": {"pillow": {"version": "==6.2.2"}}}',
    "pyproject.toml": '[project]\ndependencies = ["pillow==6.2.2"]',
    "poetry.toml": POETRY,
    "poetry.lock": '[[package]]\nname = "pillow"\nversion = "6.2.2"',
    "setup.cfg": "[options]\ninstall_requires =\n  six\n  pillow==6.2.2",
    "setup.py": 'raise SystemExit\nBASE = ["pillow==6.2.2"]\nsetup(install_requires=BASE + ["six"])',
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", FORMS)
def test_a_pin_is_found_in_every_form(tmp_path, name):
    (tmp_path / name).write_text(FORMS[name])
    assert period_text.parse([tmp_path / name]).pin("PIL") == (6, 2, 2)


def test_a_written_pin_wins_under_any_name_of_the_library(tmp_path):
    (tmp_path / "file").write_text("torch==1.7.1")
    assert period_text.parse([tmp_path / "file", "pytorch==1.1"]).pin("torch") == (1, 1)


def test_a_misspelt_library_is_named(tmp_path):
    (tmp_path / "file").write_text("numpy==1.16\npyaml==19.4\npandsa==0.25")
    for given in ("pandsa==0.25", tmp_path / "file"):
        with pytest.warns(ShimsWarning, match="pandsa has no effect.* Did you mean pandas") as seen:
            period_text.parse([given])
        assert len(seen) == 1


def test_an_address_without_a_release_is_reported(tmp_path):
    (tmp_path / "file").write_text("numpy==1.16\ngit+https://example.org/vision@main#egg=torchvision")
    with pytest.warns(ShimsWarning, match="file:2: the address of torchvision names no release"):
        period_text.parse([tmp_path / "file"])
