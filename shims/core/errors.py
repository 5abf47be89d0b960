"""The errors and the warning that users catch, under the names by which they know them."""


class ShimsWarning(UserWarning):
    """A patch failed or was skipped, or a setting looks wrong."""

    __module__ = "shims"


class PatchError(RuntimeError):
    """A patch could not be applied, and its edits were rolled back."""

    __module__ = "shims"


class SettingError(ValueError):
    """A period, a version range or a requirements file cannot be read."""

    __module__ = "shims"


class UnknownPatchError(LookupError, ValueError):
    """No patch has this name."""

    __module__ = "shims"


class UnsupportedError(NotImplementedError):
    """Old code used a removed feature that cannot be brought back."""

    __module__ = "shims"
