import json
import subprocess
import sys

import pytest

from shims.support import shell

WORDS = [
    "",
    "a b",
    "it's",
    "a,b<2",
    "$HOME `id` $(id)",
    'a"b',
    "a\\\\b\\",
    "100%s!",
    "模\u3000型",
    "a\nb\x1b\udcff'%",
]


@pytest.mark.parametrize("name", ["sh", "bash"])
def test_a_posix_shell_reads_each_word_back(name):
    line = shell.command(sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))", *WORDS)
    assert all(map(shell.is_visible, line))
    assert json.loads(subprocess.check_output([name, "-c", line])) == WORDS


def test_usual_words_have_the_spelling_that_all_shells_share():
    line = shell.command("run", "--as-of", "torch==1.1", "2019,numpy<2", "C:\\Bob's data\\a&b.py")
    assert line == 'run --as-of torch==1.1 "2019,numpy<2" "C:\\Bob\'s data\\a&b.py"'
