import sys

from shims.tables import Name, table

table(
    "python-time-clock",
    "python",
    [Name("time:clock", "time:perf_counter" if sys.platform == "win32" else "time:process_time", "3.8")],
    summary="`time.clock`",
    cause="Python 3.8 removed it, since it meant different things on different systems.",
    change="It gives processor time, and on Windows elapsed time, as it did.",
)
