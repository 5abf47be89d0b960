from shims.tables import Unsupported, table

table(
    "pyarrow-py-extension-type",
    "pyarrow",
    [Unsupported("pyarrow:PyExtensionType", "it stored types as pickles, which can run code", "21")],
    summary="`PyExtensionType` can be subclassed, so that an old `datasets` imports",
    limits="Its `Array2D` to `Array5D` columns raise. They work on Python 3.13 or earlier, with an earlier pyarrow.",
)
