from shims.tables import Module, Name, Unsupported, table

NUMERIC_INDEXES = ["Float64Index", "Int64Index", "UInt64Index"]
TYPE_TESTS = {
    "is_categorical": "2.0",
    "is_datetimetz": "1.0",
    "is_extension_type": "2.0",
    "is_interval": "3.0",
    "is_period": "1.0",
}
PYTHON_2_HELPERS = {
    "BytesIO": "io:BytesIO",
    "Counter": "collections:Counter",
    "FileNotFoundError": "builtins:FileNotFoundError",
    "Iterable": "collections.abc:Iterable",
    "Mapping": "collections.abc:Mapping",
    "OrderedDict": "collections:OrderedDict",
    "StringIO": "io:StringIO",
    "cPickle": "pickle",
    "cStringIO": "io:StringIO",
    "long": "builtins:int",
    "reduce": "functools:reduce",
    **{name: "builtins:" + name for name in ("callable", "filter", "map", "range", "zip")},
    **{name: ".old.functions:" + name for name in ("lfilter", "lmap", "lrange", "lzip")},
    **{name: "six:" + name for name in "PY2 PY3 add_metaclass binary_type integer_types iteritems".split()},
    **{name: "six:" + name for name in "iterkeys itervalues string_types text_type u".split()},
}
PLOT_TOOLS = "pandas.plotting._matplotlib.tools"
TIME_NAMES = "pandas._libs.tslibs pandas._libs.tslibs.timestamps pandas"

table(
    "pandas-names",
    "pandas",
    [
        Name("pandas:datetime", "datetime:datetime", "2.0"),
        Name("pandas:np", "numpy", "2.0"),
        Name("pandas:SparseArray", "pandas.arrays:SparseArray", "2.0"),
        Name("pandas:TimeGrouper", ".old.functions:time_grouper", "0.25"),
        Name("pandas:scatter_matrix", "pandas.plotting:scatter_matrix", "0.24"),
        Name("pandas:value_counts", ".old.functions:value_counts", "3.0"),
        *[Name(f"pandas:{name}", f".old.indexes:{name}", "2.0") for name in NUMERIC_INDEXES],
        *[Name(f"pandas.core.indexes.api:{name}", f".old.indexes:{name}", "2.0") for name in NUMERIC_INDEXES],
        *[
            Name(f"{module}:{name}", f".old.functions:{name}", removed)
            for name, removed in TYPE_TESTS.items()
            for module in ("pandas.api.types", "pandas.core.dtypes.common")
        ],
        *[Name(f"pandas.compat:{name}", target, "0.25") for name, target in PYTHON_2_HELPERS.items()],
        Name("pandas.arrays:PandasArray", "pandas.arrays:NumpyExtensionArray", "3.0"),
        Name("pandas.core.base:DataError", "pandas.errors:DataError", "1.5"),
        Name("pandas.core.base:SpecificationError", "pandas.errors:SpecificationError", "1.5"),
        Name("pandas.core.common:SettingWithCopyError", ".old.functions:SettingWithCopyError", "1.5"),
        Name("pandas.core.common:SettingWithCopyWarning", ".old.functions:SettingWithCopyWarning", "1.5"),
        Name("pandas.core.common:isnull", "pandas:isnull", "1.3"),
        Name("pandas.core.common:notnull", "pandas:notnull", "1.3"),
        Name(
            "pandas.core.computation.ops:UndefinedVariableError",
            "pandas.errors:UndefinedVariableError",
            "1.5",
        ),
        Name("pandas.core.dtypes.generic:ABCIndexClass", "pandas.core.dtypes.generic:ABCIndex", "1.3"),
        Name("pandas.core.strings:StringMethods", "pandas.core.strings.accessor:StringMethods", "2.0"),
        Name("pandas.errors:SettingWithCopyError", ".old.functions:SettingWithCopyError", "3.0"),
        Name("pandas.errors:SettingWithCopyWarning", ".old.functions:SettingWithCopyWarning", "3.0"),
        Name("pandas.io.common:EmptyDataError", "pandas.errors:EmptyDataError", "1.1"),
        Name("pandas.io.common:CParserError", "pandas.errors:ParserError", "1.0"),
        Name("pandas.io.json:dumps", "pandas.io.json:ujson_dumps", "2.2"),
        Name("pandas.io.json:loads", "pandas.io.json:ujson_loads", "2.2"),
        Name("pandas.io.json:json_normalize", "pandas:json_normalize", "2.0"),
        Name("pandas.io.parsers:ParserError", "pandas.errors:ParserError", "1.3"),
        Name(f"{PLOT_TOOLS}:_flatten", ".old.functions:flatten_axes", "1.2"),
        Name(f"{PLOT_TOOLS}:_subplots", f"{PLOT_TOOLS}:create_subplots", "1.2"),
        Name("pandas.tseries.frequencies:get_offset", "pandas.tseries.frequencies:to_offset", "2.0"),
        Module("pandas.core.categorical", "pandas.core.arrays.categorical", "0.25"),
        Module("pandas.core.config", "pandas._config.config", "0.25"),
        Module("pandas.core.index", "pandas.core.indexes.api", "2.0"),
        Module("pandas.core.indexes.numeric", "pandas.core.indexes.api", "2.0"),
        Module("pandas.lib", f"pandas._libs.lib {TIME_NAMES}", "0.24"),
        Module("pandas.plotting._tools", PLOT_TOOLS, "0.25"),
        Module("pandas.tools", "pandas.plotting", "0.24"),
        Module("pandas.tools.plotting", "pandas.plotting", "0.24"),
        Module("pandas.tseries.converter", "pandas.plotting._matplotlib.converter", "1.0"),
        Module("pandas.tslib", TIME_NAMES, "0.24"),
        Module("pandas.util.testing", "pandas.testing pandas._testing", "2.0"),
        Unsupported("pandas:Panel", "use a frame with a MultiIndex, or xarray", "1.2"),
        Unsupported("pandas:SparseDataFrame", "use a frame of pd.SparseDtype columns", "2.0"),
        Unsupported("pandas:SparseSeries", "use a series of pd.SparseDtype", "2.0"),
        Unsupported("pandas:read_msgpack", "convert the file with pandas 0.25", "1.0"),
    ],
    summary="Removed functions, classes and modules of pandas, such as `Int64Index` and `pandas.util.testing`",
    cause="pandas 1.0, 2.0 and 3.0 each removed what the releases before them had deprecated.",
    change="Each name leads to what replaced it. Old pickles find their index classes too.",
    limits="`Int64Index` and its kin make and recognise indexes, but `type(index)` is always `Index`.",
)
