import json

import pytest

from tests.windows.words import WORDS

DRIVER = """
    import json, os, subprocess, sys, time, _winapi
    RUN = [sys.executable, "-m", "shims", "run"]
"""
on_both = pytest.mark.stack("py37", "py311")


def drive(shims, script):
    """Exit codes, PATH and the ending of a process do not cross from Linux, so a Windows program starts shims."""
    return shims.stack.call(shims.write("driver.py", DRIVER + script), audit=False).value


@on_both
def test_the_exit_code_is_the_commands(shims, stack):
    script = """
    crash = "import ctypes; ctypes.windll.kernel32.ExitProcess(%d)"
    print([subprocess.call([*RUN, "python", "-c", crash % code]) for code in (0, 300, 0xC0000005)])
    """
    assert drive(shims, script) == [0, 300, 0xC0000005]


@on_both
def test_the_job_ends_with_a_killed_launcher_and_only_then(shims, stack):
    job = """
        import subprocess, sys
        helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
        print(helper.pid, flush=True)
        sys.stdin.read()
    """
    shims.write("job.py", job)
    script = """
    def has_ended(ending, seconds):
        launcher = subprocess.Popen([*RUN, "python", "job.py"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        helper = _winapi.OpenProcess(_winapi.PROCESS_ALL_ACCESS, False, int(launcher.stdout.readline()))
        ending(launcher)
        launcher.wait()
        if _winapi.WaitForSingleObject(helper, 1000 * seconds) == _winapi.WAIT_OBJECT_0:
            return True
        _winapi.TerminateProcess(helper, 1)
        return False
    print(json.dumps([has_ended(subprocess.Popen.kill, 30), has_ended(lambda job: job.stdin.close(), 1)]))
    """
    assert drive(shims, script) == [True, False]


def test_a_command_is_found_as_cmd_finds_it(shims):
    for name in ("bin/tool", "bin/tool.bat", "bin/tool.cmd", "bin/go.bat", "go.bat", "sub/in it.bat"):
        shims.write(name, f"@echo {name}\r\n")
    shims.write("bin/fit.py", "print('bin/fit.py')")
    script = """
    os.environ["PATH"] += ';"%s"' % os.path.abspath("bin")
    def found(name, **variables):
        return subprocess.check_output([*RUN, name], env=dict(os.environ, **variables), text=True).strip()
    print(json.dumps([
        found("tool"), found("tool", PATHEXT=".CMD;.BAT"), found("go.bat"), found("go"),
        found("go", NoDefaultCurrentDirectoryInExePath="1"), found("./sub/in it"), found("fit", PATHEXT=".EXE;.PY"),
    ]))
    """
    expected = [
        "bin/tool.bat",
        "bin/tool.cmd",
        "go.bat",
        "go.bat",
        "bin/go.bat",
        "sub/in it.bat",
        "bin/fit.py",
    ]
    assert drive(shims, script) == expected


def test_a_batch_file_gets_its_arguments_as_text(shims):
    shims.write(
        "show.py", "import collections, json, sys; collections.Mapping; print(json.dumps(sys.argv[1:]))"
    )
    python = str(shims.stack.python).replace("/", "\\")
    shims.write("a&b (1)/go.bat", f'@"Z:{python}" show.py %*\r\n@exit /b 7\r\n')
    # Unlike Windows, wine expands a batch file's line again after it has put the arguments in.
    words = [*(word for word in WORDS if "%" not in word), "", "--lr=0.1", "a|b>c", 'a"&echo b', "x&whoami"]
    result = shims("run", "a&b (1)/go.bat", *words)
    assert result.code == 7 and json.loads(result.out) == words, result
    shims.write("first.bat", '@if "%1"=="train" echo %~2\r\n')
    assert shims("run", "first", "train", "a b,c").ok().out == "a b,c\n"
    echo = "from shims.cli.launch_windows import *; subprocess.call(through_cmd(['echo', '5% of']))"
    assert shims.stack.call("-c", echo).ok().out == '"5% of"\n'
    assert shims("run", "first", "a\nb").failed("line break").code == 2


def test_what_cannot_start_says_why(shims):
    shims.write("job.sh", "echo")
    assert shims("run", "job.sh").failed("shims run bash job.sh").code == 126
    assert shims("run", "nothing").failed("no such command").code == 127


def test_a_closed_pipe_ends_a_command_quietly(shims):
    script = """
    def ending(*words):
        reader, writer = os.pipe()
        os.close(reader)
        done = subprocess.run([*RUN[:3], *words], stdout=writer, stderr=subprocess.PIPE, text=True)
        return [done.returncode, done.stderr]
    commands = ["list", "audit - --json", "--help", "audit --help"]
    print(json.dumps([ending(*command.split()) for command in commands]))
    """
    assert drive(shims, script) == [[141, ""]] * 4


@on_both
def test_a_breakpoint_in_a_worker(shims, stack):
    job = """
        import multiprocessing, pdb
        def work(number):
            box = [number]
            pdb.set_trace()
            return box
        if __name__ == "__main__":
            with multiprocessing.Pool(1) as pool:
                print(pool.map(work, [1]))
    """
    shims.write("job.py", job)
    script = """
    def ending(*options, **source):
        done = subprocess.run([*RUN, *options, "job.py"], capture_output=True, text=True, timeout=100, **source)
        return done.stdout + done.stderr
    print(json.dumps([
        ending(stdin=subprocess.DEVNULL),
        ending(input="!box.append(40)\\ncontinue\\n"),
        ending("--disable", "pdb-in-workers", stdin=subprocess.DEVNULL),
    ]))
    """
    nothing, typed, unpatched = drive(shims, script)
    assert "[[1]]" in nothing and "job.py:5, and carries on" in nothing
    assert "[[1, 40]]" in typed and "BdbQuit" in unpatched


def test_a_console_is_told_from_nul_and_from_a_pipe(shims):
    probe = """
        import json, os
        from shims.support import streams
        descriptors = os.open("CONIN$", os.O_RDWR), os.open("NUL", os.O_RDONLY), os.pipe()[0]
        with open("seen", "w") as file:
            json.dump([[streams.is_terminal(each), streams.is_null(each)] for each in descriptors], file)
    """
    shims.write("probe.py", probe)
    script = """
    subprocess.check_call([sys.executable, "probe.py"], creationflags=subprocess.CREATE_NO_WINDOW)
    print(open("seen").read())
    """
    assert drive(shims, script) == [[True, False], [False, True], [False, False]]
