from typing import Any, Optional

from shims.tables import Name, table


def readfp(parser: Any, fp: object, filename: Optional[str] = None) -> None:
    parser.read_file(fp, filename)


table(
    "python-configparser",
    "python",
    [
        Name("configparser:SafeConfigParser", "configparser:ConfigParser", "3.12"),
        Name("configparser:RawConfigParser.readfp", readfp, "3.12"),
    ],
    summary="`SafeConfigParser` and `readfp`",
    cause="Python 3.12 removed these aliases.",
)
