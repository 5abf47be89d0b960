from shims.tables import DECLINED, Call, Retry, table


def without_u(call: Call, file: object, mode: str = "r", *args: object, **kwargs: object) -> object:
    if "U" not in mode or not set(mode) <= set("Urbt"):
        return DECLINED
    call.fired(f"open(mode={mode!r})")
    return call(file, "rb" if "b" in mode else "r", *args, **kwargs)


table(
    "python-open-universal",
    "python",
    [Retry("builtins:open", ValueError, "invalid mode: ' ... U", without_u, "3.11")],
    changed="3.11",
    summary='`open` takes the mode "rU"',
    cause="Python 3.11 removed the mode letter U, which had long had no effect.",
    change="The letter is dropped. This needs a period, since it wraps `open`.",
)
