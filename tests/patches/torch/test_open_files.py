import pytest

from tools import stacks

HANDLES = """
import json, h5py, lmdb, numpy as np, torch

def store(name, scale):
    with lmdb.open(name) as environment, environment.begin(write=True) as transaction:
        for number in range(2):
            transaction.put(b"%d" % number, b"%d" % (scale * (number + 1)))

class Rows(torch.utils.data.Dataset):
    def __init__(self):
        self.file, self.open_to_write = h5py.File("a.h5", "r"), h5py.File("b.h5", "w")
        self.group, self.late = self.file["train"], self.open_to_write.create_dataset("x", data=[5, 6])
        self.rows = self.group["x"]
        with h5py.File("a.h5", "r") as self.closed:
            pass
        self.environments = [lmdb.open(name, readonly=True, lock=False) for name in ("train", "test")]
        self.transaction = self.environments[1].begin()

    def __len__(self):
        return 2

    def __getitem__(self, index):
        with self.environments[0].begin() as transaction:
            stored = [one.get(b"%d" % index) for one in (transaction, self.transaction)]
        return list(map(int, [self.rows[index], self.group["x"][index], self.late[index], *stored]))

if __name__ == "__main__":
    with h5py.File("a.h5", "w") as file:
        file["train/x"] = [3, 4]
    store("train", 10), store("test", 100)
    loader = torch.utils.data.DataLoader(Rows(), None, num_workers=1, multiprocessing_context="spawn")
    print(json.dumps(list(loader)))
"""


@pytest.mark.stack("today-torch")
def test_handles_are_opened_anew_in_a_spawned_worker(stack):
    paths = [stacks.packages(stack.name, ["lmdb==3.0.0"])]
    stack.run(HANDLES, shims=False, paths=paths).failed("h5py objects cannot be pickled")
    assert stack.run(HANDLES, paths=paths).value == [[3, 3, 5, 10, 100], [4, 4, 6, 20, 200]]
