import json
from pathlib import Path

import pytest

from tests.harness import Stack
from tests.harness.probes import (
    RUNNER,
    changes_nothing,
    gives_old_values,
    outcomes,
    probe_names,
    same,
    stays_an_error,
)
from tools import stacks

HERE = Path(__file__).parent
PERIOD = "networkx==2.3"
VERSION_ONE = HERE / "version_one_probes.py"

test_restored = gives_old_values(HERE / "restored_probes.py", "y2019", "today-science")
test_period = gives_old_values(HERE / "period_probes.py", "y2019", "today-science", as_of=PERIOD)
test_period_on_an_earlier_release = gives_old_values(
    HERE / "period_probes.py", "y2019", "today-torch", as_of=PERIOD
)
test_refused = gives_old_values(HERE / "refused_probes.py", "y2019", "today-science", as_of=PERIOD)
test_refused_by_default = stays_an_error(HERE / "refused_probes.py", "today-science")
test_unchanged = changes_nothing(HERE / "unchanged_probes.py", "today-science", as_of=PERIOD)


@pytest.mark.stack("y2019")
def test_code_for_version_one(stack):
    release = stacks.packages(stack.name, ["networkx==1.11"])
    stack.run(RUNNER, VERSION_ONE, "old.json", *probe_names(VERSION_ONE), shims=False, paths=[release]).ok()
    stock = outcomes(VERSION_ONE, "today-science")
    patched = outcomes(VERSION_ONE, "today-science", shims=True, SHIMS_AS_OF="networkx==1.11")
    for probe, old in json.loads((stack.folder / "old.json").read_text()).items():
        assert "value" in old and not same(stock[probe], old), probe
        assert same(patched[probe], old), f"{probe}\nwith shims: {patched[probe]}\nthen: {old}"


@pytest.mark.stack("today-science")
def test_revert_brings_today_back(stack):
    script = """
        import json, networkx as nx

        def state():
            graph = nx.path_graph(2)
            names = [type(graph.nodes()).__name__, type(nx.adjacency_matrix(graph)).__name__]
            return [*names, hasattr(graph, "node"), hasattr(nx, "info"), "__dir__" in vars(nx.Graph)]

        patched = state()
        shims.revert(*[name for name in shims.status() if name.startswith("networkx")])
        print(json.dumps([patched, state()]))
    """
    patched, reverted = stack.run(script, env={"SHIMS_AS_OF": "networkx==1.11"}).value
    assert patched == ["list", "csr_matrix", True, True, True]
    assert reverted == ["NodeView", "csr_array", False, False, False]


@pytest.mark.stack("y2021")
def test_the_releases_from_2_6_on(stack):
    script = """
        import json, networkx as nx
        graph = nx.Graph([(0, 1, {"weight": 3})])
        print(json.dumps([nx.info(graph), nx.adj_matrix(graph, None, None).toarray().tolist()]))
    """
    later = [stacks.packages(stack.name, ["networkx==2.6.3"])]
    old, new = (stack.run(script, shims=False, paths=paths).value for paths in ([], later))
    assert old[0] != new[0] and old[1] != new[1]
    assert stack.run(script, paths=later, env={"SHIMS_AS_OF": "networkx==2.5"}).value == old
    today = Stack("today-science", stack.folder).run(script, env={"SHIMS_AS_OF": "networkx==2.6"})
    assert today.value[1] == new[1]


@pytest.mark.stack("y2021")
def test_the_weight_of_pagerank_by_position(stack):
    script = """
        import networkx as nx
        graph = nx.Graph([(0, 1, {"size": 3}), (1, 2, {"size": 1})])
        ranks = nx.pagerank_scipy(graph, 0.5, None, 200, 1e-9, "size")
        print([ranks[0], ranks[2]])
    """
    stack.run(script, shims=False).failed("'str' object has no attribute 'get'")
    assert stack.run(script).value == pytest.approx([1 / 3, 2 / 9])


@pytest.mark.stack("y2021")
def test_the_directed_laplacian_in_2_6(stack):
    script = """
        import networkx as nx
        print(nx.directed_laplacian_matrix(nx.DiGraph([(0, 1), (1, 2), (2, 3), (3, 0), (0, 2)])).round(6).tolist())
    """
    later = [stacks.packages(stack.name, ["networkx==2.6.3"])]
    stack.run(script, shims=False, paths=later).failed("has no attribute 'linalg'")
    assert stack.run(script, paths=later).value == stack.run(script, shims=False).value
