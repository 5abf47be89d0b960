"""An index on this machine with small packages, so that the real uv resolves without the network."""

import http.server
import io
import json
import platform
import sys
import tarfile
import threading
import zipfile

import pytest

from tests.cli.conftest import Shell
from tests.harness import Stack, on_windows

OLD, HERE = "cp37-cp37m-linux_x86_64", "cp311-cp311-linux_x86_64"
# name, version, day, wheel tag or "source", requirements
RELEASES = [
    ("tqdm", "1.0", "2019-01-01", "py3-none-any", []),
    ("tqdm", "2.0", "2020-01-01", "py3-none-any", []),
    ("tqdm", "3.0", "2024-01-01", "py3-none-any", []),
    ("timm", "1.0", "2019-06-01", "py3-none-any", ["tokenizers<2", "torch", "filelock"]),
    ("timm", "2.0", "2023-01-01", "py3-none-any", ["tokenizers"]),
    ("tokenizers", "1.0", "2019-01-01", OLD, []),
    ("tokenizers", "2.0", "2022-11-01", HERE, ["regex", "filelock>=2"]),
    ("tokenizers", "3.0", "2024-01-01", HERE, []),
    ("regex", "1.0", "2022-01-01", "py3-none-any", []),
    ("regex", "2.0", "2025-01-01", "py3-none-any", []),
    ("filelock", "1.0", "2019-01-01", "py3-none-any", []),
    ("filelock", "2.0", "2021-01-01", "py3-none-any", []),
    ("filelock", "3.0", "2022-01-01", "py3-none-any", []),
    ("numpy", "1.16", "2019-01-01", OLD, []),
    ("numpy", "1.23", "2022-08-01", HERE, []),
    ("numpy", "1.26", "2023-09-01", HERE, []),
    ("numpy", "2.0", "2024-06-16", HERE, []),
    ("lap", "1.0", "2019-01-01", "cp36-abi3-linux_x86_64", ["numpy"]),
    ("lap", "2.0", "2024-07-01", "cp36-abi3-linux_x86_64", ["numpy"]),
    ("scipy", "1.0", "2019-01-01", HERE, ["numpy"]),
    ("scipy", "5.0", "2024-07-01", HERE, ["numpy>=2"]),
    ("librosa", "2.0", "2019-01-01", "py3-none-any", ["numba"]),
    ("numba", "1.0", "2019-01-01", "source", []),
    ("numba", "2.0", "2023-05-01", HERE, []),
    ("opencv_python", "3.4.8", "2019-11-01", OLD, []),
    ("opencv_python", "3.4.17", "2022-01-01", HERE, []),
    ("opencv_python", "4.6", "2022-06-01", HERE, []),
    ("transformers", "1.0", "2019-01-01", "py3-none-any", []),
    ("datasets", "1.0", "2019-02-01", "py3-none-any", []),
    ("datasets", "2.0", "2020-02-01", "py3-none-any", []),
    ("torch", "1.0", "2019-01-01", OLD, []),
    ("torch", "9.0", "2026-01-01", HERE, ["numpy>=1.26"]),
    ("lightning", "1.0", "2019-01-01", "py3-none-any", []),
    (
        "lightning",
        "1.5",
        "2020-01-01",
        "py3-none-any",
        ["tqdm (>=1.*)", "filelock (>=2011k)", "lap (>=3.) ; extra == 'all'"],
    ),
    ("wget", "1.0", "2019-01-01", "source", []),
    ("tf_slim", "1.1.0", "2020-05-01", "py3-none-any", []),
    ("tensorflow", "9.0", "2026-01-01", HERE, ["numpy>=1.23", "ml_dtypes"]),
    ("ml_dtypes", "1.0", "2023-01-01", HERE, ["numpy"]),
    ("ml_dtypes", "2.0", "2026-01-01", HERE, ["numpy>=2"]),
    ("pycocotools", "1.0", "2019-01-01", "source", []),
    ("pycocotools", "2.0", "2023-01-01", OLD, []),
    ("smart_open", "2.0", "2020-01-01", "py3-none-any", []),
    ("smart_open", "6.0", "2022-09-01", "py3-none-any", []),
    ("rare", "1.0", "2019-01-01", "py3-none-any", []),
    ("gym", "0.25", "2022-07-01", "py3-none-any", []),
    ("gym", "0.26", "2022-09-01", "py3-none-any", []),
    ("torch_geometric", "1.5", "2020-05-01", "py3-none-any", []),
    ("torch_geometric", "2.4", "2023-10-01", "py3-none-any", []),
    *(
        (name, "1.0", "2019-01-01", "py3-none-any", [])
        for name in "cloudpickle importlib_metadata packaging six".split()
    ),
]


def metadata(name, version, needs):
    lines = ["Metadata-Version: 2.2", f"Name: {name}", f"Version: {version}"]
    return "\n".join([*lines, *(f"Requires-Dist: {each}" for each in needs), ""])


def wheel(name, version, tag, needs):
    info = f"{name}-{version}.dist-info"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(f"{name}/__init__.py", f"V = '{version}'\ndef main(): print('command', V)")
        archive.writestr(f"{info}/METADATA", metadata(name, version, needs))
        archive.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        archive.writestr(f"{info}/entry_points.txt", f"[console_scripts]\n{name}-tool = {name}:main\n")
        archive.writestr(f"{info}/RECORD", "")
    return f"{name}-{version}-{tag}.whl", data.getvalue()


def source_that_does_not_build(name, version):
    files = {
        "PKG-INFO": metadata(name, version, []),
        "pyproject.toml": "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']",
        "backend.py": "raise RuntimeError('no compiler')",
    }
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for path, text in files.items():
            entry = tarfile.TarInfo(f"{name}-{version}/{path}")
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    return f"{name}-{version}.tar.gz", data.getvalue()


@pytest.fixture(scope="session")
def index():
    """Its address. Under /dated it gives upload times, and under /undated none."""
    files, pages = {}, {}
    for name, version, day, tag, needs in RELEASES:
        tag = tag.replace("linux_x86_64", "win_amd64" if on_windows() else "manylinux2014_x86_64")
        file, data = (
            source_that_does_not_build(name, version) if tag == "source" else wheel(name, version, tag, needs)
        )
        files[file] = data
        name = name.replace("_", "-")
        entry = {"filename": file, "url": f"/files/{file}", "hashes": {}}
        pages.setdefault(f"/undated/{name}/", []).append(entry)
        pages.setdefault(f"/dated/{name}/", []).append({**entry, "upload-time": f"{day}T00:00:00Z"})

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            page = self.path in pages and json.dumps(
                {"meta": {"api-version": "1.1"}, "files": pages[self.path]}
            )
            body = page.encode() if page else files.get(self.path.rpartition("/")[2], b"")
            self.send_response(200 if body else 404)
            self.send_header(
                "Content-Type", "application/vnd.pypi.simple.v1+json" if page else "application/zip"
            )
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


class InProject(Shell):
    def __init__(self, root, index, cache):
        (root / "paper").mkdir()
        super().__init__(Stack("py311", root / "paper"))
        self.packages = root / "site-packages"
        self.env = {"UV_DEFAULT_INDEX": index + "/dated", "UV_CACHE_DIR": str(cache)}

    def __call__(self, *arguments, env=None, **options):
        return super().__call__(*arguments, env={**self.env, **(env or {})}, paths=[self.packages], **options)

    def environment_has(self, name, version, *needs):
        (self.packages / f"{name}-{version}.dist-info").mkdir(parents=True)
        (self.packages / f"{name}-{version}.dist-info/METADATA").write_text(metadata(name, version, needs))
        (self.packages / f"{name}.py").write_text(f"V = '{version}'")

    def plan(self, *arguments, day="2020-06", **options):
        result = self("install", "--json", "--dry-run", "--as-of", day, *arguments, **options)
        assert result.code in (0, 1), result
        report = json.loads(result.out)
        report["releases"] = {
            each["name"]: each["version"] for each in report["packages"] if each["in_layer"]
        }
        return dict(report, code=result.code)


@pytest.fixture
def shims(tmp_path, tmp_path_factory, index):
    if sys.platform != "linux" or platform.machine() != "x86_64":
        pytest.skip("the index has wheels for Linux on x86-64")
    return InProject(tmp_path, index, tmp_path_factory.getbasetemp() / "uv-cache")
