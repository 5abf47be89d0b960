from shims.comparison.caveats import is_at


def test_a_caveat_in_the_data_sets_file_fits_only_a_batch():
    batch = {"kind": "batch", "at": "train.py:9", "made_at": "data.py:23"}
    places = "train.py:9", "data.py:24", "train.py:3"
    assert [is_at(place, batch) for place in places] == [True, True, False]
    assert [is_at(place, dict(batch, kind="output")) for place in places] == [True, False, False]
