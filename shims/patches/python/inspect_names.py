from shims.tables import Name, table

table(
    "python-inspect",
    "python",
    [
        Name("inspect:" + name, ".old.argspec:" + name, "3.11")
        for name in ("getargspec", "formatargspec", "ArgSpec")
    ],
    summary="`inspect.getargspec`, `formatargspec` and `ArgSpec`",
    cause="Python 3.11 removed them in favour of `inspect.signature`.",
    change="As before, `getargspec` refuses a function that has annotations or keyword-only parameters, "
    "unless it belongs to one of today's libraries, which have gained both since.",
)
