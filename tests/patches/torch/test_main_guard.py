import textwrap

import pytest

UNGUARDED = """
import multiprocessing, os, torch
multiprocessing.set_start_method("spawn", force=True)

def batches():
    return list(torch.utils.data.DataLoader([1, 2], num_workers=1, collate_fn=sum))

print(batches())
fork = os.fork
del os.fork
batches()
"""


@pytest.mark.stack("today-torch")
def test_workers_are_forked_or_the_line_is_named(stack):
    stack.run(UNGUARDED, shims=False).failed("bootstrapping phase")
    result = stack.run(UNGUARDED).failed("so they are forked", '__main__":` (line 12). On this system')
    assert result.out == "[1, 2]\n" and result.fired("torch-main-guard")


@pytest.mark.stack("py36", "py314")
@pytest.mark.parametrize(
    "body, is_unguarded",
    [
        ("work()", True),
        ("if len(sys.argv):\n    work()", True),
        ("if __name__ == '__main__':\n    pass\nwork()", True),
        ("if __name__ == '__main__':\n    work()", False),
        ("if __name__ != '__mp_main__':\n    work()", False),
        ("MAIN = __name__ == '__main__'\nif MAIN:\n    work()", False),
        ("def main():\n    if __name__ != '__main__':\n        return\n    work()\nmain()", False),
        ("if multiprocessing.current_process().name == 'MainProcess':\n    work()", False),
        ("if 'CHILD' not in os.environ:\n    work()", False),
    ],
)
def test_what_counts_as_a_guard(stack, body, is_unguarded):
    head = """
        import json, multiprocessing, os, sys
        from shims.support.pickling import script
        def work(): print(json.dumps(script.unguarded_frame() is not None))
    """
    assert stack.run(textwrap.dedent(head) + body, shims=False).value is is_unguarded
