"""Lines up two runs' events or printed lines, holding few of them in memory."""

from collections import Counter, defaultdict, deque
from typing import Callable, Deque, Dict, Hashable, Iterator, Optional, Tuple, TypeVar

Item = TypeVar("Item")


def paired(
    read_old: Callable[[], Iterator[Item]],
    read_new: Callable[[], Iterator[Item]],
    key: Callable[[Item], Hashable],
) -> Iterator[Tuple[Optional[Item], Optional[Item]]]:
    """The nth item with a key in one run goes with the nth in the other. They come in the new run's order.

    An item with no partner comes with None.
    """
    left_old, left_new = Counter(map(key, read_old())), Counter(map(key, read_new()))
    waiting: Dict[Hashable, Deque[Item]] = defaultdict(deque)
    olds = read_old()
    for new in read_new():
        wanted = key(new)
        while left_old[wanted] and not waiting[wanted]:
            old = next(olds)
            name = key(old)
            left_old[name] -= 1
            if len(waiting[name]) < left_new[name]:
                waiting[name].append(old)
            else:
                yield old, None
        left_new[wanted] -= 1
        yield (waiting[wanted].popleft() if waiting[wanted] else None), new
    for old in olds:
        yield old, None
