import pytest

SCRIPT = """
import argparse, json
parser = argparse.ArgumentParser()
parser.add_argument("--local_rank", type=int, default=-1)
known, rest = parser.parse_known_args()
print(json.dumps([known.local_rank, rest]))
"""
TORCHRUN = {"TORCHELASTIC_RUN_ID": "none", "LOCAL_RANK": "2"}


@pytest.mark.stack("py36", "py314")
def test_either_spelling_gives_the_rank(stack):
    assert stack.run(SCRIPT, "--local-rank=1", shims=False).value == [-1, ["--local-rank=1"]]
    for arguments in (["--local-rank=1"], ["--local-rank", "1"], ["--local_rank=1"]):
        result = stack.run(SCRIPT, *arguments, env=TORCHRUN)
        assert result.value == [1, []]
        assert bool(result.fired("python-local-rank")) == ("-rank" in arguments[0])


@pytest.mark.stack("py314")
def test_the_default_stays_without_torchrun_or_where_the_script_knows_it(stack):
    assert stack.run(SCRIPT, env={"LOCAL_RANK": "2"}).value == [-1, []]
    assert stack.run(SCRIPT + "import os; os.environ['LOCAL_RANK']", env=TORCHRUN).value == [-1, []]


@pytest.mark.stack("today-torch")
@pytest.mark.parametrize("launcher", ["launch", "run"])
def test_real_launchers(stack, launcher):
    script = f"import shims.auto\n{SCRIPT}open('rank%d' % known.local_rank, 'w')"
    (stack.folder / "train.py").write_text(script)
    options = [
        "--nproc-per-node=2",
        "--rdzv-backend=c10d",
        "--rdzv-endpoint=127.0.0.1:0",
        "--local-addr=127.0.0.1",
    ]
    stack.call("-m", f"torch.distributed.{launcher}", *options, "train.py").ok()
    assert sorted(path.name for path in stack.folder.glob("rank*")) == ["rank0", "rank1"]
