"""The audit log: kept in memory, and appended to a JSON Lines file when one is set."""

import atexit
import os
import sys
import time

from shims.core import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.audit_file import Tally

    Event = dict[str, Any]

FORMAT = 1
MAX_EVENTS = 10_000
MAX_SITES = 2_000
MAX_DETAIL = 4_000
RANK_VARIABLES = ("RANK", "PADDLE_TRAINER_ID", "OMPI_COMM_WORLD_RANK", "PMI_RANK", "SLURM_PROCID")

# Set by engines that name their workers in no variable, such as Dask.
rank: "int | str | None" = None
_events: "list[Event]" = []
_sites: "dict[tuple[str, str, str, int], _Site]" = {}
_counting_pid = 0
_logger: "Any" = None


class _Site:
    """One line of user code at which one patch fires."""

    def __init__(self, event: "Event") -> None:
        self.event = event
        self.written = 0
        self.next_write = 1
        #: The count of its last line in the file, and the firings that earlier lines hold.
        self.tally: "Tally | None" = None
        self.before_tally = 0


def prepare() -> None:
    """Import what the outputs need before any hook is set: an event may come while they are half imported."""
    if settings.current.audit_log:
        from shims.core import audit_file  # noqa: F401
    if settings.current.log:
        _log()


def events() -> "list[Event]":
    return [dict(event) for event in list(_events)]


def record(patch: str, event: str, framework: str, version: str, detail: str) -> None:
    _publish(_remember(patch, event, framework, version, detail))


def caveat_met(
    name: str, framework: str, version: str, summary: str, advice: str, file: str, line: int
) -> "Event":
    event = _remember(name, "caveat", framework, version, summary)
    event.update(advice=advice, file=file, line=line)
    _publish(event)
    return event


def fired(patch: str, framework: str, version: str, detail: str, file: str, line: int) -> bool:
    """Count one firing, and say whether it is the first at this place."""
    if _counting_pid != os.getpid():
        _start_counting()
    key = (patch, detail, file, line)
    site = _sites.get(key)
    if site is None:
        if len(_sites) >= MAX_SITES:
            key = (patch, "at places too many to list", "", 0)
        site = _sites.get(key)
        if site is None:
            _, detail, file, line = key
            event = _remember(patch, "fired", framework, version, detail[:MAX_DETAIL])
            event["detail"] += f" ({file}:{line})" if file else ""
            event.update(file=file, line=line, count=0)
            site = _sites[key] = _Site(event)
    count = site.event["count"] = site.event["count"] + 1
    _keep_tally(site)
    if count >= site.next_write:
        site.next_write *= 100  # a pipe has no tally, and so still gets the order of magnitude
        _publish_count(site)
    return bool(count == 1)


def _start_counting() -> None:
    global _counting_pid
    _counting_pid = os.getpid()
    _sites.clear()  # after a fork these are the parent's to report
    atexit.register(flush)
    if "multiprocessing.util" in sys.modules:  # its forked children skip atexit
        sys.modules["multiprocessing.util"].Finalize(None, flush, exitpriority=0)


def flush() -> None:
    if _counting_pid == os.getpid():
        for site in list(_sites.values()):
            _publish_count(site)


def _keep_tally(site: _Site) -> None:
    tally, count = site.tally, site.event["count"]
    if tally is not None and tally.set(count - site.before_tally):
        site.written = count
    else:
        site.tally = None


def _publish_count(site: _Site) -> None:
    """Each line counts the firings since the site's last line, so the counts of a log add up."""
    _keep_tally(site)
    earlier, site.written = site.written, site.event["count"]
    if site.written > earlier:
        site.before_tally = earlier
        site.tally = _publish(dict(site.event, count=site.written - earlier, time=_now()))


def _remember(patch: str, event: str, framework: str, version: str, detail: str) -> "Event":
    entry: "Event" = {
        "format": FORMAT,
        "time": _now(),
        "host": os.uname()[1] if hasattr(os, "uname") else os.environ.get("COMPUTERNAME", ""),
        "pid": os.getpid(),
        "patch": patch,
        "event": event,
        "framework": framework,
        "version": version,
        "detail": detail[:MAX_DETAIL],
    }
    own_rank = present_rank()
    if own_rank is not None:
        entry["rank"] = own_rank
    _events.append(entry)
    del _events[:-MAX_EVENTS]
    return entry


def present_rank() -> "int | str | None":
    if rank is not None:
        return rank
    for variable in RANK_VARIABLES:
        value = os.environ.get(variable, "")
        if value.isdecimal() and len(value) < 20:
            return int(value)
    return None


def _now() -> str:
    now = time.time()
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(now)) + f".{int(now % 1 * 1e6):06d}+00:00"


def _publish(event: "Event") -> "Tally | None":
    if settings.current.log:
        _log().info("%(patch)s %(event)s on %(framework)s %(version)s: %(detail)s", event)
    if not settings.current.audit_log:
        return None
    from shims.core import audit_file

    return audit_file.append(event)


def debug(message: str) -> None:
    if settings.current.log == "debug":
        _log().debug("%s", message)


def _log() -> "Any":
    global _logger
    if _logger is None:
        import logging

        handler = logging.StreamHandler()
        handler.setFormatter(logging.Formatter("shims: %(message)s"))
        _logger = logging.getLogger("shims")
        _logger.addHandler(handler)
        _logger.setLevel(settings.current.log.upper())
        _logger.propagate = False
    return _logger
