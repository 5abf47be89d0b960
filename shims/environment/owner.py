"""Whose a file is."""

import os
import sys

_FILE, _OWNER, _USER, _OWN_TOKEN = 1, 1, 1, -4
# Everyone, on a drive that keeps no owners; the system; and the administrators, who own what an elevated user makes.
_NO_STRANGERS = (1, 22, 26)


def is_anothers(path: str) -> bool:
    if sys.platform != "win32":
        return os.stat(path).st_uid != os.geteuid()
    return _is_anothers_on_windows(path)


def _is_anothers_on_windows(path: str) -> bool:
    from ctypes import byref, c_ulong, c_void_p, sizeof, windll  # type: ignore[attr-defined]

    security, owner, record = windll.advapi32, c_void_p(), c_void_p()
    user = (c_void_p * 32)()  # the address of the user's identifier, and room for it
    if not security.GetTokenInformation(c_void_p(_OWN_TOKEN), _USER, user, sizeof(user), byref(c_ulong())):
        return True
    if security.GetNamedSecurityInfoW(path, _FILE, _OWNER, byref(owner), None, None, None, byref(record)):
        return True
    try:
        if not owner or security.EqualSid(owner, c_void_p(user[0])):
            return False
        return not any(security.IsWellKnownSid(owner, kind) for kind in _NO_STRANGERS)
    finally:
        windll.kernel32.LocalFree(record)
