from shims.tables import Call, Meaning, table, written_before


def mandatory_release(call: Call, feature: object) -> object:
    import __future__

    release = call(feature)
    planned = (
        (4, 0)
        if written_before("python", "3.8")
        else (3, 10)
        if written_before("python", "3.10")
        else (3, 11)
    )
    if feature is not __future__.annotations or release == (*planned, 0, "alpha", 0):
        return release
    call.fired("a future feature becomes mandatory in {}.{}".format(*planned))
    return (*planned, 0, "alpha", 0)


table(
    "python-future-features",
    "python",
    [Meaning("__future__:_Feature.getMandatoryRelease", mandatory_release)],
    changed="3.11",
    versions=">=3.8",
    summary="`__future__.annotations` names a release in which it becomes mandatory",
    symptoms=["'>' not supported between instances of 'NoneType' and 'sys.version_info'"],
    cause="Since Python 3.11 the feature has no such release, which breaks code that compares it with the "
    "running version.",
    change="Old code is told what its own Python planned: 4.0 on 3.7, and later 3.10 and 3.11.",
)
