from shims.tables import Module, table

table(
    "python-audioop",
    "python",
    [Module("audioop", ".old.audioop", "3.13")],
    summary="`audioop`: measuring, mixing and resampling raw audio",
    cause="Python 3.13 removed the module.",
    limits="It is written in Python, so it is slow, and it has no codecs, searches or peak-to-peak measures. "
    "audioop-lts has the whole module in C, and is used if it is installed.",
)
