import pytest


@pytest.mark.stack("py314")
def test_a_group_is_got_as_from_a_dict(stack):
    script = """
        import json
        from importlib.metadata import entry_points
        names = [point.name for point in entry_points().get("console_scripts", [])]
        print(json.dumps(["pytest" in names, entry_points().get("no.such.group", 7)]))
    """
    stack.run(script, shims=False).failed("'EntryPoints' object has no attribute 'get'")
    assert stack.run(script).value == [True, 7]
