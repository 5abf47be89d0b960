from pathlib import Path

import pytest

from tests.harness.probes import outcomes, same

PROBES = Path(__file__).with_name("cell_probes.py")
STACKS = ["tf14", "tf112", "tf115"]
TODAY = {"shims": True, "SHIMS_AS_OF": "tensorflow==1.15"}

TWO_BUCKETS = """
    import tensorflow as tf
    S = tf.contrib.legacy_seq2seq
    def model(buckets):
        with tf.Graph().as_default():
            cell, ids = tf.contrib.rnn.GRUCell(8), [tf.zeros([2], tf.int32)] * 3
            build = lambda x, y: S.embedding_attention_seq2seq(x, y, cell, 20, 20, 8)
            S.model_with_buckets(ids, ids, ids, [tf.ones([2])] * 3, buckets, build)
            return len(tf.trainable_variables())
"""


@pytest.mark.parametrize("name", STACKS)
def test_many_buckets_give_the_variables_and_loss_of_one(name):
    stock, patched = outcomes(PROBES, name), outcomes(PROBES, name, shims=True)
    assert "can't pickle" in stock["two_buckets"]["error"]
    assert same(patched["two_buckets"].get("value"), stock["one_bucket"]["value"]), patched["two_buckets"]
    assert same(patched["one_bucket"].get("value"), stock["one_bucket"]["value"]), patched["one_bucket"]


@pytest.mark.parametrize("name", STACKS)
@pytest.mark.parametrize(
    "probe, expected",
    [
        ("gru_variables", 20),
        ("used_cells_pass_through", [True] * 4),
        ("unused_cell_with_nested_placeholder", [True] * 3),
        ("encoder_of_a_used_cell_has_its_own_weights", 4),
    ],
)
def test_copies_that_crashed(name, probe, expected):
    assert "can't pickle" in outcomes(PROBES, name)[probe]["error"]
    assert outcomes(PROBES, name, shims=True)[probe] == {"value": expected}


@pytest.mark.parametrize("name", STACKS)
def test_what_is_the_users_is_left_alone(name):
    patched = outcomes(PROBES, name, shims=True)
    assert patched["users_deepcopy_wins"] == {"value": "mine"}
    assert patched["noted_state_stays_out_of_pickles"] == {"value": [False]}


def test_todays_tensorflow_copies_cells_as_1_15_does():
    today, then = outcomes(PROBES, "today-tf", **TODAY), outcomes(PROBES, "tf115", shims=True)
    assert same(today, then), today


@pytest.mark.stack("today-tf")
def test_cells_under_compat_v1_need_no_period_and_can_be_shared(stack):
    script = """
        import copy, json
        import tensorflow.compat.v1 as tf
        from tf_keras.src.layers.rnn import legacy_cells
        from tensorflow.python.ops import rnn_cell_impl

        def copies(cells):
            with tf.Graph().as_default():
                cell = cells.GRUCell(2)
                unused = copy.deepcopy(cell) is cell
                cell(tf.zeros([1, 2]), tf.zeros([1, 2]))
                try:
                    return [unused, copy.deepcopy(cell) is cell]
                except (TypeError, NotImplementedError):
                    return [unused, "fails"]

        seen = [[copies(rnn_cell_impl), copies(legacy_cells)]]
        for change in (lambda: shims.revert("tf-cell-deepcopy"), lambda: shims.apply("tf-cell-share")):
            change()
            seen.append([copies(rnn_cell_impl), copies(legacy_cells)])
        print(json.dumps(seen))
    """
    assert stack.run(script).value == [[[False, True]] * 2, [[False, "fails"]] * 2, [[True, True]] * 2]


@pytest.mark.stack("tf112")
def test_it_fires_only_where_it_changes_the_outcome_and_can_be_outranked(stack):
    script = """
    fired = lambda: [event["line"] for event in shims.audit_log() if event["event"] == "fired"]
    counts = [model([(3, 3)]), len(fired()), model([(2, 2), (3, 3)]), len(fired())]
    shims.revert("tf-cell-deepcopy")
    shims.apply("tf-cell-share", "tf-cell-deepcopy")
    print(counts + [model([(2, 2), (3, 3)])])
    """
    assert stack.run(TWO_BUCKETS + script).value == [20, 0, 20, 1, 16]


@pytest.mark.stack("tf112")
def test_a_cell_built_before_the_patch_is_never_tied_in_silence(stack):
    script = """
    cell = tf.contrib.rnn.GRUCell(8)
    cell(tf.zeros([1, 8]), tf.zeros([1, 8]))
    import shims.auto
    S.basic_rnn_seq2seq([tf.zeros([1, 8])], [tf.zeros([1, 8])], cell)
    """
    stack.run(TWO_BUCKETS + script, shims=False).failed("built before tf-cell-deepcopy saw it")
