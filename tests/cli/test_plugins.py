import json
import shutil

import pytest

from tests.harness import Stack
from tools import stacks

NAME = "example-b64encode-text"
JOB = "import base64\nprint(base64.b64encode('hi').decode())\n"


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    """A folder into which pip has installed the example."""
    folder = tmp_path_factory.mktemp("plugin")
    shutil.copytree(stacks.ROOT / "examples" / "plugin", folder / "source")
    install = "-m pip install --no-index --no-deps --no-build-isolation --target site ./source"
    Stack("engines", folder).call(*install.split()).ok()
    return folder / "site"


@pytest.mark.stack("py36", "py314")
def test_a_plugin_is_armed_and_appears_in_every_command(shims, stack, plugin):
    crash = stack.run(JOB).failed("a bytes-like object is required")
    cured = stack.run(JOB, paths=[plugin])
    assert cured.ok().out == "aGk=\n" and cured.fired(NAME)

    shims.write("script.py", JOB)
    assert shims("run", "--audit-log", "log", stack.python, "script.py", paths=[plugin]).ok().out == "aGk=\n"
    for command in (["list"], ["show", NAME], ["explain"], ["audit", "log"], ["scan", "--all"]):
        assert NAME in shims(*command, stdin=crash.err, paths=[plugin]).ok().out, command
    assert shims("explain", stdin=crash.err).code == 1


def test_a_broken_plugin_is_logged_and_harms_nothing_else(shims, plugin):
    shims.write("site/broken.py", "raise RuntimeError('no good')")
    shims.write("site/broken-1.dist-info/METADATA", "Name: broken\nVersion: 1\n")
    shims.write("site/broken-1.dist-info/entry_points.txt", "[shims.patches]\nbroken = broken\n")
    paths = [shims.folder / "site", plugin]
    result = shims.stack.run(JOB, paths=paths)
    assert result.ok().out == "aGk=\n"
    assert ["no good" in event["detail"] for event in result.events if event["event"] == "failed"] == [True]
    listing = shims("list", "--json", "example-*", paths=paths).ok()
    assert [patch["name"] for patch in json.loads(listing.out)["patches"]] == [NAME]
    assert "no good" in listing.err


@pytest.mark.parametrize("form", ["egg", "zipped egg", "zip"])
def test_a_plugin_inside_an_egg_or_a_zip_loads(shims, form):
    info = "example-1.dist-info" if form == "zip" else "EGG-INFO"
    source = (stacks.ROOT / "examples" / "plugin" / "shims_example_plugin.py").read_text()
    shims.write("example-1.egg/example.py", source)
    shims.write(f"example-1.egg/{info}/{'METADATA' if form == 'zip' else 'PKG-INFO'}", "Name: example\n")
    shims.write(f"example-1.egg/{info}/entry_points.txt", "[shims.patches]\nexample = example\n")
    path = shims.folder / "example-1.egg"
    if form != "egg":
        archive = shutil.make_archive(shims.folder / "packed", "zip", path)
        path = shutil.move(archive, shims.folder / ("packed.zip" if form == "zip" else "packed-1.egg"))
    assert shims.stack.run(JOB, paths=[path]).ok().out == "aGk=\n"
