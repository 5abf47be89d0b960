"""A C type cannot be edited, so its public name gets a subclass. That shows in `type(x)`, and so needs a period."""

from typing import Any, Callable

import shims
from shims.tables import Edits


def replace_with_subclass(module: Any, name: str, edits: Edits, **methods: Any) -> None:
    original = getattr(module, name)

    class StandIn(type):
        """Every instance of the C type counts as one of the subclass."""

        def __instancecheck__(cls, instance: object) -> bool:
            return cls.__subclasscheck__(type(instance))

        def __subclasscheck__(cls, subclass: type) -> bool:
            return issubclass(subclass, original) if cls is stand_in else super().__subclasscheck__(subclass)

    stand_in = StandIn(
        name, (original,), {"__module__": module.__name__, "__doc__": original.__doc__, **methods}
    )
    edits.set(module, name, stand_in)


@shims.patch(
    "scipy-kdtree-jobs",
    "scipy",
    changed="1.9",
    symptoms=["query ... unexpected keyword argument ... n_jobs"],
    limits="`cKDTree` is a C type, so `scipy.spatial.cKDTree` becomes a subclass of it.",
    apis=["scipy.spatial.cKDTree.query(n_jobs=)", "scipy.spatial.cKDTree.query_ball_point(n_jobs=)"],
)
def kdtree_jobs(scipy: Any, edits: Edits) -> None:
    """The queries of `cKDTree` take `n_jobs`."""
    edits.on_import("scipy.spatial", accept_jobs)


def accept_jobs(spatial: Any, edits: Edits) -> None:
    def taking_jobs(method: Any) -> Callable[..., Any]:
        def query(self: Any, *args: Any, **kwargs: Any) -> Any:
            if "n_jobs" in kwargs and edits.serves(TypeError, "1.9"):
                edits.fired(f"scipy.spatial.cKDTree.{method.__name__}(n_jobs=...)")
                kwargs["workers"] = kwargs.pop("n_jobs")
            return method(self, *args, **kwargs)

        return query

    queries = {name: taking_jobs(getattr(spatial.cKDTree, name)) for name in ("query", "query_ball_point")}
    replace_with_subclass(spatial, "cKDTree", edits, **queries)


@shims.patch(
    "scipy-rotation-subclass",
    "scipy",
    ">=1.6,<1.17",
    changed="1.6",
    symptoms=[f"Rotation' ... has no attribute '{name}'" for name in ("as_dcm", "from_dcm")],
    limits="`scipy.spatial.transform.Rotation` becomes a subclass. What `RotationSpline` returns lacks `as_dcm`.",
    apis=["scipy.spatial.transform.Rotation.as_dcm", "scipy.spatial.transform.Rotation.from_dcm"],
)
def rotation_subclass(scipy: Any, edits: Edits) -> None:
    """`Rotation.as_dcm` and `Rotation.from_dcm`, on the releases in which `Rotation` is a C type."""
    edits.on_import("scipy.spatial.transform", add_dcm)


def add_dcm(transform: Any, edits: Edits) -> None:
    def as_dcm(self: Any) -> Any:
        edits.fired("scipy.spatial.transform.Rotation.as_dcm", "1.6")
        return self.as_matrix()

    def from_dcm(cls: Any, dcm: Any) -> Any:
        edits.fired("scipy.spatial.transform.Rotation.from_dcm", "1.6")
        return cls.from_matrix(dcm)

    replace_with_subclass(transform, "Rotation", edits, as_dcm=as_dcm, from_dcm=classmethod(from_dcm))
