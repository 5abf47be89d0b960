import pytest

SCRIPT = """
import _pickle, datetime, gzip, io, json, pickle, zipfile
import numpy as np

class Python2(pickle._Pickler):
    def save_bytes(self, value):
        self.write(pickle.BINSTRING + len(value).to_bytes(4, "little") + value)
    dispatch = {**pickle._Pickler.dispatch, bytes: save_bytes}

def dumps(value):
    buffer = io.BytesIO()
    Python2(buffer, 2).dump(value)
    return buffer.getvalue()

batch = {
    b"data": np.array([200, 10], "u1"), b"like_text": np.frombuffer("é".encode(), "u1"), b"mean": np.float64(0.3),
    b"label": "猫".encode(), b"jpeg": b"\\xff\\xd8", b"day": datetime.date(2016, 1, 2),
}
header = io.BytesIO()
np.save(header, np.array(None))
array = header.getvalue().partition(b"\\n")[0] + b"\\n" + dumps(np.array(batch))
for name, content in (("a.pkl", dumps(1) + dumps(batch)), ("b.pkl", dumps(batch)), ("a.npy", array)):
    with open(name, "wb") as file:
        file.write(content)
with gzip.open("a.gz", "wb") as file:
    file.write(dumps(batch))
with zipfile.ZipFile("a.npz", "w") as archive:
    archive.writestr("x.npy", array)

def described(load):
    try:
        found = load()
    except Exception as error:
        return type(error).__name__
    values = [found["data"].tolist(), found["like_text"].tolist(), float(found["mean"]), found["label"]]
    return values + [repr(found["jpeg"]), str(found["day"])]

def second(file):
    return [pickle.load(file), pickle.load(file)][1]

def fallback():
    try:
        return sorted(pickle.load(open("b.pkl", "rb")))
    except UnicodeDecodeError:
        return "fallback"

loads = [
    lambda: second(open("a.pkl", "rb")), lambda: _pickle.load(gzip.open("a.gz")),
    lambda: np.load("a.npy", allow_pickle=True).item(), lambda: np.load("a.npz", allow_pickle=True)["x"].item(),
    lambda: np.load("b.pkl", allow_pickle=True), lambda: np.load("a.npy").item(),
]
chosen = pickle.load(open("b.pkl", "rb"), encoding="bytes")
print(json.dumps([list(map(described, loads)), fallback(), b"data" in chosen]))
"""


@pytest.mark.stack("y2021", "today-science")
def test_text_stays_text_and_data_stays_data(stack):
    errors = stack.run(SCRIPT, shims=False).value[0]
    assert all(error.endswith("Error") for error in errors)
    result = stack.run(SCRIPT)
    batch = [[200, 10], [195, 169], 0.3, "猫", repr(b"\xff\xd8"), "2016-01-02"]
    assert result.value == [[batch] * 6, "fallback", True] and result.fired("python-pickles-of-python2")
