from shims.tables import Call, Meaning, table


def mandatory_release(call: Call, feature: object) -> object:
    release = call(feature)
    if release is not None:
        return release
    call.fired("a future feature becomes mandatory in 4.0")
    return 4, 0, 0, "alpha", 0


table(
    "python-future-features",
    "python",
    [Meaning("__future__:_Feature.getMandatoryRelease", mandatory_release)],
    changed="3.11",
    summary="`__future__.annotations` names a release in which it becomes mandatory",
    symptoms=["'>' not supported between instances of 'NoneType' and 'sys.version_info'"],
    cause="Since Python 3.11 the feature has no such release, which breaks code that compares it with the "
    "running version.",
    change="Old code is told 4.0, as it was on Python 3.7.",
)
