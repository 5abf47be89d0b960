"""Reads from a function's bytecode what it would do with an error. Source is often missing, as under `-c`."""

import dis
import sys
from bisect import bisect_right
from functools import lru_cache
from types import CodeType
from typing import Iterator, List, NamedTuple, Sequence, Tuple

#: A variable and the attributes that follow it, such as ("pd", "errors", "ParserError").
Dotted = Tuple[str, ...]

_VARIABLES = ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FAST", "LOAD_DEREF", "LOAD_CLASSDEREF", "LOAD_FROM_DICT_OR")
_FILLER = ("EXTENDED_ARG", "NOP", "NOT_TAKEN", "PUSH_EXC_INFO")
_ENDS_A_STATEMENT = ("POP_", "STORE_", "JUMP", "RAISE", "RERAISE", "RETURN", "END_", "SETUP_", "WITH_")
_LEAVES_A_HANDLER = ("POP_EXCEPT", "RETURN", "BREAK_LOOP", "CONTINUE_LOOP")
_ALWAYS_JUMPS = ("JUMP_FORWARD", "JUMP_ABSOLUTE", "JUMP_BACKWARD")


class Handler(NamedTuple):
    """An `except` clause or a `with` block."""

    #: The names in its first line. For a `with` block, the first gives the context manager.
    names: List[Dotted]
    is_with: bool = False
    #: False for a clause that always raises. It may raise one of `raised`.
    swallows: bool = True
    raised: Sequence[Dotted] = ()


class _Code:
    def __init__(self, code: CodeType) -> None:
        self.steps = [step for step in dis.get_instructions(code) if step.opname not in _FILLER]
        self.offsets = [step.offset for step in self.steps]

    def at(self, offset: int) -> int:
        return bisect_right(self.offsets, offset) - 1

    def target(self, offset: int) -> int:
        return bisect_right(self.offsets, offset - 1)

    def expression(self, last: int) -> List[dis.Instruction]:
        """The instructions, up to this one, that put one value on the stack."""
        depth, first = 0, last + 1
        while depth < 1 and first > 0:
            first -= 1
            step = self.steps[first]
            if step.opname in _ALWAYS_JUMPS or step.opname.endswith("_OR_POP"):  # one of two values counts
                depth -= 1
            else:
                depth += dis.stack_effect(step.opcode, step.arg)
        return self.steps[first : last + 1]

    def with_block(self, inside: int) -> Handler:
        last = inside - 1  # BEFORE_WITH or SETUP_WITH; from Python 3.14 on, the call of `__enter__`
        if self.steps[last].opname == "CALL":
            while self.steps[last].opname != "COPY":
                last -= 1
        return Handler(_dotted_names(self.expression(last - 1)), is_with=True)

    def clauses(self, first: int) -> Iterator[Handler]:
        """The `except` clauses that start here. There are none for `finally`."""
        if self.steps[first].opname == "POP_TOP":
            yield self._clause([("BaseException",)], first)
            return
        for index in range(first, len(self.steps)):
            step = self.steps[index]
            if step.opname.endswith("_MATCH") or step.argval == "exception match":
                jump = next(at for at in range(index, len(self.steps)) if "JUMP" in self.steps[at].opname)
                yield self._clause(_dotted_names(self.steps[first:index]), jump + 1)
                yield from self.clauses(self.target(self.steps[jump].argval))
                return
            if step.opname.startswith(_ENDS_A_STATEMENT):
                return

    def _clause(self, names: List[Dotted], body: int) -> Handler:
        reached, pending = set(), [body]
        while pending:
            index = pending.pop()
            if index in reached or index >= len(self.steps):
                continue
            reached.add(index)
            step = self.steps[index]
            if step.opname.startswith(_LEAVES_A_HANDLER):
                return Handler(names)
            if "JUMP" in step.opname or step.opname == "FOR_ITER":
                pending.append(self.target(step.argval))
            if not step.opname.startswith(("RAISE", "RERAISE", *_ALWAYS_JUMPS)):
                pending.append(index + 1)
        return Handler(
            names, swallows=False, raised=_dotted_names([self.steps[at] for at in sorted(reached)])
        )


_read = lru_cache(maxsize=64)(_Code)


def _dotted_names(steps: Sequence[dis.Instruction]) -> List[Dotted]:
    names: List[Dotted] = []
    for step in steps:
        if step.opname.startswith(_VARIABLES):  # from Python 3.13 on, one step may load two
            names += [(name,) for name in (step.argval if isinstance(step.argval, tuple) else [step.argval])]
        elif step.opname == "STORE_FAST_LOAD_FAST":
            names.append(step.argval[1:])
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD") and names:
            names[-1] += (step.argval,)
    return names


def handlers_around(code: CodeType, offset: int) -> List[List[Handler]]:
    """The `try` and `with` statements around an instruction, innermost first, each as its handlers."""
    statements = []
    if sys.version_info >= (3, 11):
        entries = dis.Bytecode(code).exception_entries  # type: ignore[attr-defined]
        for _ in entries:  # a handler's own code is covered by the statement around it
            covering = [entry.target for entry in entries if entry.start <= offset < entry.end]
            if not covering:
                break
            offset, read = covering[0], _read(code)
            if read.steps[read.target(offset)].opname == "WITH_EXCEPT_START":
                start = min(entry.start for entry in entries if entry.target == offset)
                statements.append([read.with_block(read.target(start))])
            else:
                statements.append(list(read.clauses(read.target(offset))))
    else:
        read = _read(code)
        for index, step in reversed(list(enumerate(read.steps))):
            if (
                step.opname in ("SETUP_EXCEPT", "SETUP_FINALLY", "SETUP_WITH")
                and step.offset < offset < step.argval
            ):
                if step.opname == "SETUP_WITH":
                    statements.append([read.with_block(index + 1)])
                else:
                    statements.append(list(read.clauses(read.target(step.argval))))
    return [handlers for handlers in statements if handlers]


def operation(code: CodeType, offset: int) -> str:
    while offset > 0 and dis.opname[code.co_code[offset]] == "CACHE":
        offset -= 2
    return dis.opname[code.co_code[offset]]


def call_at(code: CodeType, offset: int) -> Tuple[str, int]:
    """The name of the function that this instruction calls, and the number of its arguments."""
    read = _read(code)
    index = read.at(offset)
    index += read.steps[index].opname == "PRECALL"
    names = _dotted_names(read.expression(index))
    return (names[0][-1] if names else ""), read.steps[index].arg or 0


def offsets_of(code: CodeType, *words: str) -> List[int]:
    """Where the code has one of these operations, or loads one of these names."""
    steps = _read(code).steps
    return [
        step.offset
        for step in steps
        if step.opname in words or (step.opcode in dis.hasname and step.argval in words)
    ]
