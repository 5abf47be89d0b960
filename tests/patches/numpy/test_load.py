"""`np.load` reads plain data by default, and anything else only from a trusted file."""

import pytest

pytestmark = pytest.mark.stack("today-science")

SAVE = """
    import argparse, collections, datetime, fractions, pickle
    import numpy as np
    plain = {
        "weights": np.asfortranarray(np.arange(6, dtype=">f4").reshape(2, 3)),
        "scalars": (np.float32(0.5), np.str_("a"), np.datetime64("2019-01-02"), 1j, b"raw", {1}),
        "options": argparse.Namespace(rate=0.1),
        "order": collections.OrderedDict(day=datetime.date(2019, 1, 2)),
        "ragged": np.array([[1], [2, 3]], object),
    }
    np.save("plain.npy", plain)
    np.savez("plain.npz", plain=plain, numbers=[1, 2], other=[fractions.Fraction(1, 3)])
    for protocol in (0, 2, pickle.HIGHEST_PROTOCOL):
        with open("plain%d.pkl" % min(protocol, 3), "wb") as file:
            pickle.dump(plain, file, protocol)
    np.save("other.npy", [fractions.Fraction(1, 3)])
"""
LOAD_PLAIN = """
    import numpy as np
    options = %s
    with open("plain.npy", "rb") as file:
        print(np.load(file, **options))
    archive = np.load("plain.npz", **options)
    print(np.load("plain.npy", **options), archive["plain"], archive["numbers"])
    print([np.load(name, **options) for name in ("plain0.pkl", "plain2.pkl", "plain3.pkl")])
"""
LOAD_OTHER = "import numpy as np; print(np.load('other.npy')[0], np.load('plain.npz')['other'][0])"


def save_on(name, stack):
    type(stack)(name, stack.folder).run(SAVE, shims=False).ok()


@pytest.mark.parametrize("writer", ["y2019", "today-science"])
def test_plain_data_loads_as_with_allow_pickle(stack, writer):
    save_on(writer, stack)
    stack.run(LOAD_PLAIN % "{}", shims=False).failed("allow_pickle=False")
    result = stack.run(LOAD_PLAIN % "{}").ok()
    assert result.out == stack.run(LOAD_PLAIN % "{'allow_pickle': True}", shims=False).ok().out
    assert result.fired("numpy-load-objects")


def test_other_classes_need_trust(stack):
    save_on("y2019", stack)
    stack.run(LOAD_OTHER).failed("other.npy", "fractions.Fraction", "SHIMS_TRUST=")
    stack.run(LOAD_OTHER, env={"SHIMS_TRUST": "other.npy"}).failed("plain.npz", "fractions.Fraction")
    result = stack.run(LOAD_OTHER, env={"SHIMS_TRUST": str(stack.folder)}).ok()
    assert result.out == "1/3 1/3\n"
    assert all("SHIMS_TRUST" in event["detail"] for event in result.fired("numpy-load-objects"))


def test_a_file_cannot_call_a_function_or_build_an_array_by_hand(stack):
    script = """
        import json, os, pickle
        import numpy as np
        class Calls:
            def __init__(self, *reduced):
                self.reduced = reduced
            def __reduce__(self):
                return self.reduced
        rebuild, empty, _ = np.zeros(1).__reduce__()
        contents = [
            pickle.dumps(Calls(os.mkdir, ("made",))),
            pickle.dumps(Calls(np.ndarray, ((1,), "f8", bytes(8)))),
            pickle.dumps(Calls(rebuild, empty, (1, (3,), np.dtype(object), False, [1]))),
            pickle.dumps(Calls(bytes, (1000,))),
            pickle.dumps([1, 2, 3])[:-3],
            b"not a pickle",
        ]
        def load(content):
            with open("file.npy", "wb") as file:
                file.write(content)
            return np.load("file.npy")
        errors = []
        for content in contents:
            try:
                load(content)
            except Exception as error:  # a handler for ValueError would get NumPy's own refusal
                assert type(error) is ValueError
                errors.append(str(error))
        print(json.dumps(errors))
    """
    errors = stack.run(script).value
    reasons = ["mkdir", "numpy.ndarray", "do not fill", "given length", *["nor a readable pickle"] * 2]
    assert len(errors) == len(reasons) and all(reason in error for reason, error in zip(reasons, errors))
    assert not (stack.folder / "made").exists()
