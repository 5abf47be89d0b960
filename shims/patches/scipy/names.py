from shims.tables import Name, Unsupported, table

# The module and the release that removed the names. Each is `old=new`.
RENAMED = {
    ("integrate", "1.14"): "cumtrapz=cumulative_trapezoid trapz=trapezoid",
    ("integrate", "1.15"): "AccuracyWarning=IntegrationWarning",
    ("signal", "1.9"): "hanning=windows.hann",
    ("signal.windows", "1.9"): "hanning=hann",
    ("spatial.distance", "1.9"): "matching=hamming",
    ("spatial.distance", "1.17"): "sokalmichener=rogerstanimoto",
    ("special", "1.15"): "btdtr=betainc btdtri=betaincinv",
    ("stats", "1.6"): "frechet_l=weibull_max frechet_r=weibull_min",
    ("stats", "1.9"): """
        F_onewayConstantInputWarning=ConstantInputWarning F_onewayBadInputSizesWarning=DegenerateDataWarning
        PearsonRConstantInputWarning=ConstantInputWarning SpearmanRConstantInputWarning=ConstantInputWarning
        PearsonRNearConstantInputWarning=NearConstantInputWarning
    """,
    ("stats", "1.11"): "gilbrat=gibrat",
    ("stats", "1.16"): "trapz=trapezoid",
}
# The module, the release that removed the names from it, and where they are now.
MOVED = {
    ("integrate", "1.14", ".old.integrate"): "simps",
    ("integrate", "1.15", ".old.integrate"): "quadrature romberg",
    ("interpolate", "1.3", ".old.interpolate"): "spline",
    ("linalg", "1.9", ".old.linalg"): "pinv2",
    ("linalg", "1.13", ".old.linalg"): "tri tril triu",
    ("linalg", "1.17", ".old.linalg"): "kron",
    ("signal", "1.13", "scipy.signal.windows"): """
        barthann bartlett blackman blackmanharris bohman boxcar chebwin cosine exponential flattop gaussian
        general_gaussian hamming hann kaiser nuttall parzen triang tukey
    """,
    ("signal", "1.13", ".old.signal"): "bspline cubic quadratic",
    ("signal", "1.15", ".old.signal"): "cmplx_sort cwt morlet morlet2 qmf ricker",
    ("spatial.distance", "1.8", ".old.spatial"): "wminkowski",
    ("spatial.distance", "1.11", ".old.spatial"): "kulsinski",
    ("special", "1.17", ".old.special"): "lpmn lpn sph_harm",
    ("stats", "1.9", ".old.stats"): "itemfreq median_absolute_deviation",
    ("stats", "1.12", ".old.stats"): "binom_test",
    ("stats", "1.15", ".old.stats"): "rvs_ratio_uniforms",
    ("stats", "1.17", ".old.stats"): "find_repeats",
    ("stats.mvn", "1.14", ".old.stats"): "mvnun",
}
GONE = {
    ("interpolate", "1.3", "use make_interp_spline"): "spleval splmake spltopp",
    ("signal", "1.6", "windows.dpss is the nearest, but its numbers differ"): "slepian",
    ("signal", "1.13", "lsim, impulse and step integrate by another method"): "impulse2 lsim2 step2",
    ("signal", "1.15", "PyWavelets has these wavelets"): "cascade daub",
    ("special", "1.4", "mpmath has these functions"): "hyp1f2 hyp2f0 hyp3f0",
    ("special", "1.17", "use assoc_legendre_p_all"): "clpmn",
}

rows = [
    Name("scipy.sparse:spmatrix.A", ".old.sparse:A", "1.14"),
    Name("scipy.sparse:spmatrix.H", ".old.sparse:H", "1.14"),
    Name("scipy.sparse:dok_matrix._update", ".old.sparse:update", "1.13"),
    Name("scipy.spatial:Delaunay.vertices", ".old.spatial:vertices", "1.11"),
    Name("scipy.interpolate:interp2d.__init__", ".old.interpolate:fit_surface", "1.14", stub=True),
    Name("scipy.interpolate:interp2d.__call__", ".old.interpolate:evaluate_surface", "1.14", on_class=True),
]
for (module, removed), pairs in RENAMED.items():
    for pair in pairs.split():
        old, new = pair.split("=")
        rows.append(Name(f"scipy.{module}:{old}", f"scipy.{module}:{new}", removed))
for (module, removed, home), names in MOVED.items():
    rows += [Name(f"scipy.{module}:{name}", f"{home}:{name}", removed) for name in names.split()]
for (module, removed, why), names in GONE.items():
    rows += [Unsupported(f"scipy.{module}:{name}", why, removed) for name in names.split()]

table(
    "scipy-names",
    "scipy",
    rows,
    summary="What SciPy removed, such as `simps`, `interp2d`, `signal.hann`, `sph_harm` and a sparse matrix's `.A`",
    limits="`simps` treats an even number of samples as SciPy 1.10 did, unless the period is from 1.11 to 1.13.",
)

table(
    "scipy-rotation-dcm",
    "scipy",
    [
        Name("scipy.spatial.transform:Rotation.as_dcm", "scipy.spatial.transform:Rotation.as_matrix", "1.6"),
        Name("scipy.spatial.transform:Rotation.from_dcm", ".old.spatial:from_dcm", "1.6", on_class=True),
    ],
    versions=">=1.17",
    summary="`Rotation.as_dcm` and `Rotation.from_dcm`",
    limits="From 1.6 to 1.16 `Rotation` is a C type. There they need a period: see scipy-rotation-subclass.",
)
