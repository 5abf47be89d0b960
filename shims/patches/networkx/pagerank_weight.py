from typing import Any

from shims.tables import DECLINED, Call, Retry, table


def with_weight_moved(call: Call, *args: Any, **kwargs: Any) -> Any:
    if len(args) < 6 or not isinstance(args[5], str):
        return DECLINED
    call.fired("pagerank_scipy takes the weight by position")
    return call.again(*args[:5], None, *args[5:], **kwargs)


table(
    "networkx-pagerank-weight",
    "networkx",
    [Retry("networkx:pagerank_scipy", AttributeError, "", with_weight_moved, "2.4")],
    versions=">=2.4,<3",
    summary="The sixth argument of `pagerank_scipy` may name the weight",
    symptoms=["pagerank_scipy ... 'str' object has no attribute 'get'"],
    cause="networkx 2.4 put `nstart` in that place.",
)
