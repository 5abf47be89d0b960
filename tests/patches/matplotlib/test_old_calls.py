from pathlib import Path

import pytest

from tests.harness.probes import changes_nothing, gives_old_values, stays_an_error
from tools import stacks

HERE = Path(__file__).parent

PERIOD = "matplotlib==3.0.3"

test_restored = gives_old_values(HERE / "restored_probes.py", "y2019", "today-science")
test_lenient = gives_old_values(HERE / "lenient_probes.py", "y2019", "today-science")
test_period = gives_old_values(HERE / "period_probes.py", "y2019", "today-science", as_of=PERIOD)
test_unchanged = changes_nothing(HERE / "unchanged_probes.py", "today-science", as_of=PERIOD)
test_refused = gives_old_values(HERE / "refused_probes.py", "y2019", "today-science", as_of=PERIOD)
test_refused_by_default = stays_an_error(HERE / "refused_probes.py", "today-science")


@pytest.mark.stack("y2021", "today-torch", "today-science")
def test_warnings_point_at_the_users_line(stack):
    script = """
        import json, warnings
        import matplotlib.pyplot as plt

        with warnings.catch_warnings(record=True) as seen:
            warnings.simplefilter("always")
            plt.gca().set_xticklabels(["a"])
            plt.imshow([[1]], extent=(0, 0, 0, 1))
        print(json.dumps([[each.filename, each.lineno] for each in seen if each.category is UserWarning]))
    """
    env = {"SHIMS_AS_OF": PERIOD, "MPLBACKEND": "Agg"}
    original = stack.run(script, shims=False, env=env).value
    assert len(original) == 2 and stack.run(script, env=env).value == original


@pytest.mark.stack("today-torch")
def test_the_lines_of_a_contour_level_in_3_9(stack):
    script = """
        import matplotlib.pyplot as plt, numpy
        hills = numpy.outer([0, 1, 0], [0, 1, 0, 2, 0])
        print([len(level.get_paths()) for level in plt.contour(hills, [0.5, 1.5]).collections])
    """
    paths = [stacks.packages(stack.name, ["matplotlib==3.9.4"])]
    assert stack.run(script, shims=False, paths=paths).value == [1, 1]
    assert stack.run(script, paths=paths, env={"SHIMS_AS_OF": PERIOD}).value == [2, 1]


@pytest.mark.stack("today-science")
def test_masked_cells_for_code_from_3_9(stack):
    script = """
        import json, matplotlib.pyplot as plt, numpy
        print(json.dumps(plt.pcolor(numpy.ma.masked_equal([[1, 2], [3, 4]], 2)).get_array().tolist()))
    """
    assert stack.run(script, shims=False).value == [[1, None], [3, 4]]
    assert stack.run(script, env={"SHIMS_AS_OF": "matplotlib==3.9"}).value == [1, 3, 4]


@pytest.mark.stack("today-science")
def test_names_from_before_3(stack):
    script = """
        import json, matplotlib.pyplot as plt
        from matplotlib.colors import to_hex
        axes = plt.subplot(111, axisbg="blue")
        colours = [axes.get_axis_bgcolor()]
        axes.set_axis_bgcolor("red")
        axes.set_color_cycle(["#010203", "#040506"])
        plt.hold(True), axes.hold(True)
        colours += [axes.axesPatch.get_facecolor(), *(axes.plot([1])[0].get_color() for _ in range(2))]
        colours += [plt.cm.spectral(0.3), plt.cm.Vega10_r(1)]
        print(json.dumps([*map(to_hex, colours), len(axes.lines), plt.ishold()]))
    """
    on_2_1 = ["#0000ff", "#ff0000", "#010203", "#040506", "#0098dd", "#bcbd22", 2, True]
    assert "axisbg" in stack.run(script, shims=False).err
    assert stack.run(script).value == on_2_1
    assert "cannot restore hold(False)" in stack.run("from matplotlib import pyplot; pyplot.hold(False)").err


@pytest.mark.stack("today-torch")
def test_underscores_for_tex_in_3_6(stack):
    script = """
        import json
        from matplotlib.backends.backend_pgf import common_texification
        print(json.dumps(common_texification("a_b 5% $x_1$")))
    """
    paths = [
        stacks.packages("py311", each) for each in (["matplotlib==3.6.3"], ["numpy==1.26.4", "scipy==1.10.1"])
    ]
    old = type(stack)("y2021", stack.folder).run(script, shims=False).value
    assert stack.run(script, shims=False, paths=paths).value != old
    assert stack.run(script, paths=paths, env={"SHIMS_AS_OF": PERIOD}).value == old
