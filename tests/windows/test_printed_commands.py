"""A Windows Python writes the commands. wine's cmd reads them, and so do Linux's PowerShell and bash."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.windows.words import WORDS
from tools import stacks

SHOW = "import json, os, sys; print(json.dumps([sys.argv[1:], os.environ.get('SHIMS_TRUST')]))"
TRUSTED = "import sys; from shims.support import trust; print(bool(trust.why_trusted(open('name').read())))"


def in_cmd(shims, line):
    """As if typed at the prompt. `shims` and `python` stand for the stack's."""
    typist = "import subprocess, sys; sys.exit(subprocess.call('cmd /d /s /c \"%s\"' % sys.argv[1]))"
    python = "Z:" + str(shims.stack.python).replace("/", "\\")
    line = re.sub(
        r"(^|& )python ", lambda found: f"{found[1]}{python} ", re.sub("^shims ", "python -m shims ", line)
    )
    return shims.stack.call("-c", typist, line, audit=False)


def in_powershell(shims, lines):
    create = ("micromamba", "create", "-y", "-c", "conda-forge", "powershell", "-p")
    folder = stacks.cached("powershell", "", lambda folder: stacks.call(*create, folder))
    variables = {
        "PATH": os.pathsep.join([os.path.dirname(sys.executable), str(folder / "bin"), os.defpath]),
        "HOME": str(shims.folder),
        "DOTNET_ROOT": str(folder / "lib/dotnet"),
        "POWERSHELL_TELEMETRY_OPTOUT": "1",
        "POWERSHELL_UPDATECHECK": "Off",
    }
    command = [folder / "bin/pwsh", "-NoProfile", "-File", shims.write("typed.ps1", "\n".join(lines))]
    output = subprocess.check_output(command, cwd=shims.folder, env=variables, timeout=300)
    return list(map(json.loads, output.splitlines()))


def test_each_shell_reads_a_command_back(shims):
    shims.write("show.py", SHOW)
    script = """
        import json, sys
        from shims.support import shell
        commands = [shell.command("python", "show.py", word, "end") for word in sys.argv[1:]]
        print(json.dumps([each.by_shell or dict.fromkeys(["cmd", "PowerShell", "bash"], each) for each in commands]))
    """
    commands = shims.stack.run(script, *WORDS).value
    expected = [[[word, "end"], None] for word in WORDS]
    assert [len(set(each.values())) for each in commands[:3]] == [1, 1, 1]
    assert [in_cmd(shims, each["cmd"]).value for each in commands] == expected
    assert in_powershell(shims, [each["PowerShell"] for each in commands]) == expected
    for each, words in zip(commands, expected):
        line = each["bash"].replace("python", sys.executable, 1)
        assert json.loads(subprocess.check_output(["bash", "-c", line], cwd=shims.folder)) == words


@pytest.mark.parametrize("folder", ["it's a&b;c (1)", "$x %OS% ^"])
def test_the_advice_on_trust_works(shims, folder):
    shims.write(f"{folder}/a.pkl", "")
    shims.write("name", f"{folder}/a.pkl")
    shims.write("trusted.py", TRUSTED)
    shims.write("show.py", SHOW)
    script = "import json; from shims.support import trust; print(json.dumps(trust.how_to_trust(open('name').read())))"
    advice = shims.stack.run(script).value
    option = re.search("`(shims run .*?)`", advice)[1]
    assert shims.stack.call("trusted.py").ok().out == "False\n"
    assert in_cmd(shims, option + " trusted.py").ok().out == "True\n"
    if "%" not in folder:
        setting = re.search("`(set .*?)` in cmd", advice)[1]
        assert in_cmd(shims, setting + "& python trusted.py").ok().out == "True\n"
    ((_, value),) = in_powershell(
        shims, [re.search(r"`(\$env:.*?)` in PowerShell", advice)[1], "python show.py"]
    )
    assert shims.stack.call("trusted.py", env={"SHIMS_TRUST": value}).ok().out == "True\n"


@pytest.mark.parametrize("name, label", [("my train&test.py", "Run"), ("train 100%.py", "Run in cmd")])
def test_the_command_that_scan_gives_runs(shims, name, label):
    shims.write("requirements.txt", "six<99")
    shims.write(
        name, "import collections\nif __name__ == '__main__':\n    print(collections.Mapping.__name__)"
    )
    line = re.search(f"(?m)^{label}: (.*)", shims("scan").ok().out)[1]
    assert in_cmd(shims, line).ok().out == "Mapping\n"
