"""When each file of this folder is loaded. Python is always there, so its patches cannot all load with it."""

# By module: the files to load once it is imported.
ON_IMPORT = {
    "argparse": "argparse_checks",
    "ast": "ast_names ast_period",
    "asyncio": "asyncio_names asyncio_period",
    "base64": "base64_names",
    "cgi": "cgi_names",
    "collections": "collections_names",
    "configparser": "configparser_aliases",
    "copyreg": "copyreg_period",
    "ctypes": "ctypes_period",
    "dataclasses": "dataclasses_defaults",
    "distutils": "distutils_names",
    "enum": "enum_period",
    "fractions": "fractions_names fractions_period",
    "html": "html_unescape",
    "importlib": "importlib_names",
    "inspect": "inspect_names",
    "itertools": "itertools_period",
    "json": "json_period",
    "locale": "locale_names",
    "logging": "logging_names",
    "math": "math_period",
    "multiprocessing": "multiprocessing_period",
    "pdb": "pdb_workers",
    "pkgutil": "pkgutil_finders",
    "platform": "platform_names",
    "random": "random_period",
    "re": "re_period",
    "sys": "builtins_period future_period",
    "threading": "threading_period",
    "time": "time_names",
    "unittest": "unittest_aliases",
    "xml": "xml_period",
}
# By module: the files to load when it is not found.
WHEN_MISSING = {
    name: name + "_module"
    for name in "audioop cgi distutils imghdr imp pipes pkg_resources sre_compile sre_constants sre_parse".split()
}
