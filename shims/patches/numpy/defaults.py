from shims.tables import Default, table

table(
    "numpy-2-defaults",
    "numpy",
    [
        Default("numpy.linalg:lstsq", "rcond", -1, in_place=True),
        Default("numpy:{loadtxt,genfromtxt}", "encoding", "bytes", in_place=True),
    ],
    changed="2.0",
    summary="`lstsq` cuts off at machine precision, and text readers hand bytes to converters",
)
