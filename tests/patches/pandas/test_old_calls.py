from pathlib import Path

import pytest

from tests.harness.probes import changes_nothing, gives_old_values, outcomes, probe_names, same
from tools import stacks

HERE = Path(__file__).parent
OLDEST = HERE / "oldest_probes.py"
TODAY = "today-science"
PANDAS_2 = ["pandas==2.3.3", "pytz==2025.2"]

test_removed_names = gives_old_values(HERE / "removed_names_probes.py", "y2019", TODAY)
test_failing_calls = gives_old_values(HERE / "failing_calls_probes.py", "y2019", TODAY)
test_refused_input = gives_old_values(
    HERE / "refused_input_probes.py", "y2019", TODAY, as_of="pandas==0.25.3"
)
test_meanings_of_2019 = gives_old_values(
    HERE / "changed_meanings_probes.py", "y2019", TODAY, as_of="pandas==0.25.3,numpy==1.16.6"
)
test_meanings_of_2021 = gives_old_values(
    HERE / "later_meanings_probes.py", "y2021", TODAY, as_of="pandas==1.1.5,numpy==1.19.5"
)
test_unchanged = changes_nothing(HERE / "unchanged_probes.py", TODAY)


@pytest.mark.parametrize("probe", probe_names(OLDEST))
def test_calls_of_2018(probe):
    old = outcomes(OLDEST, "y2019", PYTHONPATH=str(stacks.packages("y2019", ["pandas==0.23.4"])))[probe]
    assert "value" in old, old["error"]
    assert not same(outcomes(OLDEST, TODAY)[probe], old)
    patched = outcomes(OLDEST, TODAY, shims=True, SHIMS_AS_OF="pandas==0.23.4")[probe]
    assert same(patched, old), f"with shims: {patched}\nthen: {old}"


@pytest.mark.stack(TODAY)
def test_what_cannot_be_restored_says_why_and_all_is_undone(stack):
    script = """
        import json, warnings, pandas as pd
        frame = pd.DataFrame({"a": [1.0, None], "b": [2.0, 3.0]})
        refusals = []
        for call in pd.Panel, lambda: frame.groupby("a", squeeze=True), lambda: frame.expanding(center=True):
            try:
                call()
            except shims.UnsupportedError as error:
                refusals.append(str(error))
        with warnings.catch_warnings(record=True) as lost:
            warnings.simplefilter("always")
            frame[:1]["a"][0] = 5
        shims.revert("pandas-*")
        owners = pd, pd.DataFrame, pd.Series, pd.Index, pd.Timedelta, pd.core.groupby.DataFrameGroupBy
        codes = [getattr(value, "__code__", None) for owner in owners for value in vars(owner).values()]
        left = [code.co_name for code in codes if code and "/shims/" in code.co_filename]
        state = hasattr(frame, "append"), frame["a"].values.flags.writeable, str(pd.Series(["a"]).dtype)
        print(json.dumps([refusals, [warning.category.__name__ for warning in lost], left, state]))
    """
    refusals, lost, left, state = stack.run(script, env={"SHIMS_AS_OF": "pandas==0.25.3"}).value
    assert len(refusals) == 3 and "MultiIndex" in refusals[0] and "looked ahead" in refusals[2]
    assert lost == ["ChainedAssignmentError"]
    assert left == [] and state == [False, False, "str"]


@pytest.mark.stack(TODAY)
def test_styles_and_spreadsheets(stack):
    script = """
        import json, pandas as pd
        frame = pd.DataFrame({"shown": [1.2345], "hidden": [7.0]}, index=["label"])
        style = frame.style.applymap(lambda value: "color: red").set_precision(1)
        page = style.hide_index().hide_columns(["hidden"]).render()
        writer = pd.ExcelWriter("book.xlsx")
        frame.to_excel(writer, "first", encoding="utf-8")
        writer.save()
        writer.close()
        column = pd.read_excel("book.xlsx", sheetname="first", usecols=["shown"], squeeze=True)
        print(json.dumps([[text in page for text in ("red", ">1.2<", "label", "hidden")], column.tolist()]))
    """
    extras = ["jinja2==3.1.6", "markupsafe==3.0.3", "openpyxl==3.1.5", "et-xmlfile==2.0.0"]
    result = stack.run(script, paths=[stacks.packages(TODAY, extras)])
    assert result.value == [[True, True, False, False], [1.2345]]


@pytest.mark.parametrize(
    ("file", "then", "as_of"),
    [("changed_meanings", "y2019", "pandas==0.25.3"), ("later_meanings", "y2021", "pandas==1.1.5")],
)
def test_old_meanings_on_pandas_2(file, then, as_of):
    path, release = HERE / f"{file}_probes.py", (stacks.packages("today-torch", PANDAS_2),)
    patched = outcomes(path, "today-torch", shims=True, SHIMS_AS_OF=as_of, paths=release)
    for probe, old in outcomes(path, then).items():
        assert same(patched[probe], old), f"{probe}\nwith shims: {patched[probe]}\nthen: {old}"


def test_correct_code_on_pandas_2():
    path, release = HERE / "unchanged_probes.py", (stacks.packages("today-torch", PANDAS_2),)
    patched = outcomes(path, "today-torch", shims=True, paths=release)
    for probe, stock in outcomes(path, "today-torch", paths=release).items():
        assert "value" in stock and same(patched[probe], stock, 0), probe


@pytest.mark.stack(TODAY)
def test_patches_that_share_a_guard_are_reverted_one_by_one(stack):
    script = """
        import json, pandas as pd
        from concurrent.futures import ThreadPoolExecutor
        gaps, text = pd.Series([1.0, None]), pd.Series(["a", None], dtype=pd.StringDtype(na_value=float("nan")))
        calls = (
            lambda: gaps.fillna(method="ffill"),
            lambda: text.copy().fillna(0, inplace=True),
            lambda: gaps.fillna(0, None, 0),
        )
        def mended():
            return [ThreadPoolExecutor().submit(call).exception() is None for call in calls]
        seen = [mended()]
        for name in "pandas-positional-arguments", "pandas-upcasting", "pandas-method-arguments":
            shims.revert(name)
            seen.append(mended())
        print(json.dumps(seen))
    """
    seen = stack.run(script, env={"SHIMS_AS_OF": "pandas==2.2"}).value
    assert seen == [[True] * 3, [True, True, False], [True, False, False], [False] * 3]


@pytest.mark.stack(TODAY)
@pytest.mark.parametrize("step", [1, -1])
def test_a_guard_and_the_old_keywords_beneath_it_are_reverted_in_either_order(stack, step):
    script = f"""
        import json, pandas as pd
        from concurrent.futures import ThreadPoolExecutor
        frame, kept = pd.DataFrame([[1], [2]]), pd.concat
        calls = (
            lambda: kept([frame, frame], 1).shape,
            lambda: kept([frame, frame], axis=1, join_axes=[frame.index[:1]]).shape,
            lambda: kept([frame, frame], axis=1).shape,
            lambda: kept([frame, frame]).shape,
        )
        def shapes():
            done = [ThreadPoolExecutor().submit(call) for call in calls]
            return [None if each.exception() else each.result() for each in done]
        seen = [shapes()]
        for name in ["pandas-positional-arguments", "pandas-arguments"][::{step}]:
            shims.revert(name)
            seen.append(shapes())
        print(json.dumps(seen))
    """
    half = [None, [1, 2]] if step == 1 else [[2, 2], None]
    assert stack.run(script).value == [
        [*old, [2, 2], [4, 1]] for old in ([[2, 2], [1, 2]], half, [None, None])
    ]


@pytest.mark.parametrize("probe", probe_names(HERE / "refused_input_probes.py"))
def test_refused_input_stays_refused_without_a_period(probe):
    path = HERE / "refused_input_probes.py"
    original, patched = outcomes(path, TODAY)[probe], outcomes(path, TODAY, shims=True)[probe]
    if probe != "dates_cast_to_months":  # a removed unit, which needs a period only on pandas 1.5
        assert patched["error"].splitlines()[-1] == original["error"].splitlines()[-1]


@pytest.mark.stack(TODAY)
def test_a_function_given_to_agg_sees_each_part_once(stack):
    script = """
        import json, pandas as pd
        groups = pd.DataFrame({"g": ["a", "b"], "x": [1, 2], "y": ["1", "1,200"]}).groupby("g")
        def run(error):
            calls = []
            def total(column):
                calls.append(column.name)
                if column.name == "y":
                    raise error("bad column")
                return column.sum()
            try:
                return calls, list(groups.agg(total))
            except error:
                return calls, "raised"
        print(json.dumps([run(ValueError), run(TypeError)]))
    """
    calls = ["x", "x", "y"]
    assert stack.run(script).value == [[calls, "raised"], [calls, "raised"]]
    old = stack.run(script, env={"SHIMS_AS_OF": "pandas==1.1.5"})
    assert old.value == [[calls, "raised"], [calls, ["x"]]]
    assert "left out the column 'y'" in old.err


@pytest.mark.stack(TODAY)
def test_a_write_to_a_stored_slice_is_not_lost_in_silence(stack):
    script = """
        import json, warnings, pandas as pd
        frame = pd.DataFrame({"a": [1.0, 2.0, 3.0]})
        warned = []
        for number, write in enumerate([
            "part = frame[:2]; part['a'] *= 10",
            "part = frame.iloc[1:]; part.iloc[0, 0] = 0",
            "part = frame[:2]; part.replace(1, 0, inplace=True)",
            "part = frame[:2]; part['a'] = 0.0",
            "part = frame.a[:2]; part[0] = 0",
            "part = frame[:2]; part[part > 1] = 0",
            "part = frame[:2]; part[:] = 0",
            "part = frame[:2]; part.update(part * 2)",
            "part = frame.head(2); part.loc[0, 'a'] = 0",
            "part = frame.tail(2); part.iloc[0] = 0",
            "part = frame.iloc[:, :1]; part.iloc[0] = 0",
            "part = frame.T; part.iloc[0] = 0",
            "part = frame.iloc[:, [0]]; part.iloc[0] = 0",
            "part = frame[:2]; part['new'] = 0",
            "part = frame[:2].copy(); part.iloc[0, 0] = 0",
            "part = frame[frame.a > 1]; part.iloc[0, 0] = 0",
        ]):
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                exec("\\n" * number + write)
            warned.append(any("changes only a slice" in str(each.message) for each in caught))
        print(json.dumps(warned))
    """
    assert stack.run(script, env={"SHIMS_AS_OF": "pandas==0.25.3"}).value == [True] * 12 + [False] * 4


@pytest.mark.stack(TODAY)
def test_a_warning_from_beneath_a_wrapper_names_the_users_line(stack):
    script = """
        import json, sys, warnings, pandas as pd
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            pd.DataFrame({"day": ["13/01/2020"]}).apply(pd.to_datetime); line = sys._getframe().f_lineno
        print(json.dumps([[each.filename == __file__, each.lineno - line] for each in caught]))
    """
    assert stack.run(script).value == [[True, 0]]
