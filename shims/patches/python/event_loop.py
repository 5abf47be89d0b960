from shims.tables import DECLINED, Call, Retry, table


def make_a_loop(call: Call) -> object:
    import asyncio
    import threading

    if threading.current_thread() is not threading.main_thread():
        return DECLINED
    call.fired("a new event loop")
    asyncio.set_event_loop(asyncio.new_event_loop())
    return call()


table(
    "python-event-loop",
    "python",
    [
        Retry(
            "asyncio:get_event_loop",
            RuntimeError,
            "There is no current event loop in thread 'MainThread'",
            make_a_loop,
            "3.14",
        )
    ],
    changed="3.14",
    summary="`asyncio.get_event_loop` makes a loop if there is none",
    cause="Python 3.14 no longer makes an event loop on demand.",
    change="Old code in the main thread gets a new one.",
    apis=["asyncio.get_event_loop"],
)
