import random

import pytest

JOB = """
    import json, random, torch
    from torch.utils.data import DataLoader, Dataset

    class Draws(Dataset):
        def __len__(self):
            return 2

        def __getitem__(self, index):
            return random.randrange(1000)

    def main(seed):
        def prepare(worker):
            random.seed(seed + worker)

        print(json.dumps([batch.item() for batch in DataLoader(Draws(), num_workers=2, worker_init_fn=prepare)]))

    if __name__ == "__main__":
        main(50)
"""


@pytest.mark.stack("torch216")
def test_a_local_worker_init_fn(stack):
    stack.run(JOB, shims=False).failed("local object", "main.<locals>.prepare")
    result = stack.run(JOB)
    assert result.value == [random.Random(seed).randrange(1000) for seed in (50, 51)]
    assert result.fired("torch-worker-init-fn")
