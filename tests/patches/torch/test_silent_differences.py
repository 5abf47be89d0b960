from pathlib import Path

import pytest

from tests.harness import Stack
from tests.harness.probes import gives_old_values

HERE = Path(__file__).parent
TODAY = "today-torch"

test_2019 = gives_old_values(HERE / "silent_2019_probes.py", "y2019", TODAY, as_of="torch==1.1.0")
test_2021 = gives_old_values(HERE / "silent_2021_probes.py", "y2021", TODAY, as_of="torch==1.7.1")


@pytest.mark.parametrize("name", ["y2019", TODAY])
def test_padding_that_is_chosen_by_the_release_is_not_halved_again(name, tmp_path):
    script = """
        import json, torch
        padding = 1 if torch.__version__ >= "1.5.0" else 2
        layer = torch.nn.Conv1d(1, 1, 3, padding=padding, padding_mode="circular", bias=False)
        torch.nn.init.ones_(layer.weight)
        print(json.dumps(layer(torch.tensor([[[1.0, 2, 4, 8]]])).view(-1).tolist()))
    """
    assert Stack(name, tmp_path).run(script, env={"SHIMS_AS_OF": "torch==1.1.0"}).value == [11, 7, 14, 13]


@pytest.mark.stack(TODAY)
def test_releases_between_and_a_spawned_worker(stack):
    """The values are those of the real releases."""
    script = """
        import json, numpy, torch

        class Noise(torch.utils.data.Dataset):
            def __len__(self):
                return 2

            def __getitem__(self, index):
                return numpy.random.randint(1000)

        if __name__ == "__main__":
            found = []
            for version in ("1.5.1", "1.6.0", "1.7.1", "1.8.1"):
                shims.as_of("torch==" + version)
                x = torch.tensor([3.0, 3.0], requires_grad=True)
                x.max().backward()
                torch.manual_seed(0)
                drawn = torch.multinomial(torch.tensor([0.1, 0.2, 0.3, 0.4]), 1)
                found.append([x.argmax().item(), x.max(0)[1].item(), x.grad.tolist(), drawn.item()])
            numpy.random.seed(0)
            loader = torch.utils.data.DataLoader(Noise(), num_workers=1, multiprocessing_context="spawn")
            print(json.dumps([found, [int(number) for number in loader], torch.backends.cudnn.allow_tf32]))
    """
    assert stack.run(script).value == [
        [[1, 1, [1, 1], 3], [1, 0, [1, 0], 1], [0, 0, [0.5, 0.5], 1], [0, 0, [0.5, 0.5], 2]],
        [684, 559],
        True,
    ]
