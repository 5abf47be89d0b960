from typing import Any

from shims.tables import Call, Retry, table


def keep_bad_help(call: Call, container: object, action: Any) -> None:
    call.fired(f"the help text of {action.dest} is badly formed")


table(
    "python-argparse-help",
    "python",
    [
        Retry(
            "argparse:_ActionsContainer._check_help",
            ValueError,
            "badly formed help string",
            keep_bad_help,
            "3.14",
            through="argparse",
            public="argparse.ArgumentParser.add_argument",
        )
    ],
    changed="3.14",
    summary="A bare % in the help text of an argument",
    cause="Python 3.14 checks a help text when the argument is added. Before, only `--help` failed.",
    change="The argument is added, and `--help` still fails.",
)


def add_inner_group(call: Call, *args: Any, **kwargs: Any) -> Any:
    import argparse

    call.fired(f"{call.name} on a group")
    return getattr(argparse._ActionsContainer, call.name)(*args, **kwargs)


table(
    "python-argparse-groups",
    "python",
    [
        Retry(
            "argparse:{_ArgumentGroup.add_argument_group,_MutuallyExclusiveGroup.add_mutually_exclusive_group}",
            ValueError,
            "groups cannot be nested",
            add_inner_group,
            "3.14",
        )
    ],
    summary="An argument group inside another",
    cause="Python 3.14 removed these methods of groups, and programs hand a group to functions that expect "
    "the parser.",
    change="The inner group is made, and its arguments are parsed.",
)
