from shims.tables import Module, Name, Unsupported, table

# By the release that removed them. Each is `old=new`.
RENAMED = {
    "1.18": "rank=ndim",
    "1.24": "typeDict=sctypeDict",
    "2.0": """
        Inf=inf Infinity=inf infty=inf PINF=inf NaN=nan NAN=nan alltrue=all sometrue=any product=prod
        cumproduct=cumprod round_=round mat=asmatrix bool8=bool_ float_=float64 complex_=complex128
        cfloat=complex128 singlecomplex=complex64 longfloat=longdouble longcomplex=clongdouble
        clongfloat=clongdouble string_=bytes_ unicode_=str_ int0=intp uint0=uintp str0=str_ bytes0=bytes_
        object0=object_ void0=void AxisError=exceptions.AxisError ComplexWarning=exceptions.ComplexWarning
        RankWarning=exceptions.RankWarning TooHardError=exceptions.TooHardError
        VisibleDeprecationWarning=exceptions.VisibleDeprecationWarning
        ModuleDeprecationWarning=exceptions.ModuleDeprecationWarning DataSource=lib.npyio.DataSource
        add_docstring=lib.add_docstring add_newdoc=lib.add_newdoc byte_bounds=lib.array_utils.byte_bounds
        compare_chararrays=char.compare_chararrays format_parser=rec.format_parser
    """,
    "2.4": "trapz=trapezoid",
    "2.5": "row_stack=vstack chararray=char.chararray",
}
# The module, the release that removed the names from it, and where they are now.
MOVED = {
    ("numpy", "1.22", ".old.functions"): "mafromtxt ndfromtxt",
    ("numpy", "1.23", ".old.functions"): "alen asscalar",
    ("numpy", "1.24", "builtins"): "int float complex object str",
    ("numpy", "1.25", ".old.testing"): "Tester",
    ("numpy", "2.0", ".old.functions"): """
        asfarray msort fastCopyAndTranspose recfromcsv recfromtxt deprecate deprecate_with_doc disp
    """,
    ("numpy", "2.0", ".old.scalar_types"): """
        sctypes cast nbytes obj2sctype sctype2char issctype issubsctype issubclass_ maximum_sctype
        find_common_type
    """,
    ("numpy", "2.4", ".old.functions"): "in1d",
    ("numpy", "1.24", ".old.limits"): "MachAr",
    ("numpy.core", "2.0", "numpy"): "Inf NaN alltrue float_ product round_ sometrue string_ unicode_",
    ("numpy.core.fromnumeric", "2.0", "numpy"): "alltrue cumproduct product round_ sometrue",
    ("numpy.core.numeric", "2.0", "numpy"): "ComplexWarning Inf Infinity NaN alltrue infty product",
    ("numpy.lib", "2.0", "numpy"): """
        append apply_along_axis array_split average broadcast_arrays broadcast_to corrcoef cov delete deprecate
        diag diff emath expand_dims eye flip gradient histogram i0 imag in1d insert interp isin iterable kron
        load loadtxt median meshgrid nan_to_num pad percentile poly1d polyfit polyval real rot90 save savetxt
        split tile trapz unique
    """,
    ("numpy.lib.npyio", "2.0", "numpy"): "genfromtxt load loadtxt save savetxt savez savez_compressed",
    ("numpy.lib.stride_tricks", "2.0", "numpy"): "broadcast_arrays broadcast_to",
    ("numpy.lib.stride_tricks", "2.0", "numpy.lib._stride_tricks_impl"): "DummyArray",
    ("numpy.lib.format", "2.3", "numpy.lib._format_impl"): "_check_version _read_array_header",
    ("numpy.testing", "1.25", ".old.testing"): "Tester run_module_suite",
}
NOW_PRIVATE = """
    arraypad arraysetops arrayterator function_base histograms index_tricks nanfunctions polynomial shape_base
    twodim_base type_check ufunclike utils
"""
GONE = {
    (
        "2.0",
        "it has been a stub since 1.20; use numpy-financial",
    ): "fv ipmt irr mirr nper npv pmt ppmt pv rate",
    ("1.22", "it ran any code in its argument; call pickle.loads if you trust the data"): "loads",
    ("2.0", "NumPy's C code no longer offers it"): "geterrobj seterrobj set_numeric_ops set_string_function",
    ("2.0", "it was an aid for the interactive prompt"): "lookfor source who",
}

ROWS = [
    Name("numpy:unicode", str, "1.24"),
    Name("numpy:finfo.machar", ".old.limits:machar", "1.25"),
    Name("numpy.ma:MaskedArray.tostring", "numpy.ma:MaskedArray.tobytes", "2.3"),
    Name("numpy.matrixlib.defmatrix:mat", "numpy:asmatrix", "2.0"),
    Name("numpy:NINF", float("-inf"), "2.0"),
    Name("numpy:PZERO", 0.0, "2.0"),
    Name("numpy:NZERO", -0.0, "2.0"),
    Name("numpy:MAXDIMS", "numpy._core.multiarray:MAXDIMS", "2.0"),
    Name("numpy:safe_eval", "ast:literal_eval", "2.0"),
    Name("numpy:math", "math", "2.0"),
    Name("numpy.lib:math", "math", "2.5"),
    *(Name("numpy:" + name, name, "1.24") for name in ("os", "sys", "warnings")),
    *(
        Module("numpy.lib." + name, f"numpy.lib._{name}_impl .old.top_level", "2.0")
        for name in NOW_PRIVATE.split()
    ),
    Module("numpy.compat", ".old.compat", "2.3"),
    Module("numpy.compat.py3k", ".old.compat", "2.3"),
    Module("numpy.core._methods", "numpy._core._methods", "2.0"),
    Module("numpy.core.umath_tests", ".old.stacked_products", "2.0"),
    # Up to 2.4 these are there on Python 3.11 and earlier, and then the real ones are imported.
    Module("numpy.distutils", "", "2.0"),
    Module("numpy.distutils.misc_util", ".old.distutils", "2.0"),
    Module("numpy.distutils.system_info", ".old.distutils", "2.0"),
    Module("numpy.dual", "numpy.linalg numpy.fft .old.top_level", "1.25"),
    Module("numpy.fft.fftpack", "numpy.fft", "1.17"),
    Module("numpy.fft.helper", "numpy.fft._helper", "2.4"),
    Module("numpy.linalg.linalg", "numpy.linalg._linalg", "2.4"),
    Name("numpy.testing:dec", ".old.decorators", "1.25"),
    Module("numpy.testing.decorators", ".old.decorators", "1.18"),
    Module("numpy.testing.utils", "numpy.testing", "1.25"),
]
for removed, pairs in RENAMED.items():
    for pair in pairs.split():
        old, new = pair.split("=")
        ROWS.append(Name("numpy:" + old, "numpy:" + new, removed))
for (module, removed, home), names in MOVED.items():
    ROWS += [Name(f"{module}:{name}", f"{home}:{name}", removed) for name in names.split()]
for (removed, why), names in GONE.items():
    ROWS += [Unsupported("numpy:" + name, why, removed) for name in names.split()]

table(
    "numpy-names",
    "numpy",
    ROWS,
    summary="Names and modules that NumPy removed, such as `np.float`, `np.Inf` and `np.lib.pad`",
    cause="NumPy 1.24 removed the aliases of Python's types, and 2.0 about a hundred more names.",
    limits="Methods of arrays, such as `tostring`, `ptp` and `itemset`, belong to a C type and stay removed.",
)

table(
    "numpy-bool-and-long",
    "numpy",
    [Name("numpy:bool", bool, "1.24"), Name("numpy:long", int, "1.24")],
    versions=">=1.24,<2",
    summary="`np.bool` and `np.long` as Python's types",
    cause="NumPy 1.24 removed them. Since 2.0 they are back, as NumPy's own scalar types.",
)
