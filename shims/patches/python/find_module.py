from shims.tables import Name, Unsupported, table

LOADERS = [f"importlib.machinery:{kind}FileLoader" for kind in ("Source", "Sourceless", "Extension")]
LOADERS.append("zipimport:zipimporter")

table(
    "python-find-module",
    "python",
    [
        Name("importlib.machinery:FileFinder.find_module", ".old.loaders:find_module", "3.12"),
        Name("importlib.machinery:FileFinder.find_loader", ".old.loaders:find_loader_and_portions", "3.12"),
        Name(
            "importlib.machinery:PathFinder.find_module",
            ".old.loaders:path_finder_find_module",
            "3.12",
            on_class=True,
        ),
        Name("zipimport:zipimporter.find_module", ".old.loaders:find_module", "3.12"),
        *(
            Name(f"{loader}.load_module", ".old.loaders:load_module", "3.15", on_class=True)
            for loader in LOADERS
        ),
        Unsupported("pkgutil:ImpImporter", "use `pkgutil.get_importer`", "3.12"),
        Name("pkgutil:find_loader", ".old.loaders:find_loader_by_full_name", "3.14"),
        Name("pkgutil:get_loader", ".old.loaders:get_loader", "3.14"),
    ],
    summary="`find_module` on the finders that `pkgutil` yields, `load_module`, and `pkgutil.find_loader`",
    cause="Python 3.12 removed `find_module` from its finders, 3.14 the loader functions of `pkgutil`, and 3.15 "
    "`load_module` from its loaders.",
    limits="The finders and loaders get their methods back once `importlib.machinery` is imported.",
)
