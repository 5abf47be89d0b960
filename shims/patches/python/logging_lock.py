from shims.tables import Name, table

table(
    "python-logging-lock",
    "python",
    [Name(f"logging:_{verb}Lock", "logging:_lock." + verb, "3.13") for verb in ("acquire", "release")],
    summary="`logging._acquireLock` and `_releaseLock`, which logging add-ons call",
    cause="Python 3.13 removed these private functions.",
)
