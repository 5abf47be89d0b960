"""Runs parts of other projects' test suites, copied out as user code, with and without shims.

    python -m tools.no_harm [LIBRARY...]

It fails if a test changes its outcome.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import stacks

HERE = Path(__file__).parent
# The parts whose functions shims wraps or restores, and the libraries' checks of their own API.
SUITES = {
    "numpy": "tests lib ma linalg fft matrixlib polynomial testing random _core.tests.test_numeric "
    "_core.tests.test_deprecations _core.tests.test_function_base _core.tests.test_shape_base "
    "_core.tests.test_overrides _core.tests.test_numerictypes _core.tests.test_multiarray",
    "scipy": "_lib ndimage integrate.tests.test_quadrature interpolate.tests.test_interpolate io.matlab "
    "linalg.tests.test_basic linalg.tests.test_decomp signal.tests.test_windows spatial.tests.test_distance "
    "sparse.tests.test_construct sparse.tests.test_array_api sparse.linalg._isolve stats.tests.test_stats "
    "special.tests.test_basic",
    "pandas": "tests.api tests.frame.methods tests.frame.test_api tests.frame.test_reductions tests.generic "
    "tests.series.methods tests.series.test_api tests.reshape tests.strings tests.apply tests.indexing "
    "tests.groupby.test_groupby tests.io.parser.common",
    "sklearn": "tests.test_base tests.test_pipeline tests.test_multiclass preprocessing.tests.test_data "
    "preprocessing.tests.test_encoders preprocessing.tests.test_label metrics.tests.test_classification "
    "model_selection.tests.test_split model_selection.tests.test_search svm.tests.test_svm "
    "linear_model.tests.test_base feature_extraction cluster.tests.test_k_means utils.tests.test_validation",
}
REPORT = "outcomes.json"
RUN_PYTEST = "import sys, pytest; sys.exit(pytest.main(sys.argv[1:]))"


def copy_out(library: str, packages: Path, folder: Path) -> list[Path]:
    """Make the library's tests a package of the user's, which shims treats as it would any research code."""
    source, copy = packages / library, folder / f"{library}_tests"
    for path in source.rglob("*"):
        inside = path.relative_to(source)
        if path.is_file() and path.suffix != ".pyc" and {"tests", "conftest.py"} & set(inside.parts):
            (copy / inside).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy / inside)
            for parent in inside.parents:
                (copy / parent / "__init__.py").touch()
    parts = (copy.joinpath(*part.split(".")) for part in SUITES[library].split())
    return [part if part.is_dir() else part.with_suffix(".py") for part in parts]


def outcomes(library: str, with_shims: bool) -> dict[str, str]:
    """The run without shims is kept, since it cannot change."""
    science = stacks.STACKS["today-science"]
    python = stacks.build("no-harm", science["python"], [*science["install"], "pytest", "hypothesis", "pytz"])
    (packages,) = python.parent.parent.glob("lib/python3.*/site-packages")

    def run(folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        shutil.copy(HERE / "outcome_recorder.py", folder)
        command = [
            *(python, "-c", ("import shims.auto; " if with_shims else "") + RUN_PYTEST),
            *("-q", "--tb=no", "-p", "outcome_recorder", "-p", "no:cacheprovider", "--rootdir", folder),
            *("--continue-on-collection-errors", "--hypothesis-seed=0"),
            *("-m", "not slow and not xslow and not network"),
            *copy_out(library, packages, folder),
        ]
        env = {**stacks.environment(folder), "RECORD_OUTCOMES": str(folder / REPORT), "PYTHONHASHSEED": "0"}
        done = subprocess.run(list(map(str, command)), cwd=folder, env=env, input=b"", capture_output=True)
        if done.returncode not in (0, 1):
            raise RuntimeError(
                f"pytest did not run {library}:\n{(done.stdout + done.stderr).decode()[-3000:]}"
            )

    if not with_shims:
        return json.loads(
            (stacks.cached(f"outcomes-{library}", (science, SUITES[library]), run) / REPORT).read_text()
        )
    with tempfile.TemporaryDirectory() as folder:
        run(Path(folder))
        return json.loads(Path(folder, REPORT).read_text())


def main() -> int:
    harmed = 0
    for library in sys.argv[1:] or SUITES:
        with ThreadPoolExecutor(2) as pool:
            plain, patched = pool.map(outcomes, [library] * 2, [False, True])
        changed = sorted(test for test in {*plain, *patched} if plain.get(test) != patched.get(test))
        for test in changed:
            print(f"CHANGED {test}: {plain.get(test)} -> {patched.get(test)}")
        counts = ", ".join(f"{count} {outcome}" for outcome, count in Counter(plain.values()).most_common())
        print(f"{library}: {len(plain)} tests ({counts} without shims); {len(changed)} changed", flush=True)
        harmed += len(changed)
    return 1 if harmed else 0


if __name__ == "__main__":
    sys.exit(main())
