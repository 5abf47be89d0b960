import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shims.comparison.pairing import paired
from shims.comparison.printed import difference, read


@pytest.mark.parametrize(
    "text, numbers",
    [
        ("Epoch: 0001 loss_train: 1.9501 acc_val: 0.1567 time: 0.0232s", "0001 1.9501 0.1567"),
        (
            "Epoch: [3][10/500]\tTime  0.5 ( 0.7)\tData 0.1 (0.2)\tLoss 6.1e+00 (6.2e+00)",
            "3 10 500 6.1e+00 6.2e+00",
        ),
        ("2020-01-02 03:04:05,678 - INFO - loss = -0.25", "-0.25"),
        ("01/02/2020 03:04:05 - INFO - __main__ -   f1 = 0.5", "0.5"),
        ("Thu Dec 31 11:05:34 2026 step 5", "5"),
        ("I0102 03:04:05.678 1400 train.py:12] loss = 2.5, step = 0 (1.2 sec)", "2.5 0"),
        ("eta: 0:01:02  lr: 0.0001  loss: 3.1 (3.2)  max mem: 1234", "0.0001 3.1 3.2"),
        ("train/loss:0.5 acc/f1 0.5/0.6 at 123.4 samples/s", "0.5 0.5 0.6"),
        ("saved runs/exp12/2020_5.ckpt and C:\\out\\7\\a.pt after 1m 30s", ""),
        ("5/900 train_loss = 4.281, time/batch = 0.749, global_step/sec: 3.5", "5 900 4.281"),
        ("Epoch: 1 cost time: 12.5", "1"),
        ("Total time elapsed: 3.2s, cost 0.25", "0.25"),
        ("time_loss 0.5 data_loss: 0.25 rms=3 m: 2", "0.5 0.25 3 2"),
        ("tensor(0.5000, grad_fn=<NllLossBackward0>) np.float64(nan)", "0.5000 nan"),
        ("torch 1.7.1+cu101 <Net at 0x7f12ab> conv1 resnet50", ""),
        (" 50%|█████     | 5/10 [00:01<00:01,  4.1it/s, loss=0.3]", ""),
        ("32/32 [==============================] - 0s - loss: 0.69", ""),
        ("  (drop): Dropout(p=0.5, inplace=False)", ""),
        ("shims: using the layer (numpy 1.23)", ""),
    ],
)
def test_only_results_are_read(text, numbers):
    assert read(text).numbers == numbers.split()


def test_a_rate_that_is_named_by_its_unit_is_a_time():
    assert read("loss/step : 5.319, s/b : 1.25, img/sec=80.5").numbers == ["5.319"]


def test_options_are_read_in_one_order():
    then, now = read("Namespace(betas=(0.9, 0.99), lr=0.1) 3"), read("Namespace(lr=0.1, betas=(0.9, 0.99)) 3")
    assert then.words == now.words and then.numbers == now.numbers == ["0.9", "0.99", "0.1", "3"]


def test_the_same_line_has_the_same_words_in_each_release():
    assert (
        read("loss tensor(0.5, grad_fn=<MeanBackward1>) [0.1]").words
        == read("loss 0.5 [np.float32(0.1)]").words
    )


@pytest.mark.parametrize(
    "old, new, size",
    [("0.1234", "0.1235", 0), ("0.5", "0.6", 1 / 6), ("100", "101", 1 / 101), ("nan", "nan", 0), ("nan", "1", 1),
     ("1.23e-03", "1.24e-03", 0), ("0.1234", "0.1236", 0.2 / 123.6), ("3e-9", "1e-9", 0), ("inf", "-inf", 1)],
)  # fmt: skip
def test_the_last_printed_place_may_be_rounding(old, new, size):
    assert difference(old, new) == pytest.approx(size)


@settings(derandomize=True, max_examples=200, database=None)
@given(st.text("abc", max_size=12), st.text("abc", max_size=12))
def test_the_nth_of_a_kind_goes_with_the_nth(old, new):
    def numbered(text):
        return [(letter, text[:index].count(letter)) for index, letter in enumerate(text)]

    olds, news = numbered(old), numbered(new)
    pairs = list(paired(olds.__iter__, news.__iter__, lambda item: item[0]))
    assert [after for _, after in pairs if after] == news
    assert sorted(before for before, _ in pairs if before) == sorted(olds)
    assert {before for before, after in pairs if before and after and before == after} == set(olds) & set(
        news
    )
