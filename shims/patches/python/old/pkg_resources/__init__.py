"""The parts of `pkg_resources` that programs, as opposed to installers, use."""

from .distributions import (
    Distribution,
    DistributionNotFound,
    EntryPoint,
    ResolutionError,
    UnknownExtra,
    VersionConflict,
    WorkingSet,
    find_distributions,
    get_distribution,
    get_entry_info,
    get_entry_map,
    iter_entry_points,
    load_entry_point,
    require,
    working_set,
)
from .providers import DefaultProvider, ResourceManager, get_provider
from .requirements import (
    Requirement,
    RequirementParseError,
    packaging,
    parse_requirements,
    parse_version,
    safe_name,
    safe_version,
    to_filename,
    yield_lines,
)
from .resources import (
    cleanup_resources,
    declare_namespace,
    normalize_path,
    resource_exists,
    resource_filename,
    resource_isdir,
    resource_listdir,
    resource_stream,
    resource_string,
)


class PkgResourcesDeprecationWarning(Warning):
    """Old code names it in warning filters."""


__all__ = [
    "DefaultProvider",
    "Distribution",
    "DistributionNotFound",
    "EntryPoint",
    "PkgResourcesDeprecationWarning",
    "Requirement",
    "RequirementParseError",
    "ResolutionError",
    "ResourceManager",
    "UnknownExtra",
    "VersionConflict",
    "WorkingSet",
    "cleanup_resources",
    "declare_namespace",
    "find_distributions",
    "get_distribution",
    "get_entry_info",
    "get_entry_map",
    "get_provider",
    "iter_entry_points",
    "load_entry_point",
    "normalize_path",
    "packaging",
    "parse_requirements",
    "parse_version",
    "require",
    "resource_exists",
    "resource_filename",
    "resource_isdir",
    "resource_listdir",
    "resource_stream",
    "resource_string",
    "safe_name",
    "safe_version",
    "to_filename",
    "working_set",
    "yield_lines",
]
