"""Arms shims in each Python that starts under `shims run`, which puts this folder on PYTHONPATH.

Any Python may run this file, so it is also valid Python 2, which has no annotations.
"""
# mypy: allow-untyped-defs, allow-untyped-calls

import os
import sys

FOLDER = os.path.dirname(os.path.abspath(__file__))
THIS = sys.modules[__name__]  # Python 2 empties a module that nothing refers to


def run_the_sitecustomize_behind_this():
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != FOLDER]
    del sys.modules[__name__]
    try:
        __import__(__name__)
    except ImportError as error:
        if str(error).replace("'", "") != "No module named " + __name__:
            raise
    finally:
        sys.modules.setdefault(__name__, THIS)


def is_installed(package, file):
    for finder in sys.meta_path:
        spec = finder.find_spec(package, None) if hasattr(finder, "find_spec") else None
        if spec is not None:
            return bool(spec.origin) and os.path.isfile(
                os.path.join(os.path.dirname(spec.origin or ""), file)
            )
    return False


def arm():
    if os.environ.get("_SHIMS_RUN_PREFIX") == sys.prefix:
        # The launcher's own Python gets the launcher's shims, which may be a checkout that is not installed.
        root = os.path.dirname(os.path.dirname(os.path.dirname(FOLDER)))
        sys.path.insert(0, root)
        try:
            import shims
        finally:
            sys.path.remove(root)
    elif is_installed("shims", os.path.join("core", "engine.py")) and is_installed(
        "cloudpickle", "__init__.py"
    ):
        import shims  # only now: an unrelated project has this name too
    else:
        return
    try:
        import shims.auto
    except (shims.SettingError, shims.PatchError) as error:
        # `site` would print this and go on, and the job would run without the patches that were asked for.
        sys.stderr.write("shims: " + str(error) + "\n")
        sys.stderr.flush()
        os._exit(2)


try:
    run_the_sitecustomize_behind_this()
finally:
    if sys.version_info >= (3, 6):
        arm()
