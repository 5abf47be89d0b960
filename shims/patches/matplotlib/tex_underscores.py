from shims.tables import Call, Meaning, table


def escaped(call: Call, text: str) -> str:
    from .old.text import escape_for_tex

    old = escape_for_tex(text)
    if old != call(text):
        call.fired("common_texification escapes an underscore")
    return old


table(
    "matplotlib-tex-underscores",
    "matplotlib",
    [Meaning("matplotlib.backends.backend_pgf:common_texification", escaped)],
    changed="3.6",
    versions=">=3.6,<3.8",
    summary="`common_texification` escapes an underscore, which exporters to TikZ rely on",
    cause="matplotlib 3.6 leaves that to its own preamble. From 3.8 on, the restored function escapes it.",
)
