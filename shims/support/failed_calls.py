"""Temporary."""

from shims.core import rules
from shims.tables import Retry, asking_frame, called_by_old_code, would_die


class FailedCall:
    def __init__(self, call, args, kwargs):
        self.mend, self.edits, self.owner, self.error, self.name = (
            call.row,
            call.edits,
            call.owner,
            call.error,
            call.name,
        )
        self.args, self.kwargs, self.function, self.says = args, kwargs, call.again, call.says

    def again(self, **changes):
        return self.function(*self.args, **{**self.kwargs, **changes})

    def fire(self, detail, removed=""):
        self.edits.fired(f"{self.mend.api}: {detail}", removed or self.mend.removed)


class Mend(Retry):
    def __init__(self, place, errors, mender, removed, within=(), wrap=None):
        def function(*args, **kwargs):
            return args[0].row.resolve(mender)(FailedCall(args[0], args[1:], kwargs))

        super().__init__(place, errors, "", function, removed, " ".join(within))


def installing(package, rows):
    return lambda library, edits: rules.install(
        [row for each in rows for row in each.spelt_out(package)], edits
    )


def would_crash_old_code(framework, removed, within=()):
    return called_by_old_code(*within) and would_die(ValueError, *within)


def entering_frame(within):
    return asking_frame(*within)


entered_by_old_code = called_by_old_code
set_method = by_old_order = None
