"""The standard library has no one import, so each file here waits for its own module.

Start-up reads these tables. A file that may load while `typing` is half imported does not import `typing`.
"""

# Once this module is imported, these files load.
ON_IMPORT = {
    "__future__": "future_features",
    "_pickle": "python2_pickles",
    "argparse": "argparse_checks local_rank",
    "ast": "ast_constants",
    "asyncio": "asyncio_coroutine event_loop",
    "base64": "base64_names",
    "cgi": "cgi_escape",
    "collections": "collections_names",
    "configparser": "configparser_aliases",
    "copyreg": "copied_objects",
    "ctypes": "ctypes_missing_library",
    "dataclasses": "dataclass_defaults",
    "distutils": "distutils_submodules",
    "enum": "enum_format",
    "fractions": "fraction_normalize fractions_gcd",
    "html.parser": "html_unescape",
    "importlib": "importlib_names",
    "importlib.machinery": "find_module",
    "importlib.metadata": "entry_point_groups",
    "inspect": "inspect_names",
    "json": "json_encoding",
    "locale": "locale_format",
    "logging": "logging_lock",
    "math": "factorial_float",
    "multiprocessing": "fork_default",
    "pdb": "pdb_in_workers",
    "platform": "linux_distribution",
    "random": "random_arguments",
    "re": "regex_flags",
    "sys": "old_finders open_universal",
    "threading": "thread_is_alive",
    "time": "time_clock",
    "unittest": "unittest_aliases",
    "xml.etree.ElementTree": "xml_getchildren",
}

# When this module is not found, these files load.
WHEN_MISSING = {
    "apex": "apex_module",
    "audioop": "audioop_module",
    "cgi": "cgi_module",
    "distutils": "distutils_module",
    "imghdr": "imghdr_module",
    "imp": "imp_module",
    "pipes": "pipes_module",
    "pkg_resources": "pkg_resources_module",
    "sre_compile": "sre_modules",
    "sre_constants": "sre_modules",
    "sre_parse": "sre_modules",
}
