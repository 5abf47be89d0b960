from shims.tables import Name, table


def unescape(parser: object, s: str) -> str:
    import html

    return html.unescape(s)


table(
    "python-html-unescape",
    "python",
    [Name("html.parser:HTMLParser.unescape", unescape, "3.9")],
    summary="`HTMLParser.unescape`",
    cause="Python 3.9 removed it in favour of `html.unescape`.",
)
