"""The check, after a whole run, that every patch changed an outcome in some test."""

from shims.core import loading, registry

# These only keep other patches from doing harm, so they have no outcome of their own to log.
NEVER_FIRE = {"matplotlib-warning-lines"}


def patches_that_never_fired(fired):
    loading.load_all()
    silent = set(registry.patches) - fired
    yield from (f"{name} fired in no test" for name in sorted(silent - NEVER_FIRE))
    yield from (f"{name} is listed as one that never fires" for name in sorted(NEVER_FIRE - silent))
